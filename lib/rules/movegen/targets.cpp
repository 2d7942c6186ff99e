// The generator's target sets, gathered by piece.
#include <matecore/rules/engine.hpp>

#include "rules/movegen/generator.hpp"

namespace matecore {
namespace {

// A piece's moves can come in several parts: pawns move set-wise, and castling comes after the king's steps.
class TargetGatherer {
public:
    MATECORE_INLINE explicit TargetGatherer(const Board& board, TargetList& list) noexcept
        : board_(board), list_(list) {}

    MATECORE_INLINE bool piece_moves(PieceType type, Square from, Bitboard targets) {
        if (targets.empty()) return false;
        if (listed_.contains(from)) {
            list_.begin()[entry_of_[index(from)]].targets |= targets;
        } else {
            listed_ |= from;
            entry_of_[index(from)] = static_cast<std::uint8_t>(list_.size());
            list_.push_back({type, from, targets});
        }
        return false;
    }
    MATECORE_INLINE bool pawn_moves(detail::PawnStep step, Bitboard targets) {
        for (const Square to : targets) piece_moves(PieceType::pawn, step.origin(to), to);
        return false;
    }
    MATECORE_INLINE bool promotions(detail::PawnStep step, Bitboard targets) {
        return pawn_moves(step, targets);
    }
    MATECORE_INLINE bool special_move(Move move) {
        return piece_moves(board_.type_at(move.from()), move.from(), move.to());
    }

private:
    const Board& board_;
    TargetList& list_;
    Bitboard listed_;
    detail::BySquare<std::uint8_t> entry_of_{};
};

}  // namespace

TargetList legal_targets(const Position& position) noexcept {
    TargetList list;
    detail::with_avx2(position.side_to_move(),
                      [&]<class Kernel, Color Us>(Kernel, detail::Side<Us>) MATECORE_INLINE_LAMBDA {
                          TargetGatherer gatherer(position.board(), list);
                          detail::generate<Kernel, Us>(position, gatherer);
                      });
    return list;
}

}  // namespace matecore
