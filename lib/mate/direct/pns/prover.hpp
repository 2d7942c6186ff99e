// The root of the proof-number search: its threads, and the replay of what they find.
#pragma once

#include "mate/direct/pns/search.hpp"
#include "mate/direct/replay.hpp"
#include "mate/driver.hpp"

namespace matecore::detail {

// What the proof-number search has learnt. The provers of one game position may share it, one at a time.
struct ProverMemory {
    explicit ProverMemory(std::size_t max_bytes)
        : cache_bytes(max_bytes / 4), table(max_bytes - cache_bytes) {}

    std::size_t cache_bytes;  // for all threads
    NumberTable table;
    std::vector<ExpansionCache> caches;  // one a thread
};

// Each call goes on from where the last one stopped. None of the driver's first moves may mate.
class Prover {
public:
    Prover(const Driver& driver, ProverMemory& memory, bool keep_steps);

    // Spends about this many nodes, and then what it takes to replay a mate that it has found.
    [[nodiscard]] std::optional<ProvedMate> look_for_mate(int max_length, std::uint64_t nodes,
                                                          unsigned threads);

    // There is no point in looking for a mate within this length again.
    [[nodiscard]] int hopeless_length() const noexcept { return hopeless_length_; }
    // Move::null() before the first search.
    [[nodiscard]] Move most_promising_move() const noexcept { return most_promising_move_; }

private:
    [[nodiscard]] Numbers search(int max_length, std::uint64_t nodes, unsigned threads);
    [[nodiscard]] std::optional<ProvedMate> replay(int max_length);
    [[nodiscard]] SearchTerms terms() const noexcept {
        return {rules_ ? &*rules_ : nullptr, driver_.has_no_length()};
    }

    const Driver& driver_;
    ProverMemory& memory_;
    bool keep_steps_;
    // As the search sees them, with White to move.
    MoveList first_moves_;
    std::optional<DrawRules> rules_;

    int hopeless_length_;
    Move most_promising_move_ = Move::null();
};

}  // namespace matecore::detail
