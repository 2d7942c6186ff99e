#include <matecore/notation/move_text.hpp>

namespace matecore {
namespace {

// The file if it tells the piece from its rivals, else the rank, else both. Only legal moves are rivals.
void append_origin(std::string& text, const Position& position, Move move, PieceType type) {
    const Bitboard twins = position.board().pieces(position.side_to_move(), type) ^ move.from();
    if (twins.empty()) return;
    Bitboard rivals;
    for (const Move rival : position.legal_moves(twins, move.to())) rivals |= rival.from();
    if (rivals.empty()) return;

    const File file = file_of(move.from());
    const Rank rank = rank_of(move.from());
    const bool file_is_shared = !(rivals & Bitboard(file)).empty();
    if (!file_is_shared || (rivals & Bitboard(rank))) text += to_char(file);
    if (file_is_shared) text += to_char(rank);
}

std::string without_check_mark(const Position& position, Move move) {
    if (move.kind() == MoveKind::castling) return move.to() > move.from() ? "O-O" : "O-O-O";
    std::string text;
    if (const PieceType type = position.board().type_at(move.from()); type != PieceType::pawn) {
        text += to_char(type);
        append_origin(text, position, move, type);
    } else if (position.is_capture(move)) {
        text += to_char(file_of(move.from()));
    }
    if (position.is_capture(move)) text += 'x';
    text += to_string(move.to());
    if (const std::optional<PieceType> type = move.promoted_to()) text += {'=', to_char(*type)};
    return text;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
    if (move.is_null()) return "--";
    std::string text = without_check_mark(position, move);
    if (const Position next = position.after(move); next.in_check())
        text += next.has_legal_move() ? '+' : '#';
    return text;
}

std::string move_number_text(std::int64_t number, Color side) {
    return std::to_string(number) + (side == Color::white ? "." : "...");
}

std::string move_number_text(const Position& position) {
    return move_number_text(position.fullmove_number(), position.side_to_move());
}

}  // namespace matecore
