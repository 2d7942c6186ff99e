#include <matecore/mate/winnable.hpp>
#include <matecore/rules/game.hpp>

#include "mate/winnable/stages.hpp"

#include <algorithm>
#include <new>

namespace matecore::detail::winnable {
namespace {

// A depth-first search. One line that stays open ends it, so an ordinary position costs only that line.
class ShortProof {
public:
    ShortProof(Color winner, Budget& budget) noexcept : winner_(winner), budget_(budget) {}

    bool closes(const Position& position, std::size_t ply) {
        if (--nodes_left_ < 0 || !budget_.spend()) return false;
        // A mate after a repetition could also be reached from the first occurrence, which is being searched.
        const auto repeats = [&position](const Position* earlier) { return *earlier == position; };
        if (std::any_of(path_.data(), path_.data() + ply, repeats)) return true;
        const MoveList moves = position.legal_moves();
        if (moves.empty()) return position.side_to_move() == winner_ || !position.in_check();
        if ((ply == 0 || may_have_locked(*path_[ply - 1], position)) &&
            is_unwinnable_on_sight(position, winner_)) {
            return true;
        }
        if (ply == path_.size()) return false;
        path_[ply] = &position;
        return std::all_of(moves.begin(), moves.end(),
                           [&](Move move) { return closes(position.after(move), ply + 1); });
    }

private:
    Color winner_;
    Budget& budget_;
    int nodes_left_ = 500;
    std::array<const Position*, 10> path_{};
};

}  // namespace

bool has_short_proof(const Position& position, Color winner, Budget& budget) {
    return ShortProof(winner, budget).closes(position, 0);
}

}  // namespace matecore::detail::winnable

namespace matecore {
namespace {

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

// The cheapest methods come first.
Winnability decide_winnability(const Position& position, Color side, detail::winnable::Budget& budget) {
    using namespace detail::winnable;
    using enum WinnableVerdict;
    constexpr int first_walk_plies = 100;
    constexpr int second_walk_plies = 1000;

    if (has_mated(position, side)) return {winnable};
    if (has_insufficient_material(position, side)) return {unwinnable};
    if (auto line = walk_to_mate(position, side, first_walk_plies, budget)) {
        return {winnable, std::move(*line)};
    }
    if (has_short_proof(position, side, budget)) return {unwinnable};
    if (auto line = walk_to_mate(position, side, second_walk_plies, budget)) {
        return {winnable, std::move(*line)};
    }
    try {
        return search(position, side, budget);
    } catch (const std::bad_alloc&) {
        return {unknown};
    }
}

}  // namespace

Winnability winnability(const Position& position, Color side, const WinnableOptions& options) {
    detail::winnable::Budget budget(options);
    Winnability answer = decide_winnability(position, side, budget);
    const bool holds =
        answer.verdict != WinnableVerdict::winnable || line_ends_in_mate(position, answer.line, side);
    assert(holds);
    if (!holds) answer = {};
    answer.nodes = budget.nodes();
    return answer;
}

bool is_proved_unwinnable(const Position& position, Color side) {
    const WinnableOptions unlimited{.time_limit = std::nullopt};
    detail::winnable::Budget budget(unlimited);
    return detail::winnable::has_short_proof(position, side, budget);
}

DeadPositionVerdict adjudicate_dead_position(const Position& position, const WinnableOptions& options) {
    DeadPositionVerdict verdict = DeadPositionVerdict::dead;
    for (const Color side : all_colors) {
        const WinnableVerdict for_side = winnability(position, side, options).verdict;
        if (for_side == WinnableVerdict::winnable) return DeadPositionVerdict::alive;
        if (for_side == WinnableVerdict::unknown) verdict = DeadPositionVerdict::unknown;
    }
    return verdict;
}

FlagFallVerdict adjudicate_flag_fall(const Position& position, Color flagged,
                                     const WinnableOptions& options) {
    if (has_mated(position, flagged)) return FlagFallVerdict::win;
    switch (winnability(position, opponent(flagged), options).verdict) {
    case WinnableVerdict::winnable: return FlagFallVerdict::loss;
    case WinnableVerdict::unwinnable: return FlagFallVerdict::draw;
    case WinnableVerdict::unknown: break;
    }
    return FlagFallVerdict::unknown;
}

}  // namespace matecore
