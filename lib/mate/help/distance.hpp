// The fewest moves that a piece needs, on an empty board, to play its part in a mate.
#pragma once

#include <matecore/rules/position.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace matecore::detail {

// More than any side has moves.
inline constexpr int out_of_reach = 200;

// The fewest moves from `start` to each square on an empty board, or out_of_reach. Not for a pawn.
[[nodiscard]] BySquare<std::uint8_t> distances_from(Square start, PieceType type) noexcept;

// One piece, followed through a line of play.
struct Unit {
    Piece piece;
    Square square;
    bool has_moved = false;
    std::uint8_t castled_files = 0;  // a bit for each file on which castling could put it
};

// The pieces of a position. Each keeps its index as it moves.
struct Army {
    static constexpr std::size_t capacity = 32;

    // The position must have at most `capacity` pieces.
    explicit Army(const Position& position) noexcept;
    Army() noexcept = default;

    [[nodiscard]] const Unit& on(Square square) const noexcept { return units[index_at[index(square)]]; }
    // The move must be legal.
    void play(Move move) noexcept;

    std::array<Unit, capacity> units{};
    BySquare<std::uint8_t> index_at{};  // meaningful for occupied squares
    std::size_t size = 0;
};

// A unit after it has moved to a square.
[[nodiscard]] constexpr Unit moved_to(const Unit& unit, Square square) noexcept {
    return {unit.piece, square, true, 0};
}

// What becomes of a unit by the time of the mate.
struct Goal {
    enum class Kind : std::uint8_t {
        free,      // Anything.
        placed,    // It ends on `square` as a piece of `type`.
        away,      // It moves at least once.
        captured,  // It is captured before it moves.
    };
    // A pawn that may make this many captures is allowed any number.
    static constexpr std::uint8_t any_captures = 2;

    Kind kind = Kind::free;
    PieceType type = PieceType::pawn;
    Square square = Square::a1;
    std::uint8_t captures = any_captures;  // the most that a pawn can make on its way

    static constexpr Goal on(Square square, PieceType type, std::uint8_t captures = any_captures) noexcept {
        return {Kind::placed, type, square, captures};
    }
};

// Other pieces only ever lengthen a route, so every figure is a lower bound.
class Distances {
public:
    [[nodiscard]] static const Distances& get();

    [[nodiscard]] int moves_needed(const Unit& unit, Goal goal) const noexcept {
        switch (goal.kind) {
        case Goal::Kind::free: return 0;
        case Goal::Kind::away: return unit.has_moved || castles_for_free(unit) ? 0 : 1;
        case Goal::Kind::captured: return unit.has_moved ? out_of_reach : 0;
        case Goal::Kind::placed: break;
        }
        if (unit.piece.type == PieceType::pawn) {
            const Color color = unit.piece.color;
            return pawns_[goal.captures][index(goal.type)][index(relative_square(color, unit.square))]
                         [index(relative_square(color, goal.square))];
        }
        if (unit.piece.type != goal.type) return out_of_reach;
        const int direct = pieces_[index(goal.type)][index(unit.square)][index(goal.square)];
        return unit.castled_files == 0 ? direct : std::min(direct, by_castling(unit, goal.square));
    }

private:
    using Table = BySquare<BySquare<std::uint8_t>>;

    Distances();

    // Castling is counted as the king's move, so it costs the rook nothing.
    static bool castles_for_free(const Unit& unit) noexcept {
        return unit.castled_files != 0 && unit.piece.type == PieceType::rook;
    }
    [[nodiscard]] int by_castling(const Unit& unit, Square goal) const noexcept;
    void fill_pawn_routes(std::size_t captures, Square from);

    std::array<Table, 6> pieces_{};  // by type
    // A white pawn's, by the captures allowed and by the type that it ends as.
    std::array<std::array<Table, 5>, Goal::any_captures + 1> pawns_{};
};

}  // namespace matecore::detail
