// One thread's depth-first search for selfmates. The attacker is the side that wants to be mated.
#pragma once

#include "mate/problem/passes.hpp"

namespace matecore::detail {

// It answers the questions of the directmate Search, so that one builder writes the trees of both.
class SelfSearch {
public:
    explicit SelfSearch(Passes::Worker& worker) noexcept : worker_(worker) {}

    // Whether the side to move is mated, or can force that within this many of its moves.
    [[nodiscard]] bool mates(const Position& position, int length);
    // Whether the side to move must give mate, now or after at most this many more moves of its opponent's.
    [[nodiscard]] bool is_lost(const Position& position, int length);

    [[nodiscard]] bool stopped() const noexcept { return worker_.stopped(); }

private:
    bool has_key(const Position& position, int length);
    bool is_lost_in_one(const Position& position);
    bool is_lost_in_several(const Position& position, int length);

    Passes::Worker& worker_;
    Move killer_ = Move::null();  // the defence that last held against a selfmate in one
};

[[nodiscard]] MateSolution solve_self(const Position& position, int longest, Passes& passes);

}  // namespace matecore::detail
