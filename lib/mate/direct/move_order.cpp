#include "mate/direct/move_order.hpp"

#include "rules/movegen/play.hpp"
#include "rules/movegen/visitors.hpp"

#include <bit>

namespace matecore::detail {
namespace {

// A defence's cost is a logarithm of the work that it is expected to take. These were tuned on node counts.
constexpr int cost_of_doubling = 128;
constexpr int queening_bonus = 64;
constexpr int threatened_check_bonus = 48;
constexpr int history_bonus = 32;

// A base-2 logarithm of White's moves, with straight lines between the powers of two.
template <class Kernel>
MATECORE_INLINE_LARGE int cost_of_replies(const Position& position) noexcept {
    const auto count = static_cast<unsigned>(count_moves<Kernel, Color::white>(position)) + 1;
    const int whole = 31 - std::countl_zero(count);
    return cost_of_doubling * whole + static_cast<int>(cost_of_doubling * count >> whole);
}

// Whether the black piece on this square could check next time, which will again leave White few moves.
template <class Kernel>
MATECORE_INLINE bool threatens_check(const Position& position, Square square) noexcept {
    const Board& board = position.board();
    const PieceType type = board.type_at(square);
    if (type == PieceType::pawn || type == PieceType::king) return false;
    const Bitboard checking_squares =
        piece_attacks<Kernel>(type, position.king(Color::white), board.occupied());
    return !(piece_attacks<Kernel>(type, square, board.occupied()) & checking_squares &
             ~board.pieces(Color::black))
                .empty();
}

template <class Kernel>
MATECORE_INLINE int cost_of_defence(const Position& position, Move defence,
                                    std::optional<int> known_replies) noexcept {
    const Position next = play<Color::black>(position, defence);
    int cost = known_replies ? *known_replies : Kernel::template call<cost_of_replies<Kernel>>(next);
    if (defence.promoted_to() == PieceType::queen) cost -= queening_bonus;
    if (defence.kind() == MoveKind::normal && threatens_check<Kernel>(next, defence.to()))
        cost -= threatened_check_bonus;
    return cost;
}

}  // namespace

void queue_attacks(const Position& position, const History& history, Move killer, MoveQueue& queue) {
    queue.clear();
    for (const Move attack : position.legal_moves())
        queue.push(attack, attack == killer ? -2 * History::best : -history.of(attack));
}

void queue_defences(const Position& position, Defences kind, const History& history, MoveQueue& queue) {
    const MoveList defences = kind == Defences::checks ? position.legal_checks() : position.legal_moves();
    queue.clear();
    with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        // A quiet move hardly changes the number of White's moves, so one count serves for all of them.
        std::optional<int> replies_if_quiet;
        if (kind == Defences::all) {
            const Position passed = play_pass(position, Color::black);
            replies_if_quiet = Kernel::template call<cost_of_replies<Kernel>>(passed);
        }
        for (const Move defence : defences) {
            const int cost = cost_of_defence<Kernel>(
                position, defence, position.is_capture(defence) ? std::nullopt : replies_if_quiet);
            queue.push(defence, cost - history_bonus * history.of(defence) / History::best);
        }
    });
}

}  // namespace matecore::detail
