// The parts of the FEN parser that other readers and the FEN writer use.
#pragma once

#include <matecore/notation/fen.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/rules/setup.hpp>

#include <span>
#include <string_view>

namespace matecore::detail {

// A FEN that other text may follow.
struct LeadingSetup {
    Setup setup;         // What the FEN says.
    std::size_t length;  // Where the text after the FEN and its trailing space starts.
};

// Reads the FEN with which a text starts, as in EPD. The FEN ends with the text, at a `;`, after its sixth
// field, or after its fourth or fifth when no digit or sign follows.
Result<LeadingSetup> parse_leading_setup(std::string_view text, Variant variant = Variant::standard);

// Its fast path alone, for four or six fields in the usual spelling.
std::optional<LeadingSetup> scan_leading_setup(std::string_view text, Variant variant) noexcept;

// parse_leading_setup() without its fast path.
Result<LeadingSetup> read_leading_setup(std::string_view text, Variant variant);

// A playable standard-chess FEN of four or six fields in the usual spelling.
struct PlainFen {
    Position position;
    std::string_view text;
};

// Takes such FENs, each alone on its line, off the front of a text that ends with a line end. It stops at any
// other line, and returns their count.
std::size_t take_plain_fens(std::string_view& text, std::span<PlainFen> fens) noexcept;

// The rook that FEN's K or Q stands for: the corner in standard chess, and in Chess960 the outermost rook on
// that wing. If there is no such rook it is the corner, so that the right is later reported as stale.
constexpr Square rook_of_right(const Setup& setup, Color side, CastlingSide wing) noexcept {
    const Square corner = relative_square(side, wing == CastlingSide::kingside ? Square::h1 : Square::a1);
    const Bitboard kings = setup.board.pieces(side, PieceType::king) & Bitboard(rank_of(corner));
    if (setup.variant == Variant::standard || kings.empty()) return corner;
    const Bitboard rooks = setup.board.pieces(side, PieceType::rook) & Bitboard(rank_of(corner));
    if (rooks.empty()) return corner;
    if (wing == CastlingSide::kingside) return rooks.last() > kings.first() ? rooks.last() : corner;
    return rooks.first() < kings.first() ? rooks.first() : corner;
}

}  // namespace matecore::detail
