#include "notation/fen/placement.hpp"

#include <array>

namespace matecore::detail {

std::size_t scan_placement_by_byte(std::string_view text, BoardSets& sets) noexcept {
    // Digits and the slash get a dummy piece kind, so that the loop needs no branch for them.
    struct Meaning {
        std::uint8_t kind, width;
    };
    constexpr std::uint8_t gap = 12;
    static constexpr auto meanings = [] {
        std::array<Meaning, 256> table{};
        for (std::uint8_t kind = 0; kind < gap; ++kind)
            table[static_cast<unsigned char>("PNBRQKpnbrqk"[kind])] = {kind, 1};
        for (std::uint8_t width = 1; width <= 8; ++width) table[std::size_t{'0'} + width] = {gap, width};
        table['/'] = {gap + 1, 0};
        return table;
    }();

    std::array<std::uint64_t, gap + 2> found{};
    std::size_t next = 0;
    unsigned squares = 0;
    unsigned slashes = 0;
    for (; squares < 64 && next < text.size(); ++next) {
        const Meaning meaning = meanings[static_cast<unsigned char>(text[next])];
        if (meaning.kind + meaning.width == 0) return 0;
        found[meaning.kind] |= std::uint64_t{1} << squares;
        squares += meaning.width;
        slashes += static_cast<unsigned>(meaning.width == 0);
    }
    if (squares != 64 || slashes != 7 || found[gap + 1] != rank_starts || !text.substr(next).starts_with(' '))
        return 0;

    const auto both = [&found](PieceType type) {
        return from_text_order(found[index(type)] | found[6 + index(type)]);
    };
    sets.colors = {};
    for (std::size_t kind = 0; kind < gap; ++kind) sets.colors[kind / 6] |= from_text_order(found[kind]);
    sets.pawns = both(PieceType::pawn);
    sets.knights = both(PieceType::knight);
    sets.diagonal_sliders = both(PieceType::bishop) | both(PieceType::queen);
    sets.straight_sliders = both(PieceType::rook) | both(PieceType::queen);
    return next;
}

}  // namespace matecore::detail
