// The parts of the FEN parser that other readers and the FEN writer use.
#pragma once

#include <matecore/notation/fen.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/rules/setup.hpp>

#include <span>
#include <string_view>

namespace matecore::detail {

// parse_leading_setup() without its fast path.
Result<LeadingSetup> read_leading_setup(std::string_view text, Variant variant);

// Reads a playable standard-chess FEN of four or six fields in the usual spelling. Otherwise it returns
// false, and builds no message.
bool read_plain_fen(std::string_view text, Position& position) noexcept;

struct PlainFen {
    Position position;
    std::string_view text;
};

// Takes such FENs, each alone on its line, off the front of a text that ends with a line end. It stops at any
// other line, and returns their count.
std::size_t take_plain_fens(std::string_view& text, std::span<PlainFen> fens) noexcept;

enum class Wing : std::uint8_t { queenside, kingside };

// The corner in standard chess; in Chess960 the outermost rook on that wing. Without such a rook it is the
// corner again, where the right will be found stale.
constexpr Square rook_of_right(const Setup& setup, Color side, Wing wing) noexcept {
    const Square corner = relative_square(side, wing == Wing::kingside ? Square::h1 : Square::a1);
    const Bitboard kings = setup.board.pieces(side, PieceType::king) & Bitboard(rank_of(corner));
    if (setup.variant == Variant::standard || kings.empty()) return corner;
    const Bitboard rooks = setup.board.pieces(side, PieceType::rook) & Bitboard(rank_of(corner));
    if (rooks.empty()) return corner;
    if (wing == Wing::kingside) return rooks.last() > kings.first() ? rooks.last() : corner;
    return rooks.first() < kings.first() ? rooks.first() : corner;
}

}  // namespace matecore::detail
