#include "validate/unmoves.hpp"

#include <matecore/rules/position.hpp>

#include "validate/barriers.hpp"

namespace matecore::detail {
namespace {

enum class Uncapture : std::uint8_t { no, yes };

// Each step returns true as soon as the test accepts an un-move.
class Unmover {
public:
    Unmover(const Setup& setup, const UnmoveTest& test) noexcept
        : setup_(setup), test_(test), mover_(opponent(setup.side_to_move)), empty_(~setup.board.occupied()),
          other_king_(setup.board.pieces(setup.side_to_move, PieceType::king).first()),
          pawns_(setup.board.pieces(mover_, PieceType::pawn)),
          non_pawns_(setup.board.pieces(mover_) & ~pawns_ & ~castling_pieces(setup)) {}

    [[nodiscard]] bool any() const {
        if (const std::optional<Square> passed = setup_.en_passant) {
            return take_back(Move(*passed - forward(mover_), *passed + forward(mover_)), Uncapture::no);
        }
        for (const Uncapture uncapture : {Uncapture::no, Uncapture::yes}) {
            if (piece_moves(uncapture) || pawn_moves(uncapture) || promotions(uncapture)) return true;
        }
        return en_passant_captures() || castling(File::g, File::f) || castling(File::c, File::d);
    }

private:
    [[nodiscard]] bool piece_moves(Uncapture uncapture) const {
        for (const Square to : non_pawns_) {
            for (const Square from : setup_.board.attacks_from(to) & empty_) {
                if (take_back(Move(from, to), uncapture)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] Bitboard pawn_origins(Square to, Uncapture uncapture) const noexcept {
        const Bitboard free = empty_ & ~end_ranks;
        if (uncapture == Uncapture::yes) return pawn_attacks(opponent(mover_), to) & free;
        const Bitboard one_back = Bitboard(to).shifted(-forward(mover_)) & free;
        return one_back | (one_back.shifted(-forward(mover_)) & free & pawn_rank(mover_));
    }

    [[nodiscard]] bool pawn_moves(Uncapture uncapture) const {
        for (const Square to : pawns_) {
            for (const Square from : pawn_origins(to, uncapture)) {
                if (take_back(Move(from, to), uncapture)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool promotions(Uncapture uncapture) const {
        for (const Square to : last_rank(mover_) & non_pawns_ & ~setup_.board.pieces(PieceType::king)) {
            for (const Square from : pawn_origins(to, uncapture)) {
                if (take_back(Move::promotion(from, to, setup_.board.type_at(to)), uncapture)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool en_passant_captures() const {
        for (const Square to : Bitboard(relative_rank(mover_, Rank::sixth)) & pawns_) {
            const Square victim = to - forward(mover_);
            if (!empty_.contains(victim) || !empty_.contains(to + forward(mover_))) continue;
            for (const Square from : pawn_origins(to, Uncapture::yes)) {
                Unmove unmove = moved_back(Move::en_passant(from, to));
                unmove.before.board.put(victim, {opponent(mover_), PieceType::pawn});
                unmove.before.en_passant = to;
                if (offer(unmove)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool castling(File king_file, File rook_file) const {
        const Rank rank = relative_rank(mover_, Rank::first);
        const Square king = square_at(king_file, rank);
        const Square rook = square_at(rook_file, rank);
        if (!(non_pawns_ & setup_.board.pieces(PieceType::king)).contains(king)) return false;
        if (!(non_pawns_ & setup_.board.pieces(PieceType::rook)).contains(rook)) return false;

        const bool standard = setup_.variant == Variant::standard;
        const Bitboard free = (empty_ | king | rook) & home_rank(mover_);
        for (const Square king_home : standard ? Bitboard(File::e) & free : free) {
            for (const Square rook_home : standard ? (Bitboard(File::a) | Bitboard(File::h)) & free : free) {
                Unmove unmove = with_turn_back(Move::castling(king_home, rook_home));
                if (rook_home == king_home || castled_king_square(unmove.move) != king) continue;
                unmove.before.board.remove(Bitboard(king) | rook);
                unmove.before.board.put(king_home, {mover_, PieceType::king});
                unmove.before.board.put(rook_home, {mover_, PieceType::rook});
                unmove.before.castling_rooks |= rook_home;
                const Result<Position, Faults> before = Position::from(unmove.before);
                if (before && before->is_legal(unmove.move) && test_(unmove)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] Unmove with_turn_back(Move move) const noexcept {
        Unmove unmove{setup_, move};
        unmove.before.side_to_move = mover_;
        unmove.before.en_passant.reset();
        return unmove;
    }

    [[nodiscard]] Unmove moved_back(Move move) const noexcept {
        Unmove unmove = with_turn_back(move);
        const PieceType type = move.promoted_to() ? PieceType::pawn : setup_.board.type_at(move.to());
        unmove.before.board.remove(move.to());
        unmove.before.board.put(move.from(), {mover_, type});
        return unmove;
    }

    [[nodiscard]] bool take_back(Move move, Uncapture uncapture) const {
        Unmove unmove = moved_back(move);
        if (uncapture == Uncapture::no) return offer(unmove);
        for (const PieceType victim : all_piece_types) {
            if (victim == PieceType::king || (victim == PieceType::pawn && end_ranks.contains(move.to())))
                continue;
            unmove.before.board.put(move.to(), {opponent(mover_), victim});
            if (offer(unmove)) return true;
        }
        return false;
    }

    // The move left its own king safe, as the setup is playable. So it was legal if the other king was safe
    // before.
    [[nodiscard]] bool offer(const Unmove& unmove) const {
        return !unmove.before.board.attackers(other_king_, mover_) && test_(unmove);
    }

    const Setup& setup_;
    const UnmoveTest& test_;
    Color mover_;
    Bitboard empty_;
    Square other_king_;
    Bitboard pawns_;
    Bitboard non_pawns_;  // The mover's, without a king or rook that may still castle.
};

}  // namespace

bool any_unmove(const Setup& setup, const UnmoveTest& test) {
    return Unmover(setup, test).any();
}

}  // namespace matecore::detail
