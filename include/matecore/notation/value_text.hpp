// The text of each value type, which fmt.hpp and ostream.hpp share.
#pragma once

#include <matecore/notation/fen.hpp>
#include <matecore/rules/game.hpp>

#include <string>
#include <string_view>

namespace matecore::detail {

// clang-format off
inline std::string text_of(File file) { return {to_char(file)}; }
inline std::string text_of(Rank rank) { return {to_char(rank)}; }
inline std::string text_of(Square square) { return to_string(square); }
inline std::string_view text_of(Color color) { return name(color); }
inline std::string_view text_of(PieceType type) { return name(type); }
inline std::string text_of(Piece piece) { return {to_char(piece)}; }
inline std::string text_of(const Board& board) { return to_fen(board); }
inline std::string text_of(const Setup& setup) { return to_fen(setup); }
inline std::string text_of(const Position& position) { return to_fen(position); }
inline std::string_view text_of(Termination termination) { return name(termination); }
inline std::string_view text_of(Outcome outcome) { return outcome.result(); }
inline std::string_view text_of(const Error& error) { return error.message(); }
inline std::string_view text_of(FaultCode code) { return name(code); }
inline std::string_view text_of(const Fault& fault) { return fault.message; }
inline std::string text_of(const Faults& faults) { return faults.message(); }
// clang-format on

inline std::string text_of(Bitboard squares) {
    std::string text;
    for (const Square square : squares) {
        if (!text.empty()) text += ' ';
        text += to_string(square);
    }
    return text;
}

// UCI, with the target that the caller chooses for castling.
inline std::string uci_text(Move move, Square to) {
    if (move.is_null()) return "0000";
    std::string text = to_string(move.from());
    text += to_string(to);
    if (const std::optional<PieceType> type = move.promoted_to()) text += to_char(Piece{Color::black, *type});
    return text;
}

inline std::string text_of(Move move) {
    return uci_text(move, move.to());
}

}  // namespace matecore::detail
