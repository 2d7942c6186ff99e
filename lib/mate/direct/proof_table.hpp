// What is already proved about positions, shared between the threads of one search.
#pragma once

#include <matecore/rules/position.hpp>

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>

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
    Move defence = Move::null();  // with Black to move, the move that holds out

    // Whether the bounds say if White mates within this many moves.
    [[nodiscard]] bool settles(int length) const noexcept {
        return mate_within <= length || length <= no_mate_within;
    }
    void learn(int length, bool mates) noexcept {
        (mates ? mate_within : no_mate_within) = static_cast<std::uint8_t>(length);
    }
};

// Starts small and grows as it fills, so that an easy problem never pays for clearing a large table.
class ProofTable {
public:
    explicit ProofTable(std::size_t most_bytes);

    // A thread holds a lease for as long as it uses the table.
    class Lease {
    public:
        explicit Lease(ProofTable& table);
        ~Lease();
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;

        // Every thread reports its new positions now and then. All wait here while a crowded table grows.
        void make_room(std::size_t new_positions);

    private:
        ProofTable& table_;
    };

    void prefetch(Fingerprint fingerprint) const noexcept {
        __builtin_prefetch(&bucket_of(fingerprint.high));
    }
    [[nodiscard]] Proof find(Fingerprint fingerprint) const noexcept;
    // True if the position was new to the table.
    bool store(Fingerprint fingerprint, Proof proof) noexcept;

private:
    // `check` is the fingerprint's high part XOR `data`, so an entry that two threads tear matches nothing.
    struct Entry {
        std::atomic<std::uint64_t> check, data;
    };
    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };

    [[nodiscard]] Bucket& bucket_of(std::uint64_t high) const noexcept {
        return buckets_[((high >> 32U) * size_) >> 32U];
    }
    bool place(std::uint64_t high, std::uint64_t data) noexcept;
    [[nodiscard]] bool wants_to_grow() const noexcept;
    void grow();

    std::size_t most_buckets_;
    std::size_t size_;
    std::unique_ptr<Bucket[]> buckets_;
    std::atomic<std::size_t> positions_ = 0;

    // Not a shared_mutex: a thread that waited there to grow the table would stay blocked, behind the reader
    // that had just done so.
    std::mutex growth_;
    std::condition_variable may_go_on_;
    unsigned working_ = 0;  // the leases whose threads are not waiting
};

}  // namespace matecore::detail
