#include <matecore/mate/scan.hpp>

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/search.hpp"
#include "mate/time_budget.hpp"

#include <algorithm>
#include <array>

namespace matecore {
namespace {

using detail::TimeBudget;

// Mates in up to three for one side, position after position. What refutes an attack now will mostly refute
// it a move later, so killer moves take the place of move ordering, a transposition table and a clock.
class ShortMateSearch {
public:
    static constexpr int max_length = 3;

    [[nodiscard]] bool mates(const Position& position, int length) noexcept {
        if (length == 1) return !mates_in_one(position).empty();
        const Position for_white = position.side_to_move() == Color::white ? position : position.mirrored();
        return length == 2 ? two_movers_.mates_in_two(for_white) : mates_in_three(for_white);
    }

private:
    bool mates_in_three(const Position& position) noexcept {
        const MoveList attacks = position.legal_moves();
        return std::any_of(attacks.begin(), attacks.end(), [&](Move attack) {
            return is_lost(position.after(attack), killers_[64 * index(attack.from()) + index(attack.to())]);
        });
    }

    bool is_lost(const Position& position, Move& killer) noexcept {
        const auto holds = [&](Move defence) { return !two_movers_.mates_in_two(position.after(defence)); };
        // A check leaves the attacker few moves, so it is the cheapest defence to prove.
        const MoveList checks = position.legal_checks();
        if (std::any_of(checks.begin(), checks.end(), holds)) return false;
        if (position.is_legal(killer) && holds(killer)) return false;

        const MoveList defences = position.legal_moves();
        const Move* const defence = std::find_if(defences.begin(), defences.end(), holds);
        if (defence == defences.end()) return !position.is_stalemate();
        killer = *defence;
        return false;
    }

    detail::TwoMoverSearch two_movers_;
    std::array<Move, 64 * 64> killers_{};  // by the attack's origin and target
};

// Longer mates for one side. The history scores and the transposition table carry over between positions.
class SideSearch {
public:
    explicit SideSearch(const MateOptions& options) : options_(options) {}

    // Whether the side to move mates within this many moves. Empty if time ran out.
    std::optional<bool> mates(const Position& position, int length, const TimeBudget& budget) {
        return if_finished(search(budget).mates(position, length));
    }

    // Whether the side to move is mated, or will be within this many more moves. Empty if time ran out.
    std::optional<bool> is_lost(const Position& position, int length, const TimeBudget& budget) {
        return if_finished(search(budget).is_lost(position, length));
    }

private:
    // Old games' positions would crowd a table that was kept for ever, and push it out of the CPU's cache.
    static constexpr std::uint64_t nodes_per_table = 2'000'000;

    detail::Search& search(const TimeBudget& budget) {
        budget_ = &budget;
        if (!search_ || search_->stopped() || search_->nodes() > nodes_per_table) {
            search_.reset();
            table_.emplace(options_.hash_bytes);
            search_.emplace(*table_, options_.max_length, [this] { return budget_->is_spent(); });
        }
        return *search_;
    }

    [[nodiscard]] std::optional<bool> if_finished(bool answer) const {
        return search_->stopped() ? std::nullopt : std::optional(answer);
    }

    const MateOptions& options_;
    const TimeBudget* budget_ = nullptr;  // of the question in hand
    std::optional<detail::ProofTable> table_;
    std::optional<detail::Search> search_;
};

ScanOptions within_range(ScanOptions options) {
    options.search.max_length = std::clamp(options.search.max_length, 1, max_mate_length);
    // A scanner has a table for each side, and solve_mate() has a third.
    options.search.hash_bytes /= 3;
    return options;
}

}  // namespace

class MateScanner::State {
public:
    explicit State(const ScanOptions& options) : options_(within_range(options)) {}

    std::optional<GameMate> scan(const Position& position, std::optional<Move> played,
                                 const Position* previous) {
        if ((options_.only_missed && !played) || (options_.only_allowed && previous == nullptr)) return {};
        const std::size_t side = index(position.side_to_move());
        const int bound = options_.search.max_length;
        const bool is_short = bound <= ShortMateSearch::max_length;
        if (is_short && !short_mates_[side].mates(position, bound)) return {};

        const TimeBudget budget(options_.search);
        if (!is_short && sides_[side].mates(position, bound, budget) == false) return {};
        // If time ran out, the solver still finds a mate in one, and says how much it has proved.
        GameMate mate{budget.solve(position, bound, options_.search.keys)};
        if (mate.solution.verdict == MateVerdict::no_mate) return {};
        return judged(std::move(mate), position, played, previous, budget);
    }

private:
    std::optional<GameMate> judged(GameMate mate, const Position& position, std::optional<Move> played,
                                   const Position* previous, const TimeBudget& budget) {
        const MateSolution& solution = mate.solution;
        mate.timed_out = solution.verdict == MateVerdict::unknown ||
                         (options_.search.keys == KeySearch::every && !solution.every_key);
        if (solution.verdict == MateVerdict::unknown) return mate;

        SideSearch& side = sides_[index(position.side_to_move())];
        const auto noted = [&mate](std::optional<bool> answer) {
            mate.timed_out = mate.timed_out || !answer;
            return answer;
        };
        mate.missed = played ? noted(misses(side, position, solution, *played, budget)) : false;
        if (options_.only_missed && mate.missed == false) return {};

        if (options_.only_allowed || options_.judge_moves)
            mate.allowed = previous != nullptr ? noted(can_avoid_mate(side, *previous, budget)) : false;
        if (options_.only_allowed && mate.allowed == false) return {};

        if (options_.judge_moves && played) {
            mate.still_mates = mate.missed == false ? true
                                                    : noted(side.is_lost(position.after_move_or_pass(*played),
                                                                         options_.search.max_length, budget));
        }
        return mate;
    }

    static std::optional<bool> misses(SideSearch& side, const Position& position,
                                      const MateSolution& solution, Move played, const TimeBudget& budget) {
        if (solution.keys.contains(played)) return false;
        if (solution.every_key || played.is_null()) return true;
        const std::optional<bool> is_key = side.is_lost(position.after(played), solution.length - 1, budget);
        return is_key ? std::optional(!*is_key) : std::nullopt;
    }

    std::optional<bool> can_avoid_mate(SideSearch& side, const Position& previous,
                                       const TimeBudget& budget) const {
        const std::optional<bool> lost = side.is_lost(previous, options_.search.max_length, budget);
        return lost ? std::optional(!*lost && previous.has_legal_move()) : std::nullopt;
    }

    ScanOptions options_;
    std::array<ShortMateSearch, 2> short_mates_;
    std::array<SideSearch, 2> sides_{SideSearch(options_.search), SideSearch(options_.search)};
};

MateScanner::MateScanner(const ScanOptions& options) : state_(std::make_unique<State>(options)) {}
MateScanner::MateScanner(MateScanner&& other) noexcept = default;
MateScanner& MateScanner::operator=(MateScanner&& other) noexcept = default;
MateScanner::~MateScanner() = default;

std::optional<GameMate> MateScanner::scan(const Position& position, std::optional<Move> played,
                                          const Position* previous) {
    return state_->scan(position, played, previous);
}

}  // namespace matecore
