// Runs the stages that decide winnability, for one side or for both.
#include <matecore/mate/winnable.hpp>
#include <matecore/rules/game.hpp>

#include "mate/winnable/stages.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace matecore {
namespace detail::winnable {
namespace {

constexpr std::uint64_t nodes_per_poll = 256;

// A proof of small, fixed cost: every line of play soon ends, repeats, or reaches a position that is
// statically unwinnable. The search is depth first and gives up at the first line that does none of these, so
// an ordinary position costs only that line.
class ShortProof {
public:
    ShortProof(Color winner, Meter& meter) noexcept : winner_(winner), meter_(meter) {}

    bool proves(const Position& position, std::size_t ply) {
        if (--nodes_left_ < 0 || !count_node(meter_)) return false;
        // A mate after a repetition could also be reached from the first occurrence, which is being searched.
        const auto repeats = [&position](const Position* earlier) { return *earlier == position; };
        if (std::any_of(path_.data(), path_.data() + ply, repeats)) return true;
        const MoveList moves = position.legal_moves();
        if (moves.empty()) return position.side_to_move() == winner_ || !position.in_check();
        if ((ply == 0 || may_have_locked(*path_[ply - 1], position)) &&
            is_statically_unwinnable(position, winner_)) {
            return true;
        }
        if (ply == path_.size()) return false;
        path_[ply] = &position;
        return std::all_of(moves.begin(), moves.end(),
                           [&](Move move) { return proves(position.after(move), ply + 1); });
    }

private:
    Color winner_;
    Meter& meter_;
    int nodes_left_ = 500;
    std::array<const Position*, 10> path_{};
};

bool has_mated(const Position& position, Color side) noexcept {
    return position.side_to_move() != side && position.is_checkmate();
}

bool line_ends_in_mate(Position position, const std::vector<Move>& line, Color side) noexcept {
    for (const Move move : line) {
        if (!position.is_legal(move)) return false;
        position = position.after(move);
    }
    return has_mated(position, side);
}

enum class Stage : std::uint8_t { material, short_walk, short_proof, long_walk, full_search };

// The cheapest come first.
constexpr std::array stages{Stage::material, Stage::short_walk, Stage::short_proof, Stage::long_walk,
                            Stage::full_search};

Winnability run_stage(Stage stage, const Question& question, Meter& meter) {
    const Position& position = question.position;
    const Color side = question.winner;
    const auto walk = [&](int plies) {
        std::optional<std::vector<Move>> line =
            walk_to_mate(position, side, plies, question.seed(meter), meter);
        return line ? Winnability{WinnableVerdict::winnable, std::move(*line)} : Winnability{};
    };
    const auto unwinnable_if = [](bool proved) {
        return Winnability{proved ? WinnableVerdict::unwinnable : WinnableVerdict::unknown};
    };
    switch (stage) {
    case Stage::material:
        if (has_mated(position, side)) return {WinnableVerdict::winnable};
        return unwinnable_if(has_insufficient_material(position, side));
    case Stage::short_walk: return walk(100);
    case Stage::short_proof: return unwinnable_if(ShortProof(side, meter).proves(position, 0));
    case Stage::long_walk: return walk(1000);
    case Stage::full_search: break;
    }
    return search(question, meter);
}

// A line is replayed before it is trusted.
Winnability checked_stage(Stage stage, const Question& question, Meter& meter) {
    Winnability answer = run_stage(stage, question, meter);
    const bool holds = answer.verdict != WinnableVerdict::winnable ||
                       line_ends_in_mate(question.position, answer.line, question.winner);
    assert(holds);
    if (!holds) answer = {};
    return answer;
}

}  // namespace
}  // namespace detail::winnable

Winnability winnability(const Position& position, Color side, const WinnableOptions& options) {
    using namespace detail::winnable;
    Budget budget(options);
    detail::Meter meter(budget, nodes_per_poll);
    Winnability answer;
    for (const Stage stage : stages) {
        answer = checked_stage(stage, {position, side, options.hash_bytes}, meter);
        if (answer.verdict != WinnableVerdict::unknown) break;
    }
    answer.nodes = meter.nodes();
    return answer;
}

bool is_proved_unwinnable(const Position& position, Color side) {
    using namespace detail::winnable;
    Budget unlimited(Budget::Limits{});
    detail::Meter meter(unlimited, nodes_per_poll);
    return ShortProof(side, meter).proves(position, 0);
}

// Each stage is tried for both sides before the next, so that a hard question does not starve an easy one.
DeadPositionVerdict adjudicate_dead_position(const Position& position, const WinnableOptions& options) {
    using namespace detail::winnable;
    Budget budget(options);
    std::array<bool, 2> cannot_mate{};
    std::array<std::uint64_t, 2> nodes{};
    for (const Stage stage : stages) {
        for (const Color side : all_colors) {
            if (cannot_mate[index(side)]) continue;
            const bool black_is_next = side == Color::white && !cannot_mate[index(Color::black)];
            Budget share(budget.share(black_is_next ? 0.5 : 1));
            detail::Meter meter(share, nodes_per_poll);
            const Question question{position, side, options.hash_bytes, nodes[index(side)]};
            const WinnableVerdict verdict = checked_stage(stage, question, meter).verdict;
            if (verdict == WinnableVerdict::winnable) return DeadPositionVerdict::alive;
            cannot_mate[index(side)] = verdict == WinnableVerdict::unwinnable;
            nodes[index(side)] += meter.nodes();
        }
    }
    return cannot_mate[0] && cannot_mate[1] ? DeadPositionVerdict::dead : DeadPositionVerdict::unknown;
}

FlagFallVerdict adjudicate_flag_fall(const Position& position, Color flagged,
                                     const WinnableOptions& options) {
    if (detail::winnable::has_mated(position, flagged)) return FlagFallVerdict::win;
    switch (winnability(position, opponent(flagged), options).verdict) {
    case WinnableVerdict::winnable: return FlagFallVerdict::loss;
    case WinnableVerdict::unwinnable: return FlagFallVerdict::draw;
    case WinnableVerdict::unknown: break;
    }
    return FlagFallVerdict::unknown;
}

}  // namespace matecore
