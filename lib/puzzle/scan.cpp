#include <matecore/puzzle/scan.hpp>

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/two_mover.hpp"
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
        const Position for_white = detail::with_turn(Color::white, position);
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

// Whether the side to move is mated, or will be within this many more moves. Empty if time ran out.
std::optional<bool> is_lost_within(const Position& position, int length, const TimeBudget& budget) {
    detail::BudgetedSearch search(budget, length);
    const bool lost = search->is_lost(position, length);
    return search->stopped() ? std::nullopt : std::optional(lost);
}

std::optional<bool> negated(std::optional<bool> answer) {
    return answer ? std::optional(!*answer) : std::nullopt;
}

std::optional<bool> misses(const Position& position, const MateSolution& solution, Move played,
                           const TimeBudget& budget) {
    if (solution.keys.contains(played)) return false;
    if (solution.every_key || played.is_null()) return true;
    return negated(is_lost_within(position.after(played), solution.length - 1, budget));
}

ScanOptions within_range(ScanOptions options) {
    options.search.max_length = std::clamp(options.search.max_length, 1, max_mate_length);
    return options;
}

}  // namespace

class MateScanner::State {
public:
    explicit State(const ScanOptions& options) : options_(within_range(options)) {}

    std::optional<GameMate> scan(const Position& position, std::optional<Move> played,
                                 const Position* previous) {
        if ((options_.only_missed && !played) || (options_.only_allowed && previous == nullptr)) return {};
        const int bound = options_.search.max_length;
        // Beyond that bound, a search takes so long that the solver's set-up no longer counts.
        if (bound <= ShortMateSearch::max_length &&
            !short_mates_[index(position.side_to_move())].mates(position, bound))
            return {};

        const TimeBudget budget(options_.search);
        GameMate mate{bound == 1 ? solve_in_one(position)
                                 : budget.solve(position, bound, options_.search.keys)};
        if (mate.solution.verdict == MateVerdict::no_mate) return {};
        return judged(std::move(mate), position, played, previous, budget);
    }

private:
    // As solve_mate(), which would first clear a table.
    [[nodiscard]] MateSolution solve_in_one(const Position& position) const {
        if (options_.search.keys == KeySearch::first || options_.search.with_line ||
            options_.search.with_proof)
            return *solve_mate(position, options_.search);
        MateSolution solution{
            .verdict = MateVerdict::mate, .length = 1, .keys = mates_in_one(position), .every_key = true};
        std::sort(solution.keys.begin(), solution.keys.end());
        return solution;
    }

    std::optional<GameMate> judged(GameMate mate, const Position& position, std::optional<Move> played,
                                   const Position* previous, const TimeBudget& budget) const {
        const MateSolution& solution = mate.solution;
        mate.timed_out = solution.verdict == MateVerdict::unknown ||
                         (options_.search.keys == KeySearch::every && !solution.every_key);
        if (solution.verdict == MateVerdict::unknown) return mate;

        const int bound = options_.search.max_length;
        const auto noted = [&mate](std::optional<bool> answer) {
            mate.timed_out = mate.timed_out || !answer;
            return answer;
        };
        mate.missed = played ? noted(misses(position, solution, *played, budget)) : false;
        if (options_.only_missed && mate.missed == false) return {};

        if (options_.only_allowed || options_.judge_moves)
            mate.allowed =
                previous != nullptr ? noted(negated(is_lost_within(*previous, bound, budget))) : false;
        if (options_.only_allowed && mate.allowed == false) return {};

        if (options_.judge_moves && played) {
            const Position next = position.after_move_or_pass(*played);
            mate.still_mates = mate.missed == false ? true : noted(is_lost_within(next, bound, budget));
        }
        return mate;
    }

    ScanOptions options_;
    std::array<ShortMateSearch, 2> short_mates_;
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
