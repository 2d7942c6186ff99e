// A mating position that is partly decided: whether play could lead to it, and why it is not yet mate.
#pragma once

#include "mate/help/distance.hpp"

#include <optional>

namespace matecore::detail {

// A unit is named by its origin, the square on which it stands now.
struct PartialMate {
    Board placed;                      // the units whose final squares are decided
    Square king;                       // where the defender is mated
    Square checker;                    // the first checker's square; there may be a second
    Bitboard undecided;                // origins of the units that have no goal
    Bitboard unplaced;                 // those, and the origins of units that are only known to move
    Bitboard captured;                 // origins of the units that are captured without moving
    Bitboard must_leave;               // origins of the units that end somewhere else
    std::array<int, 2> slack;          // each side's moves that no goal needs yet
    std::array<int, 2> victims;        // each side's units that are not placed, less the king
    std::array<int, 2> pawn_captures;  // the fewest that each side's placed pawns must make

    // The squares that must be empty for the check.
    [[nodiscard]] Bitboard check_line() const noexcept { return between(king, checker); }
};

// Each unit's goal in the partial mate being searched. They change in place, since copying them would be
// slow.
class UnitGoals {
public:
    UnitGoals(const Position& position, const Army& army, Color attacker);

    [[nodiscard]] Goal of(Square origin) const noexcept { return goals_[index(origin)]; }
    [[nodiscard]] int moves_needed(Square origin) const noexcept { return moves_needed_[index(origin)]; }
    void set(Square origin, Goal goal) noexcept {
        goals_[index(origin)] = goal;
        moves_needed_[index(origin)] = distances_.moves_needed(army_.on(origin), goal);
        if (goal.kind == Goal::Kind::placed) origins_[index(goal.square)] = origin;
    }

    // Each of these is false only if no line of play leads to the partial mate.
    [[nodiscard]] bool allow_captures(const PartialMate& mate) const noexcept;
    [[nodiscard]] bool allow_new_check(const PartialMate& mate) const noexcept;
    [[nodiscard]] bool allow_double_check(const PartialMate& mate, Square second) const noexcept;

private:
    enum class Visit : std::uint8_t { to_capture, to_uncover };

    [[nodiscard]] bool can_visit(const PartialMate& mate, Color side, Square square,
                                 Visit visit) const noexcept;
    [[nodiscard]] int moves_by_way_of(Square origin, Square square, Visit visit) const noexcept;
    [[nodiscard]] bool can_uncover_with_check(const PartialMate& mate, Square front,
                                              Square rear) const noexcept;
    [[nodiscard]] bool special_move_may_open(Bitboard lines) const noexcept;

    const Distances& distances_ = Distances::get();
    const Board& board_;
    const Army& army_;
    Color attacker_;
    bool attacker_may_castle_;
    Bitboard just_stepped_twice_;  // a pawn that may be captured en passant now
    Bitboard en_passant_victims_;  // where a defender's pawn could ever be captured en passant

    BySquare<Goal> goals_{};
    BySquare<int> moves_needed_{};
    BySquare<Square> origins_{};  // of the placed units, by their final squares
};

using SquaresByType = std::array<Bitboard, 6>;
// For each side and kind of piece, the squares on which one more would mend a flaw.
using Remedies = std::array<SquaresByType, 2>;

// A capture of the first checker, or an interposition.
struct Parry {
    Square from, to;
};

// The squares from which each kind of piece attacks this one.
[[nodiscard]] SquaresByType attacks_on(Square square, Color by, Bitboard occupied) noexcept;

// The flights of the partial mate's king, and a reply to its check, with the pieces of `board`.
[[nodiscard]] Bitboard flights_on(const Board& board, const PartialMate& mate, Color attacker) noexcept;
[[nodiscard]] std::optional<Parry> parry_on(const Board& board, const PartialMate& mate,
                                            Color attacker) noexcept;

// Mends a flaw with any piece between two squares.
[[nodiscard]] Remedies interceptions(Square one, Square other) noexcept;
[[nodiscard]] Remedies remedies_for_flight(Square flight, const PartialMate& mate, Color attacker) noexcept;
[[nodiscard]] Remedies remedies_for_parry(Parry parry, const PartialMate& mate, Color attacker) noexcept;

// Undecided units that, by staying where they are, spoil the mate that the placed ones give.
[[nodiscard]] Bitboard spoilers_of(const PartialMate& mate, const Army& army, Color attacker) noexcept;

}  // namespace matecore::detail
