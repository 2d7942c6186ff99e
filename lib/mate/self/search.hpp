// One thread's depth-first search for selfmates. The attacker is the side that wants to be mated.
#pragma once

#include "mate/problem/passes.hpp"

#include <array>
#include <vector>

namespace matecore::detail {

// It answers the questions of the directmate Search, so that one builder writes the trees of both.
class SelfSearch {
public:
    // No length that is asked about may exceed `longest`.
    SelfSearch(Passes::Worker& worker, int longest);

    // Whether the side to move is mated, or can force that within this many of its moves.
    [[nodiscard]] bool mates(const Position& position, int length);
    // Whether the side to move must give mate, now or after at most this many more moves of its opponent's.
    [[nodiscard]] bool is_lost(const Position& position, int length);

    [[nodiscard]] bool stopped() const noexcept { return worker_.stopped(); }

private:
    bool has_key(const Position& position, int length);
    bool holds(const Position& position, Move defence, int length);

    Passes::Worker& worker_;
    std::vector<Move> killers_;  // by length: the defence that held last
    std::vector<Move> last_keys_;
    std::array<std::int16_t, 64 * 64> history_{};
};

// MateOptions::max_length is ignored for `longest`.
[[nodiscard]] MateSolution solve_self(const Position& position, int longest, Passes& passes);

}  // namespace matecore::detail
