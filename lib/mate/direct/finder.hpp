// Looks for any directmate, by giving turns to the exact search and the proof-number search.
#pragma once

#include "mate/direct/pns/prover.hpp"

namespace matecore::detail {

// Driver::solution holds what the exact search has proved.
class Finder {
public:
    // Turns start at this size, unless a caller has several searches to share its time between.
    static constexpr std::uint64_t usual_first_turn = 16'384;

    Finder(Driver& driver, ProverMemory& memory, std::uint64_t first_turn = usual_first_turn);

    // Goes on looking for a mate within the bound, which must be shorter than any that it has returned. Each
    // turn that fails is longer than the last, up to about `most_nodes`.
    [[nodiscard]] std::optional<ProvedMate> take_turn(int bound, std::uint64_t most_nodes = UINT64_MAX);

    [[nodiscard]] int no_mate_within() const noexcept;
    // Move::null() if it has no idea.
    [[nodiscard]] Move most_promising_move() const noexcept { return prover_.most_promising_move(); }

private:
    [[nodiscard]] std::optional<ProvedMate> search(int bound, std::uint64_t turn);
    [[nodiscard]] std::uint64_t exact_turn(std::uint64_t turn, int bound) const;
    [[nodiscard]] std::optional<ProvedMate> exact_mate();

    Driver& driver_;
    bool keep_steps_;
    Prover prover_;
    std::uint64_t turn_;
    bool has_just_mated_ = false;
};

}  // namespace matecore::detail
