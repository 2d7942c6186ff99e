// With a queen or a rook, or a pawn to make one, the kings meet in opposition at an edge. With minor pieces
// alone, the loser's king goes to a corner and one of its own pieces shuts it in. The weights were fitted to
// positions from games, for the fewest moves tried.
#include "mate/winnable/walk/steering.hpp"

#include "mate/help/distance.hpp"

#include <algorithm>

namespace matecore::detail::winnable {
namespace {

constexpr auto king_distance_table = [] {
    BySquare<SquareDistances> table{};
    for (const Square to : all_squares) {
        for (const Square from : all_squares) {
            table[index(to)][index(from)] =
                static_cast<std::uint8_t>(chebyshev_distance(from, to) + manhattan_distance(from, to));
        }
    }
    return table;
}();

constexpr auto promotion_distance_table = [] {
    constexpr std::array<std::uint8_t, 8> by_rank{28, 27, 25, 22, 18, 13, 7, 0};
    std::array<SquareDistances, 2> table{};
    for (std::size_t square = 0; square < 64; ++square) {
        table[index(Color::white)][square] = by_rank[square / 8];
        table[index(Color::black)][square] = by_rank[7 - square / 8];
    }
    return table;
}();

using enum PieceType;

constexpr int never = -300;
constexpr Bitboard side_files = Bitboard(File::a) | Bitboard(File::h);

// The square `depth` steps in from the edge that is nearest to this one.
Square from_nearest_edge(Square square, std::size_t depth) noexcept {
    std::size_t file = index(file_of(square));
    std::size_t rank = index(rank_of(square));
    std::size_t& nearer = std::min(file, 7 - file) < std::min(rank, 7 - rank) ? file : rank;
    nearer = nearer < 4 ? depth : 7 - depth;
    return static_cast<Square>((8 * rank + file) & 63U);
}

// The squares in front of these pawns, to the end of the board.
Bitboard front_span(Color side, Bitboard pawns) noexcept {
    std::uint64_t span = pawns.shifted(forward(side)).bits();
    for (const unsigned shift : {8U, 16U, 32U}) span |= side == Color::white ? span << shift : span >> shift;
    return Bitboard(span);
}

// What all the rules look at. The checks are the squares from which the side to move would give check; it
// avoids them, because a check that is not mate drives a king off its course.
struct Features {
    Features(const Position& position, Color winning_side) noexcept
        : board(position.board()), winner(winning_side), loser(opponent(winner)),
          winner_king(position.king(winner)), loser_king(position.king(loser)),
          enemy_king(position.king(opponent(position.side_to_move()))),
          knight_checks(knight_attacks(enemy_king)),
          bishop_checks(bishop_attacks(enemy_king, board.occupied())),
          rook_checks(rook_attacks(enemy_king, board.occupied())), pawns(board.pieces(winner, pawn)),
          majors(board.pieces(winner) & board.straight_sliders()) {}

    const Board& board;
    Color winner, loser;
    Square winner_king, loser_king, enemy_king;
    Bitboard knight_checks, bishop_checks, rook_checks;
    Bitboard pawns, majors;  // The winner's.
};

// The winner promotes if it must, closes in, and clears away defenders.
Steering winner_at_edge(const Features& features) noexcept {
    const SquareDistances* target = &king_distances(features.loser_king);
    const Bitboard open_files = ~front_span(features.loser, features.board.pieces(features.loser, pawn));
    const Bitboard free_pawns = features.pawns & open_files;
    const PieceWeights pawns{.goal = &promotion_distances(features.winner),
                             .distance_weight = features.majors ? 16 : 35,
                             .move_bonus = -4,
                             .capture_bonus = 15,
                             .preferred = {open_files, 18}};
    const auto minor = [target](Bitboard checks) {
        return PieceWeights{.goal = target,
                            .distance_weight = 1,
                            .move_bonus = -8,
                            .capture_bonus = 20,
                            .avoided = {checks, -55}};
    };
    const PieceWeights rooks{.goal = target,
                             .distance_weight = 5,
                             .move_bonus = -2,
                             .capture_bonus = 17,
                             .avoided = {features.rook_checks | king_attacks(features.loser_king), -55}};
    const PieceWeights queens{.goal = target,
                              .distance_weight = 20,
                              .move_bonus = 11,
                              .capture_bonus = 40,
                              .preferred = {features.knight_checks, 16},
                              .avoided = {features.rook_checks | features.bishop_checks, -145}};
    const PieceWeights kings{.goal = &king_distances(from_nearest_edge(features.loser_king, 2)),
                             .distance_weight = 30,
                             .capture_bonus = 18};
    // A pawn that has an enemy pawn ahead of it should wait while another can run.
    const Bitboard dead_ends =
        free_pawns ? (features.pawns & ~free_pawns).shifted(forward(features.winner)) : Bitboard();
    return {
        .pieces = {pawns, minor(features.knight_checks), minor(features.bishop_checks), rooks, queens, kings},
        .promotion = {0, never, never, 90, 100},
        .needed = {dead_ends, -45}};
}

// The loser walks to the edge, keeps its pieces away from its king, and offers them to the winner's pawns.
Steering loser_at_edge(const Features& features) noexcept {
    const Bitboard offered = pawn_attacks(features.winner, features.pawns);
    const Bitboard pawn_paths = features.majors ? Bitboard() : front_span(features.winner, features.pawns);
    const auto piece = [&](Bitboard checks) {
        return PieceWeights{.goal = &king_distances(features.loser_king),
                            .distance_weight = -2,
                            .move_bonus = -17,
                            .capture_bonus = -25,
                            .preferred = {offered, 45},
                            .avoided = {checks | pawn_paths, -70}};
    };
    const PieceWeights pawns{.goal = &promotion_distances(features.loser),
                             .distance_weight = -8,
                             .move_bonus = -13,
                             .preferred = {offered, 35}};
    const PieceWeights kings{.goal = &king_distances(from_nearest_edge(features.winner_king, 0)),
                             .distance_weight = 12,
                             .capture_bonus = -35,
                             .preferred = {end_ranks | side_files, 45},
                             .avoided = {pawn_paths, -18}};
    const Bitboard needed = features.majors ? features.majors : features.pawns;
    return {.pieces = {pawns, piece(features.knight_checks), piece(features.bishop_checks),
                       piece(features.rook_checks), piece(features.rook_checks | features.bishop_checks),
                       kings},
            .promotion = {0, -10, -30, never, never},
            .needed = {needed, needed.has_several() ? -60 : never}};
}

// The mate in a corner. For a1, the winner's king stands on b3 and a piece of the loser's on b1; a knight
// mates from c2, or a bishop on the long diagonal.
struct Corner {
    // The nearest corner that the winner's bishops, if any, can attack.
    explicit Corner(const Features& features) noexcept {
        const Bitboard bishops = features.board.pieces(features.winner, bishop);
        Bitboard corners = end_ranks & side_files;
        for (const Bitboard shade : {light_squares, dark_squares}) {
            if (bishops && (bishops & shade).empty()) corners &= ~shade;
        }
        const auto distance = [&features](Square corner) {
            return king_distances(corner)[index(features.winner_king)] +
                   king_distances(corner)[index(features.loser_king)];
        };
        square = corners.first();
        for (const Square corner : corners) {
            if (distance(corner) < distance(square)) square = corner;
        }
        // The piece on b1 must be unable to capture the checker or to step in between.
        const Bitboard other_shade = light_squares.contains(square) ? dark_squares : light_squares;
        blockers = features.board.pieces(features.loser, knight);
        if (!blockers) {
            blockers = bishops ? features.board.pieces(features.loser, bishop) & other_shade
                               : features.board.pieces(features.loser, rook);
        }
    }

    // The square that is to this corner as `near_a1` is to a1.
    [[nodiscard]] Square reflect(Square near_a1) const noexcept {
        return static_cast<Square>(index(near_a1) ^ index(square));
    }

    Square square;
    Bitboard blockers;
};

// The winner brings its pieces into place without barring the king's way, and captures all but a blocker.
Steering winner_in_corner(const Features& features, const Corner& corner) noexcept {
    const Square target = corner.reflect(Square::c2);
    const Bitboard near_king = king_attacks(features.loser_king);
    const Bitboard approach =
        features.loser_king == corner.square
            ? Bitboard()
            : king_attacks(corner.square) | corner.square | target | corner.reflect(Square::c1);
    const PieceWeights knights{.goal = &knight_distances(target),
                               .distance_weight = 16,
                               .move_bonus = -2,
                               .capture_bonus = 11,
                               .preferred = {knight_attacks(target), 70},
                               .avoided = {features.knight_checks | near_king | target, -55}};
    const PieceWeights bishops{
        .goal = &king_distances(corner.square),
        .distance_weight = 7,
        .capture_bonus = 15,
        .avoided = {features.bishop_checks | near_king | bishop_rays(corner.square), -165}};
    const PieceWeights kings{.goal = &king_distances(corner.reflect(Square::b3)),
                             .distance_weight = 16,
                             .capture_bonus = 30,
                             .avoided = {approach, -70}};
    const Bitboard pieces = features.board.pieces(features.loser) ^ features.loser_king;
    const Bitboard needed = corner.blockers ? corner.blockers : features.board.pieces(features.loser, pawn);
    return {.pieces = {bishops, knights, bishops, bishops, bishops, kings},
            .needed = {pieces.has_several() ? needed : pieces, needed.has_several() ? -20 : never}};
}

// The loser brings up a blocker, promoting to a knight if it has none, and offers its other pieces to
// the winner's king.
Steering loser_in_corner(const Features& features, const Corner& corner) noexcept {
    const Square target = corner.reflect(Square::b1);
    const auto piece = [&](PieceType type, Bitboard checks) {
        if (corner.blockers & features.board.pieces(type)) {
            const Bitboard one_move = attacks({features.loser, type}, target, Bitboard());
            if (type == knight) {
                return PieceWeights{.goal = &knight_distances(target),
                                    .distance_weight = 85,
                                    .move_bonus = -13,
                                    .preferred = {target, 30},
                                    .avoided = {checks, -15}};
            }
            return PieceWeights{.goal = &king_distances(target),
                                .distance_weight = 7,
                                .move_bonus = -2,
                                .preferred = {one_move | target, 35},
                                .avoided = {checks, -30}};
        }
        return PieceWeights{.goal = &king_distances(corner.square),
                            .distance_weight = 6,
                            .move_bonus = -1,
                            .preferred = {king_attacks(features.winner_king), 13},
                            .avoided = {checks, -8}};
    };
    const PieceWeights pawns{.goal = &promotion_distances(features.loser),
                             .distance_weight = corner.blockers ? 0 : 40,
                             .move_bonus = -1};
    const PieceWeights kings{.goal = &king_distances(corner.square),
                             .distance_weight = 120,
                             .move_bonus = -6,
                             .preferred = {corner.square, 18}};
    return {.pieces = {pawns, piece(knight, features.knight_checks), piece(bishop, features.bishop_checks),
                       piece(rook, features.rook_checks),
                       piece(queen, features.rook_checks | features.bishop_checks), kings},
            .promotion = {0, 100, 0, never, never},
            .needed = {features.board.pieces(features.winner), 3 * never}};
}

}  // namespace

const SquareDistances& king_distances(Square to) noexcept {
    return king_distance_table[index(to)];
}

const SquareDistances& knight_distances(Square to) noexcept {
    static const auto table = [] {
        BySquare<SquareDistances> all{};
        for (const Square square : all_squares)
            all[index(square)] = distances_from(square, PieceType::knight);
        return all;
    }();
    return table[index(to)];
}

const SquareDistances& promotion_distances(Color side) noexcept {
    return promotion_distance_table[index(side)];
}

Steering steering_for(const Position& position, Color winner) noexcept {
    const Features features(position, winner);
    const bool winner_moves = position.side_to_move() == winner;
    if (features.majors | features.pawns)
        return winner_moves ? winner_at_edge(features) : loser_at_edge(features);
    const Corner corner(features);
    return winner_moves ? winner_in_corner(features, corner) : loser_in_corner(features, corner);
}

}  // namespace matecore::detail::winnable
