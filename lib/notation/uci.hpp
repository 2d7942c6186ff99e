// Moves that are given by their two squares, as in UCI, long algebraic notation and Polyglot books.
#pragma once

#include <matecore/rules/position.hpp>

#include <optional>
#include <string>

namespace matecore::detail {

// The square written as a move's target. Standard castling gives the king's, and Chess960 the rook's, since
// there the king's could be an ordinary step.
constexpr Square written_target(const Position& position, Move move) noexcept {
    const bool king_steps_twice =
        move.kind() == MoveKind::castling && position.variant() == Variant::standard;
    return king_steps_twice ? castled_king_square(move) : move.to();
}

// The legal move between two squares. Castling may always be given by the rook's square.
inline std::optional<Move> move_between(const Position& position, Square from, Square to,
                                        std::optional<PieceType> promotion) noexcept {
    for (const Move move : position.legal_moves(from)) {
        if ((move.to() == to || written_target(position, move) == to) && move.promoted_to() == promotion)
            return move;
    }
    return std::nullopt;
}

// Why a move is illegal. If the two squares do make a legal move, it blames the promotion.
std::string why_illegal(const Position& position, Square from, Square to);

// Two squares and at most one more character.
inline bool is_uci_shaped(std::string_view word) noexcept {
    return (word.size() == 4 || word.size() == 5) && parse_square(word.substr(0, 2)) &&
           parse_square(word.substr(2, 2));
}

// Removes the next move from a list, passing over move numbers, commas, brackets and quotes. Empty at the
// end.
std::string_view take_move_word(std::string_view& list) noexcept;

// A move in UCI or SAN.
[[nodiscard]] Result<Move> parse_move_word(const Position& position, std::string_view word);

}  // namespace matecore::detail
