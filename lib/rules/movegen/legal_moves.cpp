// Position's questions about legal moves, each a visitor of the one generator.
#include <matecore/rules/position.hpp>

#include "rules/movegen/checks.hpp"
#include "rules/movegen/move_list_writer.hpp"
#include "rules/movegen/single_move.hpp"
#include "rules/movegen/visitors.hpp"

namespace matecore {
namespace {

using detail::Side;
using detail::with_kernel;

void append_selected(const Position& position, MoveList& moves, detail::Selection wanted) noexcept {
    with_kernel(position.side_to_move(),
                [&]<class Kernel, Color Us>(Kernel, Side<Us>)
                    MATECORE_INLINE_LAMBDA { detail::append_moves<Kernel, Us>(position, moves, wanted); });
}

}  // namespace

MoveList Position::legal_moves() const noexcept {
    MoveList moves;
    with_kernel(side_to_move(), [&]<class Kernel, Color Us>(Kernel, Side<Us>) MATECORE_INLINE_LAMBDA {
        detail::append_moves<Kernel, Us>(*this, moves);
    });
    return moves;
}

MoveList Position::legal_moves(Bitboard from, Bitboard to) const noexcept {
    MoveList moves;
    append_selected(*this, moves, {from, to});
    return moves;
}

MoveList Position::legal_quiet_moves() const noexcept {
    MoveList moves = legal_moves(all_squares, ~board_.pieces(opponent(side_to_move())));
    if (en_passant_square()) erase_if(moves, [](Move move) { return move.kind() == MoveKind::en_passant; });
    return moves;
}

MoveList detail::checks_among(const Position& position, Selection wanted) noexcept {
    MoveList moves;
    with_avx2(position.side_to_move(), [&]<class Kernel, Color Us>(Kernel, Side<Us>) MATECORE_INLINE_LAMBDA {
        append_checks<Kernel, Us>(position, moves, wanted);
    });
    return moves;
}

MoveList Position::legal_checks() const noexcept {
    return detail::checks_among(*this, detail::Selection::all());
}

std::size_t Position::count_legal_moves() const noexcept {
    return with_kernel(side_to_move(),
                       [this]<class Kernel, Color Us>(Kernel, Side<Us>)
                           MATECORE_INLINE_LAMBDA { return detail::count_moves<Kernel, Us>(*this); });
}

bool Position::has_legal_move() const noexcept {
    return with_kernel(side_to_move(),
                       [this]<class Kernel, Color Us>(Kernel, Side<Us>)
                           MATECORE_INLINE_LAMBDA { return detail::has_move<Kernel, Us>(*this); });
}

bool Position::is_legal(Move move) const noexcept {
    if (move.kind() == MoveKind::castling || move.kind() == MoveKind::en_passant) [[unlikely]]
        return legal_moves(move.from(), move.to()).contains(move);
    return detail::is_legal_ordinary_move<detail::MagicSliders>(*this, side_to_move(), move);
}

bool Position::can_capture_en_passant() const noexcept {
    for (const Square from : detail::en_passant_capturers(*this, side_to_move(), state_.en_passant)) {
        if (!detail::en_passant_exposes_king<detail::MagicSliders>(*this, side_to_move(), from,
                                                                   state_.en_passant))
            return true;
    }
    return false;
}

}  // namespace matecore
