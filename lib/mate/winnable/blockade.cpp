// In a mate, one piece gives check, and each square next to the king is attacked or holds one of the king's
// own pieces. Every piece stands on one square of its region. If no choice of squares does all that, there is
// no mate. Only fixed pieces are taken to obstruct a line, which can only allow more mates.
#include "mate/winnable/stages.hpp"

#include "mate/winnable/regions.hpp"

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/game.hpp>

namespace matecore::detail::winnable {
namespace {

class MatingNet {
public:
    MatingNet(const Position& position, Color winner, const Regions& regions) noexcept
        : board_(position.board()), regions_(regions), winner_(winner), winner_king_(position.king(winner)),
          loser_king_(position.king(opponent(winner))),
          king_moved_last_(regions.only_king_steps(position, opponent(winner))) {}

    bool is_possible() noexcept {
        Bitboard checked, covered;
        for (const Square origin : board_.occupied() ^ loser_king_) {
            Bitboard& reach = reach_[index(origin)];
            if (board_.pieces(winner_).contains(origin)) {
                for (const Square square : region(origin)) reach |= attacks_of(origin, square);
                if (origin != winner_king_) checked |= reach;
            } else {
                reach = region(origin);
            }
            covered |= reach;
        }
        for (const Square king : region(loser_king_) & checked) {
            // A neighbour outside the king's region is always guarded or always occupied.
            const Bitboard flights = king_attacks(king) & region(loser_king_);
            if ((flights & ~covered).empty() && can_mate_on(king, flights)) return true;
        }
        return false;
    }

private:
    [[nodiscard]] Bitboard region(Square origin) const noexcept {
        return regions_.of[index(origin)] |
               (origin == winner_king_ ? regions_.final_king_squares : Bitboard());
    }

    [[nodiscard]] Bitboard attacks_of(Square origin, Square from) const noexcept {
        return attacks({winner_, board_.type_at(origin)}, from, regions_.fixed);
    }

    // The squares of its region from which a piece of the winner attacks `target`.
    [[nodiscard]] Bitboard attacking_squares(Square origin, Square target) const noexcept {
        return region(origin) & attacks({opponent(winner_), board_.type_at(origin)}, target, regions_.fixed);
    }

    bool can_mate_on(Square king, Bitboard flights) noexcept {
        const Bitboard pieces = board_.occupied() ^ loser_king_;
        for (const Square checker : board_.pieces(winner_) ^ winner_king_) {
            for (const Square from : attacking_squares(checker, king)) {
                check_line_ = between(from, king) | from | king;
                winner_king_squares_ = winner_king_squares(king, flights, between(from, king));
                if (can_cover(flights & ~attacks_of(checker, from), pieces ^ checker)) return true;
            }
        }
        return false;
    }

    // Where the winner's king can stand in the mate. If the loser can only step with its king, it has just
    // come from one of its flights, and the kings never touch. So the winner's king can guard every flight
    // only if it has moved since, which means that it gave a discovered check.
    [[nodiscard]] Bitboard winner_king_squares(Square king, Bitboard flights,
                                               Bitboard check_ray) const noexcept {
        if (!king_moved_last_) return ~king_attacks(king);
        Bitboard squares;
        for (const Square flight : flights) squares |= ~king_attacks(flight);
        for (const Square from : check_ray& region(winner_king_) & ~king_attacks(king)) {
            squares |= king_attacks(from);
        }
        return squares & ~king_attacks(king);
    }

    // Whether the `unused` pieces can take away these flights without standing on the line of the check.
    bool can_cover(Bitboard flights, Bitboard unused) noexcept {
        if (flights.empty() || --steps_left_ < 0) return true;
        const Square flight = flights.first();
        for (const Square origin : unused) {
            if (!reach_[index(origin)].contains(flight)) continue;
            if (!board_.pieces(winner_).contains(origin)) {
                if (!check_line_.contains(flight) && can_cover(flights ^ flight, unused ^ origin)) {
                    return true;
                }
                continue;
            }
            const Bitboard barred =
                origin == winner_king_ ? check_line_ | ~winner_king_squares_ : check_line_;
            // Skip a square that guards no more flights than one that has already failed.
            Bitboard tried = flights;
            for (const Square from : attacking_squares(origin, flight) & ~barred) {
                const Bitboard left = flights & ~attacks_of(origin, from);
                if ((tried & ~left).empty()) continue;
                if (can_cover(left, unused ^ origin)) return true;
                tried = left;
            }
        }
        return false;
    }

    const Board& board_;
    const Regions& regions_;
    Color winner_;
    Square winner_king_, loser_king_;

    bool king_moved_last_;
    // By origin: the flights that a piece could take away, by attacking them or by standing on them.
    BySquare<Bitboard> reach_{};
    Bitboard check_line_, winner_king_squares_;  // For the check being tried.
    // Bounds the search in crowded positions. When it runs out, a mate is taken to be possible.
    int steps_left_ = 2000;
};

}  // namespace

bool is_statically_unwinnable(const Position& position, Color winner) noexcept {
    if (has_insufficient_material(position, winner)) return true;
    const std::optional<Regions> regions = find_regions(position, winner);
    if (!regions || MatingNet(position, winner, *regions).is_possible()) return false;
    // MatingNet assumes that the loser moves at least once before the mate.
    return position.side_to_move() == winner ? mates_in_one(position).empty() : !position.is_checkmate();
}

}  // namespace matecore::detail::winnable
