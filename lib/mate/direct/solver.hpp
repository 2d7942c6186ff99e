// The root of a search: lengths in rising order, with the first moves shared out between threads.
#pragma once

#include <matecore/mate/forced_mate.hpp>

#include "mate/direct/search.hpp"

#include <chrono>
#include <optional>

namespace matecore::detail {

// Why these options cannot be used, if so.
[[nodiscard]] std::optional<Error> fault_in(const MateOptions& options);

// One problem, with its clock and its table. The options must outlive it.
class Solver {
public:
    Solver(const Position& position, const MateOptions& options);

    [[nodiscard]] MateSolution solve();
    // For further questions, on the same clock and with all that solve() has proved. It must be the only
    // search of its thread.
    [[nodiscard]] Search new_search(int longest);

private:
    struct Pass;

    [[nodiscard]] bool must_stop() const;
    [[nodiscard]] MoveList likely_keys_first(int length);
    void try_first_moves(Pass& pass);

    Position position_;
    const MateOptions& options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    ProofTable table_;
    std::uint64_t nodes_ = 0;
};

}  // namespace matecore::detail
