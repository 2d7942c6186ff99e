// A mating position that is partly decided, and the tests of whether play could lead to it.
#pragma once

#include "mate/help/distance.hpp"

namespace matecore::detail {

// Indexes of units, held in a Bitboard for its loops and set operations.
using UnitSet = Bitboard;

constexpr Square unit_bit(std::size_t unit) noexcept {
    return static_cast<Square>(unit);
}

struct Draft {
    Board placed;                      // the units whose final squares are decided
    Bitboard line;                     // between the king and its first checker, and so empty
    Bitboard home;                     // the present squares of the units about which nothing is decided
    Bitboard must_leave;               // present squares on which their units may not end
    UnitSet unplaced;                  // those at home and those sent away
    UnitSet captured;                  // on their present squares
    std::array<int, 2> slack;          // each side's moves that no goal needs yet
    std::array<int, 2> victims;        // each side's units that are not placed, less the king
    std::array<int, 2> pawn_captures;  // the fewest that each side's placed pawns must make
};

// What is fixed while the mates from one position are sought, and the goals of the draft in hand.
class Drafting {
public:
    Drafting(const Position& position, Color mating_side);

    [[nodiscard]] int cost(std::size_t unit) const noexcept {
        return distances.moves_needed(army.units[unit], goals[unit]);
    }
    [[nodiscard]] std::size_t unit_placed_on(Square square) const noexcept {
        return placed_units[index(square)];
    }

    // Each of these is false only if no line of play fits the draft.
    [[nodiscard]] bool allows_captures(const Draft& draft) const noexcept;
    [[nodiscard]] bool allows_double_check(const Draft& draft, Square one, Square other) const noexcept;
    [[nodiscard]] bool allows_new_check(const Draft& draft, Square checker) const noexcept;

    const Distances& distances = Distances::get();
    const Army army;
    const Color attacker, defender;
    std::array<UnitSet, 2> sides{};
    Square king = Square::a1;  // where the defender is mated
    std::array<Goal, Army::capacity> goals{};
    BySquare<std::uint8_t> placed_units{};

private:
    enum class Visit : std::uint8_t { to_capture, to_uncover };

    [[nodiscard]] bool can_visit(const Draft& draft, Color side, Square square, Visit visit) const noexcept;
    [[nodiscard]] int moves_by_way_of(std::size_t unit, Square square, Visit visit) const noexcept;
    [[nodiscard]] bool can_uncover_with_check(const Draft& draft, Square front, Bitboard line) const noexcept;
    [[nodiscard]] bool special_move_may_open(Bitboard lines) const noexcept;

    Bitboard capturable_now_;      // a pawn that has just made a double step
    Bitboard en_passant_victims_;  // where a defender's pawn could be taken en passant
    bool attacker_may_castle_;
};

}  // namespace matecore::detail
