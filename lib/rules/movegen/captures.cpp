// A fast path beside the generator, and tested against it: the captures alone, in MVV-LVA order. It needs no
// map of the enemy's attacks, and visits the capturers from pawn to king, so that filing each capture under
// its victim sorts them. So little is left for special instructions to do that choosing a kernel would cost
// more.
#include <matecore/rules/position.hpp>

#include "rules/access.hpp"
#include "rules/branchless.hpp"
#include "rules/movegen/single_move.hpp"
#include "rules/movegen/threats.hpp"

#include <array>
#include <cstring>

namespace matecore {
namespace detail {
namespace {

constexpr std::array promotions_best_first{PieceType::queen, PieceType::rook, PieceType::bishop,
                                           PieceType::knight};

// A counting sort by the kind of victim.
class CapturesByVictim {
public:
    MATECORE_INLINE void add(PieceType victim, Move move) noexcept {
        moves_[index(victim)][sizes_[index(victim)]++] = move;
    }

    MATECORE_INLINE void write(MoveList& list) const noexcept {
        Move* end = list.begin();
#pragma GCC unroll 5
        for (std::size_t victim = kinds; victim-- > 0;) {
            // A copy of fixed size is one instruction, and nearly always enough.
            std::memcpy(end, moves_[victim].data(), usual * sizeof(Move));
            if (sizes_[victim] > usual) [[unlikely]]
                std::memcpy(end, moves_[victim].data(), sizes_[victim] * sizeof(Move));
            end += sizes_[victim];
        }
        Access::size(list) = static_cast<std::size_t>(end - list.begin());
    }

private:
    static constexpr std::size_t kinds = 5;
    static constexpr std::size_t usual = 8;

    std::array<std::uint32_t, kinds> sizes_{};
    std::array<std::array<Move, MoveList::capacity>, kinds> moves_;
};

class CaptureGenerator {
public:
    MATECORE_INLINE CaptureGenerator(const Position& position, CapturesByVictim& captures) noexcept
        : position_(position), board_(position.board()), captures_(captures), us_(position.side_to_move()),
          king_(position.king(us_)), ours_(board_.pieces(us_)), theirs_(board_.pieces(opponent(us_))) {}

    MATECORE_INLINE void run() noexcept {
        const KingThreats threats = threats_to(position_, us_);
        pinned_ = threats.blockers;
        victims_ = theirs_;
        // Only the king can answer a double check, and the others must take a single checker.
        if (threats.checkers) [[unlikely]]
            victims_ = only_if(!threats.checkers.has_several(), threats.checkers);

        pawn_captures();
        piece_captures<PieceType::knight>();
        piece_captures<PieceType::bishop>();
        piece_captures<PieceType::rook>();
        piece_captures<PieceType::queen>();
        for (const Square to : king_attacks(king_) & theirs_) {
            if (!exposes_king<MagicSliders>(board_, us_, to, position_.king(opponent(us_)), king_, to))
                captures_.add(board_.type_at(to), Move(king_, to));
        }
    }

private:
    [[nodiscard]] MATECORE_INLINE Bitboard victims_of(Square from, Bitboard attacked) const noexcept {
        if (pinned_.contains(from)) [[unlikely]]
            attacked &= line_through(king_, from);
        return attacked & victims_;
    }

    MATECORE_INLINE void pawn_captures() noexcept {
        const Bitboard pawns = ours_ & board_.pieces(PieceType::pawn);
        const Bitboard capturers = pawns & pawn_attacks(opponent(us_), victims_);
        for (const Square from : capturers) {
            for (const Square to : victims_of(from, pawn_attacks(us_, from))) {
                if (end_ranks.contains(to)) [[unlikely]] {
                    for (const PieceType type : promotions_best_first)
                        captures_.add(board_.type_at(to), Move::promotion(from, to, type));
                } else {
                    captures_.add(board_.type_at(to), Move(from, to));
                }
            }
        }
        if (const std::optional<Square> target = position_.en_passant_square()) {
            for (const Square from : en_passant_capturers(position_, us_, *target)) {
                if (!en_passant_exposes_king<MagicSliders>(position_, us_, from, *target))
                    captures_.add(PieceType::pawn, Move::en_passant(from, *target));
            }
        }
    }

    template <PieceType Type>
    MATECORE_INLINE void piece_captures() noexcept {
        for (const Square from : ours_& board_.pieces(Type)) {
            for (const Square to : victims_of(from, piece_attacks<MagicSliders>(Type, from, ours_ | theirs_)))
                captures_.add(board_.type_at(to), Move(from, to));
        }
    }

    const Position& position_;
    const Board& board_;
    CapturesByVictim& captures_;
    Color us_;
    Square king_;
    Bitboard ours_, theirs_, pinned_, victims_;
};

}  // namespace
}  // namespace detail

MoveList Position::legal_captures() const noexcept {
    MoveList moves;
    detail::CapturesByVictim captures;
    detail::CaptureGenerator(*this, captures).run();
    captures.write(moves);
    return moves;
}

MoveList Position::legal_captures_and_promotions() const noexcept {
    MoveList moves = legal_captures();
    const Color us = side_to_move();
    for (const Square from :
         board_.pieces(us, PieceType::pawn) & Bitboard(relative_rank(us, Rank::seventh))) {
        const Square to = from + forward(us);
        if (!is_legal(Move::promotion(from, to, PieceType::queen))) continue;
        for (const PieceType type : detail::promotions_best_first)
            moves.push_back(Move::promotion(from, to, type));
    }
    return moves;
}

}  // namespace matecore
