// Reads and writes UCI moves, and says why a move is illegal.
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/value_text.hpp>

#include "notation/uci.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"

#include <fmt/format.h>

namespace matecore {
namespace {

Error malformed(std::string_view text, std::size_t offset) {
    return {ErrorCode::malformed,
            fmt::format("{} is not a UCI move, expected two squares and any promotion, as in e2e4 or e7e8q",
                        in_quotes(text)),
            offset};
}

}  // namespace

std::string to_uci(const Position& position, Move move) {
    return detail::uci_text(move, detail::written_target(position, move));
}

Result<Move> parse_uci(const Position& position, std::string_view text) {
    if (text == "0000") return Error(ErrorCode::illegal_move, "'0000' is a null move, which is not legal");
    const std::optional<Square> from = parse_square(text.substr(0, 2));
    if (!from) return malformed(text, 0);
    const std::optional<Square> to = parse_square(text.substr(2, 2));
    if (!to) return malformed(text, 2);

    std::optional<PieceType> promotion;
    if (text.size() > 4) {
        const std::optional<Piece> piece = parse_piece(text[4]);
        if (!piece || piece->type == PieceType::pawn || piece->type == PieceType::king)
            return malformed(text, 4);
        promotion = piece->type;
    }
    if (text.size() > 5) return malformed(text, 5);

    if (const std::optional<Move> move = detail::move_between(position, *from, *to, promotion)) return *move;
    return Error(ErrorCode::illegal_move, fmt::format("illegal move {}: {}", in_quotes(text),
                                                      detail::why_illegal(position, *from, *to)));
}

std::string detail::why_illegal(const Position& position, Square from, Square to) {
    const Board& board = position.board();
    using detail::side_name;
    const Color us = position.side_to_move();
    if (!board.pieces(us).contains(from)) {
        return fmt::format("{} is to move and has no piece on {}", side_name(us), to_string(from));
    }
    if (const MoveList moves = position.legal_moves(from, to); !moves.empty()) {
        return moves.front().promoted_to() ? "the pawn must promote" : "it is not a promotion";
    }
    std::string reason = fmt::format("{} cannot go to {}", detail::list_pieces(board, from), to_string(to));
    if (position.pinned(us).contains(from)) return reason + " (it is pinned)";
    if (position.in_check()) return fmt::format("{} ({} is in check)", reason, side_name(us));
    return reason;
}

}  // namespace matecore
