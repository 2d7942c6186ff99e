// The root of the exact search: iterative deepening, with the first moves shared out between threads.
#pragma once

#include <matecore/mate/solve.hpp>

#include "mate/direct/budget.hpp"
#include "mate/direct/replay.hpp"
#include "mate/direct/search.hpp"

#include <optional>

namespace matecore::detail {

// Why these options cannot be used, if so.
[[nodiscard]] std::optional<Error> fault_in(const MateOptions& options);

// One problem, with its budget and its transposition table. The options must outlive it.
class Solver {
public:
    Solver(const Position& position, const MateOptions& options);

    // All of solve_mate().
    [[nodiscard]] MateSolution solve();
    // For further questions, on the same clock and with all that solve() has proved. It must be the only
    // search of its thread.
    [[nodiscard]] Search new_search(int longest);

    // Tries the next length, unless the budget's count of nodes reaches `pause` first. True if every first
    // move was settled. An unfinished length may be tried again.
    bool deepen(std::uint64_t pause = UINT64_MAX);
    // What is proved so far. Until there is a mate, the verdict is `unknown`.
    [[nodiscard]] const MateSolution& solution() const noexcept { return solution_; }
    // The proof of the solution's first key, unless this budget runs out.
    [[nodiscard]] std::optional<ReplayedMate> replay_mate(Budget& budget);
    [[nodiscard]] Budget& budget() noexcept { return budget_; }
    // The threads that are worth starting now.
    [[nodiscard]] unsigned threads() const;

private:
    struct Pass;
    class UpperBound;

    [[nodiscard]] MoveList likely_keys_first(int length);
    void try_first_moves(Pass& pass);
    void accept(int length, const MoveList& keys, bool are_all);
    void add_line_and_proof();

    Position position_;
    const MateOptions& options_;
    Budget budget_;
    ProofTable table_;
    MateSolution solution_;
};

}  // namespace matecore::detail
