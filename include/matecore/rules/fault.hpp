// What is wrong with a position.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/export.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// The rule that a position breaks. The names are stable.
enum class FaultCode : std::uint8_t {
    missing_king,           ///< A side has no king.
    too_many_kings,         ///< A side has several kings.
    pawn_on_end_rank,       ///< A pawn stands on the first or eighth rank.
    adjacent_kings,         ///< The kings touch.
    waiting_side_in_check,  ///< The side that is not to move is in check.
    stale_castling_right,   ///< A castling right without its king and rook at home.
    stale_en_passant,       ///< An en passant square that no double push could have left.

    // Only validate() reports the rest: such a position can be played, but no game reaches it.
    too_many_pawns,             ///< A side has more than eight pawns.
    too_many_men,               ///< A side has more than sixteen pieces, pawns included.
    too_many_promotions,        ///< A side has more promoted pieces than missing pawns.
    piece_cannot_arrive,        ///< A piece stands where pawns have always barred its way.
    piece_cannot_leave,         ///< A piece was shut in, and no pawn is left to have replaced it.
    pieces_out_of_order,        ///< Pieces have passed each other on a closed back rank.
    pawn_origins,               ///< Pawns cannot each have started on a file of their own.
    promotion_blocked,          ///< No pawn can have reached the square where it had to promote.
    too_many_pawn_captures,     ///< Pawns need more captures than pieces are missing.
    pawn_capture_victims,       ///< No missing piece can have stood where a pawn had to capture.
    pawn_structure,             ///< No series of captures takes both sides' pawns where they went.
    move_parity,                ///< The number of moves made gives the turn to the other side.
    too_many_checkers,          ///< Three pieces or more give check.
    impossible_double_check,    ///< No single move gives this double check.
    impossible_check,           ///< No move gives this check.
    impossible_en_passant,      ///< A check contradicts the double push that was just made.
    no_last_move,               ///< The waiting side has no move to take back.
    no_earlier_position,        ///< Every last move leads back to an impossible position.
    impossible_castling_right,  ///< A king or rook that may still castle must have moved.
};

/// The code as text, such as "missing-king".
[[nodiscard]] MATECORE_API std::string_view name(FaultCode code) noexcept;

/// One thing that is wrong with a position.
struct Fault {
    FaultCode code;       ///< The rule that is broken.
    Bitboard squares;     ///< The squares involved; empty for something that is missing.
    std::string message;  ///< The reason in a chess player's words.
};

/// Every fault found in one position.
struct MATECORE_API Faults : std::vector<Fault> {
    /// All the messages, joined by "; ".
    [[nodiscard]] std::string message() const;
    /// Whether any fault has this code.
    [[nodiscard]] bool contains(FaultCode code) const noexcept;
};

}  // namespace matecore
