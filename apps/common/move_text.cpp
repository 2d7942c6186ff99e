#include "common/move_text.hpp"

#include <matecore/notation/san.hpp>
#include <matecore/notation/uci.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace matecore::app {

std::string move_text(const Position& position, Move move, Notation notation) {
    if (notation == Notation::san) return to_san(position, move);
    std::string text = to_uci(position, move);
    if (notation == Notation::squares) text.resize(4);
    return text;
}

std::string sorted_moves(const Position& position, const MoveList& moves, Notation notation) {
    // No move takes more than seven characters, so each is sorted as a number with its first one on top.
    std::array<std::uint64_t, MoveList::capacity> keys;
    std::uint64_t* end = keys.data();
    for (const Move move : moves) {
        const std::string text = move_text(position, move, notation);
        std::uint64_t key = 0;
        for (const char character : text) key = key << 8U | static_cast<unsigned char>(character);
        *end++ = key << (64 - 8 * text.size());
    }
    std::sort(keys.data(), end);

    std::string joined;
    for (std::uint64_t key : std::span(keys.data(), std::unique(keys.data(), end))) {
        if (!joined.empty()) joined += ' ';
        for (; key != 0; key <<= 8U) joined += static_cast<char>(key >> 56U);
    }
    return joined;
}

}  // namespace matecore::app
