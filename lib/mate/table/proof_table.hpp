// The transposition table of the exact search: what is already proved about positions.
#pragma once

#include <matecore/rules/position.hpp>

#include "mate/table/worker.hpp"

#include <cstdint>

namespace matecore::detail {

// 96 bits of a position's hash, all of which an entry stores. In a full table of 2^24 entries, a look-up
// meets another position's entry with a chance of 2^-72.
struct Fingerprint {
    std::uint64_t high;
    std::uint32_t low;

    explicit Fingerprint(const Position& position) noexcept;
};

// Bounds on the number of moves that White needs to mate. They hold however the position was reached.
struct Proof {
    static constexpr std::uint8_t unproved = 255;

    std::uint8_t no_mate_within = 0;
    std::uint8_t mate_within = unproved;
    Move move = Move::null();  // the hash move: White's key, or the defence that holds out

    // Whether the bounds say if White mates within this many moves.
    [[nodiscard]] bool settles(int length) const noexcept {
        return mate_within <= length || length <= no_mate_within;
    }
    void learn(int length, bool mates) noexcept {
        (mates ? mate_within : no_mate_within) = static_cast<std::uint8_t>(length);
    }
};

class ProofTable : public SharedTable {
public:
    using SharedTable::SharedTable;

    void prefetch(Fingerprint fingerprint) const noexcept { detail::prefetch(&bucket_of(fingerprint.high)); }
    [[nodiscard]] Proof find(Fingerprint fingerprint) const noexcept;
    // Nothing is stored for a worker that has stopped, since part of its proof is missing.
    void store(Fingerprint fingerprint, Proof proof, Worker& worker) noexcept;
};

}  // namespace matecore::detail
