// Everything that a FEN says, unchecked.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/board.hpp>
#include <matecore/rules/fault.hpp>

#include <cstdint>
#include <optional>

namespace matecore {

/// Which castling rules apply.
enum class Variant : std::uint8_t {
    standard,  ///< The king castles from the e-file with a rook in the corner.
    chess960,  ///< King and rook castle from wherever they started.
};

/// Any placement, side, rights and counters, free to edit. It promises nothing: eight queens and no king is
/// fine. Position::from() turns it into something that can be played.
struct Setup {
    Board board{};                        ///< The pieces.
    Color side_to_move = Color::white;    ///< Whose turn it is.
    Bitboard castling_rooks{};            ///< The rooks that may still castle: h1 for FEN's `K`.
    std::optional<Square> en_passant{};   ///< The square that a pawn has just passed over.
    std::uint32_t halfmove_clock = 0;     ///< Half-moves since the last capture or pawn move.
    std::uint32_t fullmove_number = 1;    ///< Starts at 1 and grows after each of Black's moves.
    Variant variant = Variant::standard;  ///< Which castling rules apply.

    /// The start of a standard game.
    static constexpr Setup initial() noexcept {
        Setup setup;
        setup.board = Board::initial();
        setup.castling_rooks = setup.board.pieces(PieceType::rook);
        return setup;
    }

    /// The same game with ranks, colours, rights and the turn exchanged.
    [[nodiscard]] constexpr Setup mirrored() const noexcept {
        Setup setup = *this;
        setup.board = board.mirrored();
        setup.side_to_move = opponent(side_to_move);
        setup.castling_rooks = castling_rooks.flipped_ranks();
        if (en_passant) setup.en_passant = flip_rank(*en_passant);
        return setup;
    }

    /// Whether every field is the same, the counters too.
    friend constexpr bool operator==(const Setup&, const Setup&) noexcept = default;
};

/// Drops the castling rights and the en passant square that the board contradicts, and returns one fault for
/// each that it dropped.
MATECORE_API Faults repair(Setup& setup);

}  // namespace matecore
