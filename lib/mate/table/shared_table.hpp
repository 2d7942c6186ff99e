// The storage of a transposition table: lockless buckets that threads share. It starts small and grows as it
// fills, so that an easy problem never pays for clearing a large table.
#pragma once

#include "platform/memory.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>

namespace matecore::detail {

// Hyatt and Mann's lockless entry: it holds the key XOR the data, so one that two threads tear matches no
// key.
class TableEntry {
public:
    struct Content {
        std::uint64_t key, data;  // both 0 if the entry is empty
    };

    [[nodiscard]] Content load() const noexcept {
        const std::uint64_t data = data_.load(std::memory_order_relaxed);
        return {check_.load(std::memory_order_relaxed) ^ data, data};
    }
    void store(Content content) noexcept {
        check_.store(content.key ^ content.data, std::memory_order_relaxed);
        data_.store(content.data, std::memory_order_relaxed);
    }

private:
    std::atomic<std::uint64_t> check_, data_;
};

class SharedTable {
public:
    explicit SharedTable(std::size_t max_bytes);

    // A thread holds a lease for as long as it uses the table.
    class Lease {
    public:
        explicit Lease(SharedTable& table);
        ~Lease();
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;

        // Every thread reports its new entries now and then. All wait here while a crowded table grows.
        void make_room(std::size_t new_entries);

    private:
        SharedTable& table_;
    };

protected:
    struct alignas(64) Bucket {
        std::array<TableEntry, 4> entries;
    };

    [[nodiscard]] Bucket& bucket_of(std::uint64_t key) const noexcept {
        return buckets_[((key >> 32U) * size_) >> 32U];
    }

private:
    struct Free {
        void operator()(Bucket* buckets) const noexcept;
    };
    using Buckets = std::unique_ptr<Bucket[], Free>;

    // Empty buckets in memory that `operator new` has returned, or null if that is.
    [[nodiscard]] static Buckets make_buckets(void* memory, std::size_t count) noexcept;
    [[nodiscard]] bool wants_to_grow() const noexcept;
    void grow();

    std::size_t max_buckets_;
    std::size_t size_;
    Buckets buckets_;
    std::atomic<std::size_t> entries_ = 0;

    // With a shared_mutex, a second thread that waited to grow the table would stay blocked once the first
    // had grown it and gone back to reading.
    std::mutex growth_;
    std::condition_variable may_go_on_;
    unsigned working_ = 0;  // the leases whose threads are not waiting
};

}  // namespace matecore::detail
