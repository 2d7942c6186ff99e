// Proof and disproof numbers, which estimate the work of proving or refuting that White mates, and their
// transposition table.
#pragma once

#include <matecore/core/move.hpp>

#include "mate/table/shared_table.hpp"

#include <bit>
#include <cstdint>

namespace matecore::detail {

struct Numbers {
    static constexpr float infinite = 1e35F;
    // The cap on an unsolved position's numbers. Transpositions are counted many times over, and would
    // overflow them.
    static constexpr float max_open = 1e30F;

    float proof, disproof;
    Move move = Move::null();  // the most promising move, or the key once the mate is proved
    std::uint8_t length = 0;   // of a proved mate, in White's moves

    static constexpr Numbers mate(int length, Move key = Move::null()) noexcept {
        return {0, infinite, key, static_cast<std::uint8_t>(length)};
    }
    static constexpr Numbers no_mate() noexcept { return {infinite, 0}; }

    [[nodiscard]] constexpr bool is_proved() const noexcept { return proof == 0; }
    [[nodiscard]] constexpr bool is_disproved() const noexcept { return disproof == 0; }
    [[nodiscard]] constexpr bool is_open() const noexcept { return !is_proved() && !is_disproved(); }
};

// A move, and what is known of the position after it.
struct Child {
    std::uint64_t key;
    Numbers numbers;
    Move move;
};

// A position has an entry for each number of moves left with which it was searched, so the graph has no
// cycles. A wrong entry can waste time but cannot give a false mate, since every proof is replayed.
class NumberTable : public SharedTable {
public:
    using SharedTable::SharedTable;

    void prefetch(std::uint64_t key) const noexcept { detail::prefetch(&bucket_of(key)); }

    // The best that is known with this many moves left, or else the guess.
    [[nodiscard]] Numbers find(std::uint64_t key, int moves_left, Numbers guess) const noexcept {
        bool found = false;
        bool same_depth = false;
        for (const TableEntry& entry : bucket_of(key).entries) {
            const TableEntry::Content content = entry.load();
            if (content.key != key) continue;
            const auto held = std::bit_cast<Packed>(content.data);
            if (held.proof == 0) {
                if (held.depth <= moves_left) return Numbers::mate(held.depth, held.move);
            } else if (held.depth >= moves_left) {
                if (held.disproof == 0) return Numbers::no_mate();
                // A mate that is hard to prove with more moves left is no easier with fewer.
                if (same_depth || (found && held.depth > moves_left && unpack(held.proof) < guess.proof))
                    continue;
                guess = {unpack(held.proof), unpack(held.disproof), held.move};
                found = true;
                same_depth = held.depth == moves_left;
            }
        }
        return guess;
    }

    // `nodes` is what the numbers cost, and the cheapest entry of a bucket is replaced. True if the entry is
    // new.
    bool store(std::uint64_t key, int moves_left, Numbers numbers, std::uint64_t nodes) noexcept;

private:
    struct Packed {
        std::uint16_t proof, disproof;  // the leading bits of a positive float
        Move move;
        std::uint8_t depth;  // the length of a proved mate, or else the moves left
        std::uint8_t work;   // a logarithm of the nodes
    };
    static constexpr unsigned dropped_bits = 15;

    static float unpack(std::uint16_t number) noexcept {
        return std::bit_cast<float>(std::uint32_t{number} << dropped_bits);
    }
    static std::uint16_t pack(float number) noexcept {
        return static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(number) >> dropped_bits);
    }
};

}  // namespace matecore::detail
