#include <matecore/rules/engine.hpp>

#include "rules/movegen/threats.hpp"

#include <cstdint>

namespace matecore::detail {
namespace {

// The board while pieces are traded off on one square.
class Exchange {
public:
    MATECORE_INLINE Exchange(const Position& position, Square target, Bitboard occupied) noexcept
        : position_(position), board_(position.board()), target_(target),
          others_(occupied & ~Bitboard(target)) {}

    // Makes a side's legal capture with its least valuable piece, if it has one, and returns that piece.
    // Sliders are looked up afresh each time, which finds the x-rays.
    MATECORE_INLINE std::optional<PieceType> capture(Color side) noexcept {
        using enum PieceType;
        if (captures_with(side, pawn, pawn_attacks(opponent(side), target_))) return pawn;
        if (captures_with(side, knight, knight_attacks(target_))) return knight;
        const Bitboard diagonals = bishop_attacks(target_, others_);
        if (captures_with(side, bishop, diagonals)) return bishop;
        const Bitboard straights = rook_attacks(target_, others_);
        if (captures_with(side, rook, straights)) return rook;
        if (captures_with(side, queen, diagonals | straights)) return queen;
        const Square from = position_.king(side);
        if (king_attacks(target_).contains(from) &&
            !board_.attackers(target_, opponent(side), others_ ^ from))
            return king;
        return std::nullopt;
    }

private:
    MATECORE_INLINE bool captures_with(Color side, PieceType type, Bitboard origins) noexcept {
        for (const Square from : origins& board_.pieces(side, type) & others_) {
            // The piece on the target is captured, so only a slider can be left giving check.
            const Bitboard checkers =
                slider_attackers<MagicSliders>(board_, position_.king(side), (others_ ^ from) | target_);
            if (checkers & board_.pieces(opponent(side)) & others_) continue;
            others_ ^= from;
            return true;
        }
        return false;
    }

    const Position& position_;
    const Board& board_;
    Square target_;
    Bitboard others_;  // the pieces that have not yet gone to the target
};

}  // namespace

bool survives_recaptures(const Position& position, Move move, ExchangeBalance balance,
                         const PieceValues& values) noexcept {
    auto [lead, at_stake] = balance;
    const std::int64_t queening = end_ranks.contains(move.to()) ? values.queen - values.pawn : 0;
    Bitboard occupied = position.board().occupied() ^ move.from();
    if (move.kind() == MoveKind::en_passant) occupied ^= en_passant_victim(move);
    Exchange exchange(position, move.to(), occupied);
    for (bool we_lead = true;; we_lead = !we_lead) {
        const Color us = position.side_to_move();
        const std::optional<PieceType> capturer = exchange.capture(we_lead ? opponent(us) : us);
        if (!capturer) return we_lead;
        const std::int64_t promotion = capturer == PieceType::pawn ? queening : 0;
        // One side must reach the threshold and the other must stay below it, hence the 1.
        lead = at_stake + promotion - lead - 1;
        at_stake = worth(values, *capturer) + promotion;
        if (lead < 0) return we_lead;
        if (lead >= at_stake + queening || capturer == PieceType::king) return !we_lead;
    }
}

}  // namespace matecore::detail
