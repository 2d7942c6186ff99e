// Finds the legal move that a SAN spelling names, and writes SAN and long algebraic notation.
#include <matecore/notation/move_text.hpp>

#include "notation/san/san.hpp"
#include "notation/uci.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"

#include <cstdlib>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::SanSpelling;
using detail::side_name;

Error illegal(std::string_view text, std::string_view reason) {
    return {ErrorCode::illegal_move, fmt::format("illegal move {}: {}", in_quotes(text), reason)};
}

Result<Move> find_castling(const Position& position, const SanSpelling& spelling, std::string_view text) {
    const Color us = position.side_to_move();
    const bool kingside = spelling.form == SanSpelling::Form::short_castling;
    if (const auto rook =
            position.castling_rook(us, kingside ? CastlingSide::kingside : CastlingSide::queenside)) {
        if (const Move move = Move::castling(position.king(us), *rook); position.is_legal(move)) return move;
        if (position.in_check()) return illegal(text, fmt::format("{} is in check", side_name(us)));
        return illegal(text, "a piece is in the way, or the king would cross or reach an attacked square");
    }
    return illegal(text, fmt::format("{} has no right to castle on the {}", side_name(us),
                                     kingside ? "kingside" : "queenside"));
}

// Two squares with no piece letter, as in g1f3, may be the move of any piece.
bool is_coordinates(const SanSpelling& spelling) {
    return !spelling.piece && spelling.from_file && spelling.from_rank;
}

// The pieces that the text could mean.
Bitboard named_pieces(const Position& position, const SanSpelling& spelling) {
    if (is_coordinates(spelling)) return square_at(*spelling.from_file, *spelling.from_rank);
    const PieceType type = spelling.piece.value_or(PieceType::pawn);
    Bitboard pieces = position.board().pieces(position.side_to_move(), type);
    if (spelling.from_rank) pieces &= Bitboard(*spelling.from_rank);
    if (spelling.from_file) return pieces & Bitboard(*spelling.from_file);
    if (type != PieceType::pawn) return pieces;
    // A bare square is a push and never a capture.
    const Bitboard target_file(file_of(spelling.to));
    return pieces & (spelling.captures ? ~target_file : target_file);
}

// Blames one piece where the text clearly means it.
std::string why_none_fits(const Position& position, const SanSpelling& spelling, Bitboard pieces) {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    if (const MoveList moves = position.legal_moves(pieces, spelling.to); !moves.empty()) {
        if (moves.front().kind() == MoveKind::castling) return "castling is written O-O or O-O-O";
        pieces = moves.front().from();
    } else if (const Bitboard attackers = pieces & board.attackers(spelling.to, us)) {
        pieces = attackers;
    }
    if (pieces.count() == 1) return detail::why_illegal(position, pieces.first(), spelling.to);
    const std::string_view piece = name(spelling.piece.value_or(PieceType::pawn));
    return fmt::format("{} has no {}{} that can go to {}{}", side_name(us),
                       spelling.from_file || spelling.from_rank ? "such " : "", piece, to_string(spelling.to),
                       position.in_check() ? " and answer the check" : "");
}

Result<Move> find_ordinary(const Position& position, const SanSpelling& spelling, std::string_view text) {
    const Bitboard pieces = named_pieces(position, spelling);
    if (is_coordinates(spelling)) {
        if (const auto move = detail::move_between(position, pieces.first(), spelling.to, spelling.promotion))
            return *move;
        return illegal(text, why_none_fits(position, spelling, pieces));
    }
    Move found = Move::null();
    Bitboard origins;
    for (const Move move : position.legal_moves(pieces, spelling.to)) {
        if (move.kind() == MoveKind::castling || move.promoted_to() != spelling.promotion) continue;
        found = move;
        origins |= move.from();
    }
    if (origins.empty()) return illegal(text, why_none_fits(position, spelling, pieces));
    if (!origins.has_several()) return found;
    return Error(ErrorCode::ambiguous_move,
                 fmt::format("ambiguous move {}: {} can go to {}", in_quotes(text),
                             detail::list_pieces(position.board(), origins), to_string(spelling.to)));
}

Result<Move> verified(const Position& position, Move move, const SanSpelling& spelling,
                      std::string_view text) {
    const std::string standard = to_san(position, move);
    if (text.substr(0, text.find_last_not_of("!?") + 1) == standard) return move;

    const auto error = [&](ErrorCode code, std::string_view fact) {
        return Error(code, fmt::format("{} {}, expected '{}'", in_quotes(text), fact, standard));
    };
    if (const bool captures = position.is_capture(move); captures != spelling.captures) {
        return error(ErrorCode::wrong_capture, captures ? "is a capture" : "captures nothing");
    }
    if (const bool mates = standard.ends_with('#'); mates != (spelling.mark == SanSpelling::Mark::mate)) {
        return error(ErrorCode::wrong_mate, mates ? "is mate" : "is not mate");
    }
    if (const bool checks = standard.ends_with('+'); checks != (spelling.mark == SanSpelling::Mark::check)) {
        return error(ErrorCode::wrong_check, checks ? "gives check" : "gives no check");
    }
    return error(ErrorCode::malformed, "is not the standard spelling");
}

// The file if it tells the piece from its rivals, else the rank, else both. Only legal moves are rivals.
void append_origin(std::string& text, const Position& position, Move move, PieceType type) {
    const Bitboard same_type = position.board().pieces(position.side_to_move(), type) ^ move.from();
    if (same_type.empty()) return;
    Bitboard rivals;
    for (const Move rival : position.legal_moves(same_type, move.to())) rivals |= rival.from();
    if (rivals.empty()) return;

    const File file = file_of(move.from());
    const Rank rank = rank_of(move.from());
    const bool file_is_shared = !(rivals & Bitboard(file)).empty();
    if (!file_is_shared || (rivals & Bitboard(rank))) text += to_char(file);
    if (file_is_shared) text += to_char(rank);
}

std::string without_check_mark(const Position& position, Move move, Notation notation) {
    if (move.kind() == MoveKind::castling) return move.to() > move.from() ? "O-O" : "O-O-O";
    std::string text;
    const PieceType mover = position.board().type_at(move.from());
    const bool captures = position.is_capture(move);
    if (mover != PieceType::pawn) text += to_char(mover);
    if (notation == Notation::lan) {
        text += to_string(move.from());
        if (!captures) text += '-';
    } else if (mover != PieceType::pawn) {
        append_origin(text, position, move, mover);
    } else if (captures) {
        text += to_char(file_of(move.from()));
    }
    if (captures) text += 'x';
    text += to_string(move.to());
    if (const std::optional<PieceType> type = move.promoted_to()) text += {'=', to_char(*type)};
    return text;
}

}  // namespace

Error detail::not_a_move(std::string_view text, std::size_t offset) {
    return {ErrorCode::malformed,
            fmt::format("{} is not a move, expected one like e4, Nxf3, O-O or e8=Q", in_quotes(text)),
            offset};
}

detail::SanReading detail::find_move(const Position& position, const SanSpelling& spelling,
                                     std::string_view text, const PieceLanguage& language) {
    if (spelling.form == SanSpelling::Form::null) return {illegal(text, "a side may not pass")};
    if (spelling.form != SanSpelling::Form::ordinary) return {find_castling(position, spelling, text)};
    Result<Move> move = find_ordinary(position, spelling, text);
    if (spelling.piece || !language.piece_file || spelling.from_file != language.piece_file ||
        spelling.from_rank || spelling.promotion)
        return {std::move(move)};

    const File piece_file = *language.piece_file;
    SanSpelling by_piece = spelling;
    by_piece.piece = piece_file == File::b ? PieceType::bishop : PieceType::queen;
    by_piece.from_file.reset();
    // A pawn's file is written only for a capture, so bb5 and bg5 are the bishop's if it can go there.
    const bool pawn_like =
        std::abs(static_cast<int>(file_of(spelling.to)) - static_cast<int>(piece_file)) == 1;
    if (position.legal_moves(named_pieces(position, by_piece), spelling.to).empty())
        return {move || pawn_like ? std::move(move) : find_ordinary(position, by_piece, text)};
    if (move && pawn_like) return {std::move(move), LeadingLetter::either};
    return {find_ordinary(position, by_piece, text), LeadingLetter::piece};
}

Result<Move> parse_san(const Position& position, std::string_view text, SanMode mode) {
    const Result<SanSpelling, std::size_t> spelling = detail::read_spelling(text);
    if (!spelling) return detail::not_a_move(text, spelling.error());
    Result<Move> move = detail::find_move(position, *spelling, text).move;
    if (move && mode == SanMode::strict) return verified(position, *move, *spelling, text);
    return move;
}

std::string detail::to_algebraic(const Position& position, Move move, Notation notation) {
    if (move.is_null()) return "--";
    std::string text = without_check_mark(position, move, notation);
    if (const Position next = position.after(move); next.in_check())
        text += next.has_legal_move() ? '+' : '#';
    return text;
}

std::string to_san(const Position& position, Move move) {
    return detail::to_algebraic(position, move, Notation::san);
}

std::string move_number_text(std::int64_t number, Color side) {
    return std::to_string(number) + (side == Color::white ? "." : "...");
}

std::string move_number_text(const Position& position) {
    return move_number_text(position.fullmove_number(), position.side_to_move());
}

}  // namespace matecore
