#include <matecore/rules/exchange.hpp>

#include "rules/movegen/threats.hpp"

#include <array>
#include <cstdint>

namespace matecore::detail {
namespace {

// The pieces that bear on one square, as they are traded off.
class Exchange {
public:
    MATECORE_INLINE Exchange(const Position& position, Square target, Bitboard occupied) noexcept
        : position_(position), board_(position.board()), target_(target), occupied_(occupied),
          attackers_((pawn_attacks(Color::black, target) & board_.pieces(Color::white, PieceType::pawn)) |
                     (pawn_attacks(Color::white, target) & board_.pieces(Color::black, PieceType::pawn)) |
                     (knight_attacks(target) & board_.pieces(PieceType::knight)) |
                     (king_attacks(target) & board_.pieces(PieceType::king)) |
                     slider_attackers<MagicSliders>(board_, target, occupied)) {}

    // Makes a side's legal capture with its least piece, if it has one, and returns that piece.
    MATECORE_INLINE std::optional<PieceType> capture(Color side) noexcept {
        Bitboard candidates = attackers_ & occupied_ & board_.pieces(side);
        while (candidates) {
            const auto [type, from] = least_of(candidates);
            if (is_legal(side, type, from)) {
                occupied_ ^= from;
                attackers_ |= slider_attackers<MagicSliders>(board_, target_, occupied_);  // x-rays
                return type;
            }
            candidates ^= from;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] MATECORE_INLINE std::pair<PieceType, Square> least_of(Bitboard pieces) const noexcept {
        using enum PieceType;
        for (const PieceType type : {pawn, knight, bishop, rook, queen}) {
            if (const Bitboard found = pieces & board_.pieces(type)) return {type, found.first()};
        }
        return {king, pieces.first()};
    }

    // The piece on the target is captured, so only a slider can be left giving check.
    [[nodiscard]] MATECORE_INLINE bool is_legal(Color side, PieceType type, Square from) const noexcept {
        const Bitboard occupied = occupied_ ^ from;
        const Bitboard enemies = board_.pieces(opponent(side)) & occupied & ~Bitboard(target_);
        if (type == PieceType::king)
            return ((attackers_ | slider_attackers<MagicSliders>(board_, target_, occupied)) & enemies)
                .empty();
        return (slider_attackers<MagicSliders>(board_, position_.king(side), occupied) & enemies).empty();
    }

    const Position& position_;
    const Board& board_;
    Square target_;
    Bitboard occupied_, attackers_;
};

}  // namespace

bool exchange_reaches(const Position& position, Move move, int threshold,
                      const PieceValues& values) noexcept {
    if (move.kind() == MoveKind::castling) return threshold <= 0;
    const std::array<std::int64_t, 6> worth{values.pawn, values.knight, values.bishop,
                                            values.rook, values.queen,  0};
    const Board& board = position.board();
    const PieceType mover = board.type_at(move.from());
    const std::int64_t queening = end_ranks.contains(move.to()) ? values.queen - values.pawn : 0;

    // `lead` is how far the side that has just captured is past its goal, and `at_stake` what it may lose.
    std::int64_t at_stake = worth[index(move.promoted_to().value_or(mover))];
    std::int64_t lead = at_stake - worth[index(mover)] - threshold;
    if (position.is_capture(move))
        lead += move.kind() == MoveKind::en_passant ? values.pawn : worth[index(board.type_at(move.to()))];
    if (lead < 0) return false;
    if (lead >= at_stake + queening) return true;

    Bitboard occupied = (board.occupied() ^ move.from()) | move.to();
    if (move.kind() == MoveKind::en_passant) occupied ^= en_passant_victim(move);
    Exchange exchange(position, move.to(), occupied);
    for (bool we_lead = true;; we_lead = !we_lead) {
        const Color us = position.side_to_move();
        const std::optional<PieceType> capturer = exchange.capture(we_lead ? opponent(us) : us);
        if (!capturer) return we_lead;
        const std::int64_t promotion = capturer == PieceType::pawn ? queening : 0;
        // The goals are "at least the threshold" and "less than it", hence the 1.
        lead = at_stake + promotion - lead - 1;
        at_stake = worth[index(*capturer)] + promotion;
        if (lead < 0) return we_lead;
        if (lead >= at_stake + queening) return !we_lead;
    }
}

}  // namespace matecore::detail
