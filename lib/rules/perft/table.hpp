// A transposition table of node counts, shared between threads.
#pragma once

#include <matecore/rules/position.hpp>

#include "rules/hash/position_words.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <optional>

namespace matecore::detail {

// An entry holds the whole position, not a hash of it, so a count is never wrong by collision.
class PerftTable {
public:
    explicit PerftTable(std::size_t bytes);

    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] bool allocation_failed() const noexcept { return !empty() && !entries_; }

    [[nodiscard]] std::optional<std::uint64_t> find(const Position& position, int depth);
    void store(const Position& position, int depth, std::uint64_t nodes);

private:
    struct Entry {
        PositionWords key;
        std::uint64_t nodes;
    };
    struct Free {
        void operator()(Entry* entries) const noexcept { std::free(entries); }
    };

    static PositionWords key_of(const Position& position, int depth) noexcept;
    [[nodiscard]] std::size_t slot_of(const PositionWords& key) const noexcept;
    std::mutex& lock_of(std::size_t slot) noexcept { return locks_[slot % locks_.size()]; }

    std::size_t size_;
    std::unique_ptr<Entry[], Free> entries_;
    std::array<std::mutex, 256> locks_;
};

}  // namespace matecore::detail
