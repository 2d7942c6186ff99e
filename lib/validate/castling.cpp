#include <matecore/validate/validation.hpp>

namespace matecore {

Position with_presumed_castling(const Position& position, Bitboard rooks) {
    const Bitboard corners = end_ranks & (Bitboard(File::a) | Bitboard(File::h));
    rooks &= corners & position.board().pieces(PieceType::rook) & ~position.castling_rooks();
    if (rooks.empty()) return position;

    // A diagram that no game reaches anyway loses a right only to a fault that the right adds.
    const std::size_t faults_without = validate(position).faults.size();
    Setup presumed = position.setup();
    for (const Square rook : rooks) {
        if (file_of(position.king(rank_of(rook) == Rank::first ? Color::white : Color::black)) != File::e)
            continue;
        Setup trial = position.setup();
        trial.castling_rooks |= rook;
        const Validation validation = validate(trial);
        if (validation.verdict != Validity::unplayable && validation.faults.size() <= faults_without)
            presumed.castling_rooks |= rook;
    }
    return Position::from(presumed).value_or(position);
}

}  // namespace matecore
