// One thread's depth-first search for selfmates. The attacker is the side that wants to be mated.
#pragma once

#include "mate/exact_search.hpp"

namespace matecore::detail {

class SelfSearch final : public ExactSearch {
public:
    using ExactSearch::ExactSearch;

    // Whether the side to move is mated, or can force that within this many of its moves.
    [[nodiscard]] bool mates(const Position& position, int length) override;
    // Whether the side to move must give mate, now or after at most this many more moves of its opponent's.
    [[nodiscard]] bool is_lost(const Position& position, int length) override;

private:
    bool has_key(const Position& position, int length);
    bool is_lost_in_one(const Position& position);
    bool is_lost_in_several(const Position& position, int length);

    Move killer_ = Move::null();  // the defence that last held against a selfmate in one
};

}  // namespace matecore::detail
