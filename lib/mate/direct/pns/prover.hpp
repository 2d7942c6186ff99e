// The root of the proof-number search: its threads, and the replay of what they find.
#pragma once

#include "mate/direct/pns/search.hpp"
#include "mate/direct/replay.hpp"

namespace matecore::detail {

// Each call goes on from where the last one stopped. The side to move must have no mate in one.
class Prover {
public:
    Prover(const Position& position, Budget& budget, std::size_t max_bytes, bool keep_steps);

    // Spends about this many nodes, and then what it takes to replay a mate that it has found.
    [[nodiscard]] std::optional<ReplayedMate> look_for_mate(int max_length, std::uint64_t nodes,
                                                            unsigned threads);

    // Whether there is no point in looking for a mate within this length again.
    [[nodiscard]] bool has_given_up(int max_length) const noexcept { return max_length <= hopeless_length_; }
    // Move::null() before the first search.
    [[nodiscard]] Move most_promising_move() const noexcept { return most_promising_move_; }

private:
    [[nodiscard]] Numbers search(int max_length, std::uint64_t nodes, unsigned threads);
    [[nodiscard]] std::optional<ReplayedMate> replay(int max_length);

    Position position_;
    Budget& budget_;
    std::size_t cache_bytes_;  // for all threads
    bool keep_steps_;
    NumberTable table_;
    std::vector<ExpansionCache> caches_;  // one a thread
    int hopeless_length_ = 1;
    Move most_promising_move_ = Move::null();
};

}  // namespace matecore::detail
