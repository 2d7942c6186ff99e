#include "rules/unmoves.hpp"

#include "core/slider_rays.hpp"
#include "rules/access.hpp"
#include "rules/movegen/play.hpp"
#include "rules/playability.hpp"

namespace matecore {
namespace detail {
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
                const Move move = Move::en_passant(from, to);
                Setup before = moved_back(move);
                before.board.put(victim, {opponent(mover_), PieceType::pawn});
                before.en_passant = to;
                if (offer(before, move)) return true;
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
                const Move move = Move::castling(king_home, rook_home);
                if (rook_home == king_home || castled_king_square(move) != king) continue;
                Setup before = with_turn_back();
                before.board.remove(Bitboard(king) | rook);
                before.board.put(king_home, {mover_, PieceType::king});
                before.board.put(rook_home, {mover_, PieceType::rook});
                before.castling_rooks |= rook_home;
                const Result<Position, Faults> position = Position::from(before);
                if (position && position->is_legal(move) && test_(before, move)) return true;
            }
        }
        return false;
    }

    [[nodiscard]] Setup with_turn_back() const noexcept {
        Setup before = setup_;
        before.side_to_move = mover_;
        before.en_passant.reset();
        if (before.halfmove_clock > 0) --before.halfmove_clock;
        if (before.fullmove_number > 1 && mover_ == Color::black) --before.fullmove_number;
        return before;
    }

    [[nodiscard]] Setup moved_back(Move move) const noexcept {
        Setup before = with_turn_back();
        const PieceType type = move.promoted_to() ? PieceType::pawn : setup_.board.type_at(move.to());
        before.board.remove(move.to());
        before.board.put(move.from(), {mover_, type});
        if (type == PieceType::pawn) before.halfmove_clock = 0;
        return before;
    }

    [[nodiscard]] bool take_back(Move move, Uncapture uncapture) const {
        Setup before = moved_back(move);
        if (uncapture == Uncapture::no) return offer(before, move);
        before.halfmove_clock = 0;
        for (const PieceType victim : all_piece_types) {
            if (victim == PieceType::king || (victim == PieceType::pawn && end_ranks.contains(move.to())))
                continue;
            before.board.put(move.to(), {opponent(mover_), victim});
            if (offer(before, move)) return true;
        }
        return false;
    }

    // The move left its own king safe, as the setup is playable. So it was legal if the other king was safe
    // before.
    [[nodiscard]] bool offer(const Setup& before, Move move) const {
        return !before.board.attackers(other_king_, mover_) && test_(before, move);
    }

    const Setup& setup_;
    const UnmoveTest& test_;
    Color mover_;
    Bitboard empty_;
    Square other_king_;
    Bitboard pawns_;
    Bitboard non_pawns_;  // The mover's, without a king or rook that may still castle.
};

// Adds an unmove, and the same with each en passant capture that its side may have passed up.
void add_with_en_passant(Setup before, Move move, std::vector<Unmove>& list) {
    list.push_back({Access::position_of_playable(before), move});
    if (before.en_passant) return;
    const Color us = before.side_to_move;
    const Bitboard attacked = pawn_attacks(us, before.board.pieces(us, PieceType::pawn));
    before.halfmove_clock = 0;
    for (const Square passed : attacked& Bitboard(relative_rank(us, Rank::sixth))) {
        before.en_passant = passed;
        const Result<Position, Faults> position = Position::from(before);
        if (position && position->legal_en_passant_square()) list.push_back({*position, move});
    }
}

// Adds an unmove, and the same with each set of castling rights that it may have ended.
void add_with_rights(const Position& least, Move move, std::vector<Unmove>& list) {
    const Bitboard rooks = least.board().pieces(PieceType::rook) & end_ranks & ~least.castling_rooks();
    const Bitboard lost = rooks & rights_lost(least, least.side_to_move(), move.from(), move.to());
    Setup before = least.setup();
    Bitboard subset;
    do {
        before.castling_rooks = least.castling_rooks() | subset;
        if (!stale_castling_rooks(before)) add_with_en_passant(before, move, list);
        subset = Bitboard(next_subset(subset.bits(), lost.bits()));
    } while (subset);
}

}  // namespace

Bitboard castling_pieces(const Setup& setup) noexcept {
    Bitboard pieces = setup.castling_rooks;
    for (const Color side : all_colors) {
        if (pieces & home_rank(side)) pieces |= setup.board.pieces(side, PieceType::king) & home_rank(side);
    }
    return pieces;
}

bool any_unmove(const Setup& setup, const UnmoveTest& test) {
    return Unmover(setup, test).any();
}

}  // namespace detail

std::vector<Unmove> unmoves(const Position& position) {
    Setup setup = position.setup();
    setup.en_passant = position.legal_en_passant_square();
    std::vector<Unmove> list;
    detail::any_unmove(setup, [&](const Setup& earlier, Move move) {
        const Position before = detail::Access::position_of_playable(earlier);
        // A double push that could be taken en passant leads to another position than the one without that
        // right.
        if (!detail::is_two_ranks_apart(move.from(), move.to()) || before.after(move) == position)
            detail::add_with_rights(before, move, list);
        return false;
    });
    return list;
}

}  // namespace matecore
