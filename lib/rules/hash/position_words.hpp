// A position as seven words, for transposition tables to compare or to hash.
#pragma once

#include "platform/cpu.hpp"
#include "rules/access.hpp"
#include "rules/movegen/threats.hpp"

#include <array>
#include <cstdint>

namespace matecore::detail {

using PositionWords = std::array<std::uint64_t, 7>;

// Positions with the same words have the same moves from here on. The counters do not count, nor does an en
// passant square with no pawn beside it. The last word leaves its bits 24 to 39 free for the caller.
MATECORE_INLINE PositionWords words_of(const Position& position) noexcept {
    const BoardSets& sets = Access::sets(position.board());
    const Color us = position.side_to_move();
    // Castling rights lie on the end ranks and en passant on the third and sixth, so the turn can use a2 or
    // a7.
    Bitboard rights = position.castling_rooks() | (us == Color::white ? Square::a2 : Square::a7);
    if (const std::optional<Square> target = position.en_passant_square()) {
        if (en_passant_capturers(position, us, *target)) rights |= *target;
    }
    return {sets.colors[0].bits(), sets.colors[1].bits(),        sets.pawns.bits(),
            sets.knights.bits(),   sets.diagonal_sliders.bits(), sets.straight_sliders.bits(),
            rights.bits()};
}

// SplitMix64's last step: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scrambled(std::uint64_t word) noexcept {
    word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27U)) * 0x94d049bb133111eb;
    return word ^ (word >> 31U);
}

// Two independent hashes, each several times cheaper than a Zobrist key computed from scratch. A piece is a
// bit in two words, so with only one multiplication a word, the changes in the two often cancel.
template <unsigned Which = 0>
    requires(Which < 2)
MATECORE_INLINE std::uint64_t hash_of(const PositionWords& words) noexcept {
    constexpr PositionWords salts = [] {
        PositionWords all{};
        for (std::size_t word = 0; word < all.size(); ++word)
            all[word] = scrambled((2 * word + Which + 1) * 0x9e3779b97f4a7c15);
        return all;
    }();
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < words.size(); ++word) hash += scrambled(words[word] + salts[word]);
    return hash;
}

}  // namespace matecore::detail
