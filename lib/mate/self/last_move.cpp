// A selfmate's last move fails if the opponent has one reply that does not mate. For nearly every move, such
// a reply can be seen from the attacks in the position before it, so only the few moves that are left are
// played.
#include "mate/self/last_move.hpp"

#include "rules/movegen/threats.hpp"

#include <algorithm>
#include <optional>

namespace matecore::detail {
namespace {

// The squares between this one and the sliders of a side that are aimed at it.
Bitboard battery_lines(const Board& board, Color side, Square square) {
    Bitboard lines;
    for (const Square slider : snipers(board, square, board.pieces(side))) lines |= between(square, slider);
    return lines;
}

// Where a pawn would go if nothing stood in its way.
Bitboard pawn_steps(Color color, Square from) {
    const Bitboard ahead = Bitboard(from).shifted(forward(color));
    return ahead | (ahead & Bitboard(relative_rank(color, Rank::third))).shifted(forward(color));
}

// Rules out moves that cannot force the opponent to mate. "We" are the side that wants to be mated. Castling,
// promotion and en passant are left to the caller. A reply is "harmless" if it gives no check.
class LastMoveSieve {
public:
    explicit LastMoveSieve(const Position& position)
        : position_(position), board_(position.board()), us_(position.side_to_move()), them_(opponent(us_)),
          ours_(board_.pieces(us_)), theirs_(board_.pieces(them_)), our_king_(position.king(us_)),
          their_king_(position.king(them_)), our_lines_(battery_lines(board_, us_, their_king_)),
          discoverers_(possible_discoverers()) {
        // Our sliders look through both kings, so these squares stay flights even if our king moves.
        const Bitboard occupied = board_.occupied() ^ their_king_ ^ our_king_;
        flights_ = king_attacks(their_king_) & ~theirs_ & ~king_attacks(our_king_) &
                   ~pawn_attacks(us_, board_.pieces(us_, PieceType::pawn));
        for (const Square square : ours_& board_.pieces(PieceType::knight))
            flights_ &= ~knight_attacks(square);
        for (const Square square : ours_& board_.diagonal_sliders())
            flights_ &= ~bishop_attacks(square, occupied);
        for (const Square square : ours_& board_.straight_sliders())
            flights_ &= ~rook_attacks(square, occupied);
        mating_squares_ = possible_mates();
        if (mating_squares_) step_stoppers_ = find_step_stoppers();
    }

    // Whether a move that leaves our king in place could be answered with mate.
    [[nodiscard]] bool may_be_mated_in_place() const noexcept { return !mating_squares_.empty(); }

    [[nodiscard]] Bitboard king_targets() const {
        Bitboard targets = king_attacks(our_king_) & ~ours_ & ~king_attacks(their_king_);
        if (our_lines_.contains(our_king_)) return targets;
        for (const Square target : targets) {
            if (has_harmless_reply(target)) targets ^= target;
        }
        return targets;
    }

    // The moves of a piece other than the king that are not ruled out.
    [[nodiscard]] Bitboard targets(Square from) const {
        const PieceType type = board_.type_at(from);
        const Bitboard occupied = board_.occupied() ^ from;
        Bitboard targets = attacks({us_, type}, from, occupied) & ~ours_;
        if (type == PieceType::pawn) targets = (targets & theirs_) | (pawn_steps(us_, from) & ~occupied);
        if (our_lines_.contains(from) && !(between(their_king_, from) & occupied))
            return targets;  // it may uncover a check

        const Bitboard checks = targets & attacks({them_, type}, their_king_, occupied);
        Bitboard kept = quiet_targets(from, type, targets ^ checks);
        for (const Square target : checks) {
            if (check_may_force_mate(from, type, target)) kept |= target;
        }
        return kept;
    }

private:
    // Their pieces that could give a discovered check. One of ours may stand on the line too, since it may
    // move away.
    [[nodiscard]] Bitboard possible_discoverers() const {
        Bitboard discoverers;
        for (const Square slider : snipers(board_, our_king_, theirs_)) {
            const Bitboard line = between(our_king_, slider);
            if (!(line & theirs_).has_several() && !(line & ours_).has_several())
                discoverers |= line & theirs_;
        }
        return discoverers;
    }

    // The squares on which one of their pieces might give mate. We do not know which of ours will move, so
    // their sliders look through all of ours, and any one flight of our king may be self-blocked.
    [[nodiscard]] Bitboard possible_mates() const {
        if (discoverers_ || (position_.castling_rooks() & theirs_)) return all_squares;
        const Bitboard flights = king_attacks(our_king_) & ~ours_ & ~king_attacks(their_king_);
        Bitboard guarded, guarded_twice;
        for (const Square from : theirs_ ^ their_king_) {
            const Bitboard guards = attacks({them_, board_.type_at(from)}, from, {});
            guarded_twice |= guarded & guards;
            guarded |= guards;
        }
        Bitboard squares;
        for (const Square from : theirs_ ^ their_king_) {
            const Piece piece{them_, board_.type_at(from)};
            Bitboard targets = attacks(piece, from, theirs_);
            if (piece.type == PieceType::pawn) targets |= pawn_steps(them_, from);
            if (piece.type == PieceType::pawn) squares |= targets & end_ranks;
            const Bitboard guarded_by_others = guarded_twice | (guarded & ~attacks(piece, from, {}));
            for (const Square target : targets& attacks({us_, piece.type}, our_king_, theirs_ ^ from)) {
                if (!(flights & ~guarded_by_others & ~attacks(piece, target, {})).has_several())
                    squares |= target;
            }
        }
        return squares;
    }

    // A check forces mate only if a capture or a block could mate, and their king has no flight, or gives a
    // discovered check by fleeing.
    [[nodiscard]] bool check_may_force_mate(Square from, PieceType type, Square target) const {
        if (!((between(their_king_, target) | target) & mating_squares_)) return false;
        return discoverers_.contains(their_king_) || closes_flights(from, type, target);
    }

    // Whether the move could guard all of their flights, with the piece itself or by opening a slider's line.
    [[nodiscard]] bool closes_flights(Square from, PieceType type, Square target) const {
        for (const Square flight :
             flights_ & ~attacks({us_, type}, target, board_.occupied() ^ from ^ their_king_)) {
            if (!battery_lines(board_, us_, flight).contains(from)) return false;
        }
        return true;
    }

    // A quiet move must take away every harmless reply: those of their pieces, and their king's flights.
    [[nodiscard]] Bitboard quiet_targets(Square from, PieceType type, Bitboard targets) const {
        targets &= step_stoppers_;
        if (!flights_ || discoverers_.contains(their_king_)) return targets;
        for (const Square target : targets) {
            if (!closes_flights(from, type, target)) targets ^= target;
        }
        return targets;
    }

    // The squares from which one piece of ours could stop every harmless one-square move. Such a move cannot
    // be blocked, unless it is a pawn's, so the piece must be captured or pinned.
    [[nodiscard]] Bitboard find_step_stoppers() const {
        Bitboard stoppers = all_squares;
        for (const Square from : theirs_ & ~(discoverers_ | our_lines_ | their_king_)) {
            const Bitboard steps = harmless_steps(from, our_king_);
            if (!steps) continue;
            const bool may_be_pinned = !(between(their_king_, from) & board_.occupied());
            stoppers &= (board_.type_at(from) == PieceType::pawn ? steps | from : from) |
                        (may_be_pinned ? line_through(their_king_, from) : Bitboard());
        }
        return stoppers;
    }

    // The one-square moves and knight moves of their piece, not the king, that give no direct check whichever
    // of ours has moved.
    [[nodiscard]] Bitboard harmless_steps(Square from, Square our_king) const {
        const PieceType type = board_.type_at(from);
        const Bitboard steps = type == PieceType::pawn
                                   ? Bitboard(from).shifted(forward(them_)) & ~(board_.occupied() | end_ranks)
                                   : attacks({them_, type}, from, all_squares) & ~theirs_;
        return steps & ~(attacks({us_, type}, our_king, theirs_ ^ from) | our_king);
    }

    // Whether they surely have a harmless reply after our king goes to this square without a discovered
    // check.
    [[nodiscard]] bool has_harmless_reply(Square our_king) const {
        const Bitboard movers = theirs_ & ~(battery_lines(board_, them_, our_king) | our_king);
        if (movers.contains(their_king_) && (flights_ & ~king_attacks(our_king))) return true;
        for (const Square from : movers & ~(our_lines_ | their_king_)) {
            if (harmless_steps(from, our_king)) return true;
        }
        return false;
    }

    const Position& position_;
    const Board& board_;
    Color us_, them_;
    Bitboard ours_, theirs_;
    Square our_king_, their_king_;
    // Between our sliders and their king: their pieces here may be pinned, and ours may discover a check.
    Bitboard our_lines_;
    Bitboard discoverers_;
    Bitboard flights_;  // of their king
    Bitboard mating_squares_;
    Bitboard step_stoppers_;
};

// Our pawns that may promote or capture en passant, or whose double step may be captured so.
Bitboard special_pawns(const Position& position) {
    const Color us = position.side_to_move();
    const Board& board = position.board();
    const Bitboard passed = pawn_attacks(opponent(us), board.pieces(opponent(us), PieceType::pawn)) &
                            Bitboard(relative_rank(us, Rank::third));
    Bitboard squares = Bitboard(relative_rank(us, Rank::seventh)) | passed.shifted(-forward(us));
    if (const std::optional<Square> target = position.en_passant_square())
        squares |= pawn_attacks(opponent(us), *target);
    return squares & board.pieces(us, PieceType::pawn);
}

}  // namespace

bool must_give_mate(const Position& position) noexcept {
    const MoveList moves = position.legal_moves();
    const auto checks = [&](Move move) { return position.gives_check(move); };
    const auto leaves_no_move = [&](Move move) { return !position.after(move).has_legal_move(); };
    return !moves.empty() && std::all_of(moves.begin(), moves.end(), checks) &&
           std::all_of(moves.begin(), moves.end(), leaves_no_move);
}

bool has_selfmate_in_one(const Position& position, std::uint64_t& nodes) noexcept {
    const auto any_forces_mate = [&](Bitboard from, Bitboard to) {
        if (!from || !to) return false;
        const MoveList moves = position.legal_moves(from, to);
        nodes += moves.size();
        return std::any_of(moves.begin(), moves.end(),
                           [&](Move move) { return must_give_mate(position.after(move)); });
    };
    const Color us = position.side_to_move();
    const Bitboard ours = position.board().pieces(us);
    const Bitboard special = special_pawns(position);
    const LastMoveSieve sieve(position);
    if (sieve.may_be_mated_in_place()) {
        for (const Square from : ours ^ special ^ position.king(us)) {
            if (any_forces_mate(from, sieve.targets(from))) return true;
        }
    }
    return any_forces_mate(position.king(us), sieve.king_targets() | (position.castling_rooks() & ours)) ||
           any_forces_mate(special, all_squares);
}

}  // namespace matecore::detail
