// A reply that gives no check refutes a last move. The defender nearly always has several, and a quiet move
// must take them all away at once. So only checks and the few moves that might do that are played.
#include "mate/self/last_move.hpp"

#include <algorithm>
#include <array>

namespace matecore::detail {
namespace {

// By the kind of piece.
using TargetsByType = std::array<Bitboard, 6>;

// The squares from which each kind of piece attacks this one. The king's are left empty.
TargetsByType attacking_squares(Square square, Color by, Bitboard occupied) {
    const Bitboard diagonal = bishop_attacks(square, occupied);
    const Bitboard straight = rook_attacks(square, occupied);
    return {pawn_attacks(opponent(by), square),
            knight_attacks(square),
            diagonal,
            straight,
            diagonal | straight,
            {}};
}

// The squares between this one and the sliders of a side that are aimed at it.
Bitboard battery_lines(const Board& board, Color side, Square square) {
    const Bitboard sliders =
        (bishop_rays(square) & board.diagonal_sliders()) | (rook_rays(square) & board.straight_sliders());
    Bitboard lines;
    for (const Square slider : sliders& board.pieces(side)) lines |= between(square, slider);
    return lines;
}

// The quiet moves, by any piece but the king, that could take away every harmless reply that has been looked
// at.
class QuietMoves {
public:
    explicit QuietMoves(const Position& position)
        : board_(position.board()), us_(position.side_to_move()), them_(opponent(us_)),
          their_king_(position.king(them_)) {
        targets_.fill(all_squares);
        // A piece on one of these lines may uncover a check, so its moves are not known to be harmless.
        const Square our_king = position.king(us_);
        const Bitboard movers = board_.pieces(them_) & ~battery_lines(board_, them_, our_king);
        if (movers.contains(their_king_)) add_flights();
        for (const Square square : movers & ~(battery_lines(board_, us_, their_king_) | their_king_)) {
            if (!(targets_[index(PieceType::queen)] | targets_[index(PieceType::knight)])) break;
            add_step(square, our_king);
        }
    }

    [[nodiscard]] const TargetsByType& targets() const noexcept { return targets_; }
    // These may open a line, and so go anywhere.
    [[nodiscard]] Bitboard free_pieces() const noexcept { return free_pieces_; }

private:
    // A flight is taken away only by a new guard: the piece that moves, or a slider behind it.
    void add_flights() {
        const Bitboard occupied = board_.occupied() ^ their_king_;
        for (const Square flight : king_attacks(their_king_) & ~board_.pieces(them_)) {
            if (board_.attackers(flight, us_, occupied)) continue;
            const TargetsByType guards = attacking_squares(flight, us_, occupied);
            for (std::size_t type = 0; type < guards.size(); ++type) targets_[type] &= guards[type];
            free_pieces_ |= guards[index(PieceType::queen)] & battery_lines(board_, us_, flight);
            if (++flights_ == 2) return;
        }
    }

    // Nothing can block a single step but a pawn's, so the piece must be captured or pinned. It is not pinned
    // yet.
    void add_step(Square square, Square our_king) {
        const PieceType type = board_.type_at(square);
        Bitboard steps = attacks({them_, type}, square, all_squares) & ~board_.pieces(them_);
        if (type == PieceType::pawn)
            steps = Bitboard(square).shifted(forward(them_)) & ~(board_.occupied() | end_ranks);
        // Any one of our pieces may have left the way to our king.
        steps &= ~(attacks({us_, type}, our_king, board_.pieces(them_) ^ square) | our_king);
        if (!steps) return;

        const Bitboard stops = type == PieceType::pawn ? steps | square : Bitboard(square);
        const Bitboard pins =
            between(their_king_, square) & board_.occupied() ? Bitboard() : line_through(their_king_, square);
        for (std::size_t mover = 0; mover < targets_.size(); ++mover)
            targets_[mover] &= mover >= index(PieceType::bishop) ? stops | pins : stops;
        // A free piece stays so only if it has a move that is one of these.
        for (const Square piece : free_pieces_& board_.pieces(us_) & ~board_.pieces(PieceType::pawn)) {
            if (!(board_.attacks_from(piece) & (stops | pins))) free_pieces_ ^= piece;
        }
    }

    const Board& board_;
    Color us_, them_;
    Square their_king_;
    TargetsByType targets_{};
    Bitboard free_pieces_;
    int flights_ = 0;
};

}  // namespace

bool must_give_mate(const Position& position) noexcept {
    const MoveList moves = position.legal_moves();
    return !moves.empty() &&
           std::all_of(moves.begin(), moves.end(), [&](Move move) { return position.gives_check(move); }) &&
           std::all_of(moves.begin(), moves.end(),
                       [&](Move move) { return !position.after(move).has_legal_move(); });
}

bool has_selfmate_in_one(const Position& position, std::uint64_t& nodes) noexcept {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Square their_king = position.king(opponent(us));
    const QuietMoves quiet(position);
    const TargetsByType checks = attacking_squares(their_king, us, board.occupied());
    // A king's move changes which replies check.
    const Bitboard free_pieces = quiet.free_pieces() | position.king(us) |
                                 (checks[index(PieceType::queen)] & battery_lines(board, us, their_king));
    for (const Move move : position.legal_moves()) {
        const std::size_t type = index(board.type_at(move.from()));
        if (move.kind() == MoveKind::normal && !free_pieces.contains(move.from()) &&
            !(quiet.targets()[type] | checks[type]).contains(move.to()))
            continue;
        ++nodes;
        if (must_give_mate(position.after(move))) return true;
    }
    return false;
}

}  // namespace matecore::detail
