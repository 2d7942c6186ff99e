// With a queen or a rook, or a pawn to make one, the kings meet in opposition at an edge. With minor pieces
// alone, the loser's king goes to a corner and one of its own pieces shuts it in. The weights were fitted to
// positions from games, for the fewest moves tried.
#include "mate/winnable/walk/steering.hpp"

#include "mate/help/distance.hpp"

#include <algorithm>

namespace matecore::detail::winnable {
namespace {

constexpr auto king_distance_table = [] {
    BySquare<Distances> table{};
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
    std::array<Distances, 2> table{};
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

// What every plan looks at. The checks are the squares from which the side to move would give check; it
// avoids them, because a check that is not mate drives a king off its course.
struct Scene {
    Scene(const Position& position, Color winning_side) noexcept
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
Plan winner_at_edge(const Scene& scene) noexcept {
    const Distances* target = &king_distances(scene.loser_king);
    const Bitboard open_files = ~front_span(scene.loser, scene.board.pieces(scene.loser, pawn));
    const Bitboard runners = scene.pawns & open_files;
    const Aim pawns{.goal = &promotion_distances(scene.winner),
                    .pull = scene.majors ? 16 : 35,
                    .urge = -4,
                    .capture = 15,
                    .seek = {open_files, 18}};
    const auto minor = [target](Bitboard checks) {
        return Aim{.goal = target, .pull = 1, .urge = -8, .capture = 20, .shun = {checks, -55}};
    };
    const Aim rooks{.goal = target,
                    .pull = 5,
                    .urge = -2,
                    .capture = 17,
                    .shun = {scene.rook_checks | king_attacks(scene.loser_king), -55}};
    const Aim queens{.goal = target,
                     .pull = 20,
                     .urge = 11,
                     .capture = 40,
                     .seek = {scene.knight_checks, 16},
                     .shun = {scene.rook_checks | scene.bishop_checks, -145}};
    const Aim kings{
        .goal = &king_distances(from_nearest_edge(scene.loser_king, 2)), .pull = 30, .capture = 18};
    // A pawn that has an enemy pawn ahead of it should wait while another can run.
    const Bitboard dead_ends = runners ? (scene.pawns & ~runners).shifted(forward(scene.winner)) : Bitboard();
    return {.aims = {pawns, minor(scene.knight_checks), minor(scene.bishop_checks), rooks, queens, kings},
            .promotion = {0, never, never, 90, 100},
            .spare = {dead_ends, -45}};
}

// The loser walks to the edge, keeps its pieces away from its king, and offers them to the winner's pawns.
Plan loser_at_edge(const Scene& scene) noexcept {
    const Bitboard bait = pawn_attacks(scene.winner, scene.pawns);
    const Bitboard pawn_paths = scene.majors ? Bitboard() : front_span(scene.winner, scene.pawns);
    const auto piece = [&](Bitboard checks) {
        return Aim{.goal = &king_distances(scene.loser_king),
                   .pull = -2,
                   .urge = -17,
                   .capture = -25,
                   .seek = {bait, 45},
                   .shun = {checks | pawn_paths, -70}};
    };
    const Aim pawns{.goal = &promotion_distances(scene.loser), .pull = -8, .urge = -13, .seek = {bait, 35}};
    const Aim kings{.goal = &king_distances(from_nearest_edge(scene.winner_king, 0)),
                    .pull = 12,
                    .capture = -35,
                    .seek = {end_ranks | side_files, 45},
                    .shun = {pawn_paths, -18}};
    const Bitboard needed = scene.majors ? scene.majors : scene.pawns;
    return {.aims = {pawns, piece(scene.knight_checks), piece(scene.bishop_checks), piece(scene.rook_checks),
                     piece(scene.rook_checks | scene.bishop_checks), kings},
            .promotion = {0, -10, -30, never, never},
            .spare = {needed, needed.has_several() ? -60 : never}};
}

// The mate in a corner. For a1, the winner's king stands on b3 and a piece of the loser's on b1; a knight
// mates from c2, or a bishop on the long diagonal.
struct Corner {
    // The nearest corner that the winner's bishops, if any, can attack.
    explicit Corner(const Scene& scene) noexcept {
        const Bitboard bishops = scene.board.pieces(scene.winner, bishop);
        Bitboard corners = end_ranks & side_files;
        for (const Bitboard shade : {light_squares, dark_squares}) {
            if (bishops && (bishops & shade).empty()) corners &= ~shade;
        }
        const auto distance = [&scene](Square corner) {
            return king_distances(corner)[index(scene.winner_king)] +
                   king_distances(corner)[index(scene.loser_king)];
        };
        square = corners.first();
        for (const Square corner : corners) {
            if (distance(corner) < distance(square)) square = corner;
        }
        // The piece on b1 must be unable to capture the checker or to step in between.
        const Bitboard other_shade = light_squares.contains(square) ? dark_squares : light_squares;
        blockers = scene.board.pieces(scene.loser, knight);
        if (!blockers) {
            blockers = bishops ? scene.board.pieces(scene.loser, bishop) & other_shade
                               : scene.board.pieces(scene.loser, rook);
        }
    }

    // The square that is to this corner as `near_a1` is to a1.
    [[nodiscard]] Square reflect(Square near_a1) const noexcept {
        return static_cast<Square>(index(near_a1) ^ index(square));
    }

    Square square;
    Bitboard blockers;
};

// The winner takes up its posts without barring the king's way, and captures all but a blocker.
Plan winner_in_corner(const Scene& scene, const Corner& corner) noexcept {
    const Square post = corner.reflect(Square::c2);
    const Bitboard near_king = king_attacks(scene.loser_king);
    const Bitboard approach =
        scene.loser_king == corner.square
            ? Bitboard()
            : king_attacks(corner.square) | corner.square | post | corner.reflect(Square::c1);
    const Aim knights{.goal = &knight_distances(post),
                      .pull = 16,
                      .urge = -2,
                      .capture = 11,
                      .seek = {knight_attacks(post), 70},
                      .shun = {scene.knight_checks | near_king | post, -55}};
    const Aim bishops{.goal = &king_distances(corner.square),
                      .pull = 7,
                      .capture = 15,
                      .shun = {scene.bishop_checks | near_king | bishop_rays(corner.square), -165}};
    const Aim kings{.goal = &king_distances(corner.reflect(Square::b3)),
                    .pull = 16,
                    .capture = 30,
                    .shun = {approach, -70}};
    const Bitboard pieces = scene.board.pieces(scene.loser) ^ scene.loser_king;
    const Bitboard needed = corner.blockers ? corner.blockers : scene.board.pieces(scene.loser, pawn);
    return {.aims = {bishops, knights, bishops, bishops, bishops, kings},
            .spare = {pieces.has_several() ? needed : pieces, needed.has_several() ? -20 : never}};
}

// The loser brings up a blocker, promoting to a knight if it has none, and offers its other pieces to
// the winner's king.
Plan loser_in_corner(const Scene& scene, const Corner& corner) noexcept {
    const Square post = corner.reflect(Square::b1);
    const auto piece = [&](PieceType type, Bitboard checks) {
        if (corner.blockers & scene.board.pieces(type)) {
            const Bitboard one_move = attacks({scene.loser, type}, post, Bitboard());
            if (type == knight) {
                return Aim{.goal = &knight_distances(post),
                           .pull = 85,
                           .urge = -13,
                           .seek = {post, 30},
                           .shun = {checks, -15}};
            }
            return Aim{.goal = &king_distances(post),
                       .pull = 7,
                       .urge = -2,
                       .seek = {one_move | post, 35},
                       .shun = {checks, -30}};
        }
        return Aim{.goal = &king_distances(corner.square),
                   .pull = 6,
                   .urge = -1,
                   .seek = {king_attacks(scene.winner_king), 13},
                   .shun = {checks, -8}};
    };
    const Aim pawns{.goal = &promotion_distances(scene.loser), .pull = corner.blockers ? 0 : 40, .urge = -1};
    const Aim kings{
        .goal = &king_distances(corner.square), .pull = 120, .urge = -6, .seek = {corner.square, 18}};
    return {.aims = {pawns, piece(knight, scene.knight_checks), piece(bishop, scene.bishop_checks),
                     piece(rook, scene.rook_checks), piece(queen, scene.rook_checks | scene.bishop_checks),
                     kings},
            .promotion = {0, 100, 0, never, never},
            .spare = {scene.board.pieces(scene.winner), 3 * never}};
}

}  // namespace

const Distances& king_distances(Square to) noexcept {
    return king_distance_table[index(to)];
}

const Distances& knight_distances(Square to) noexcept {
    static const auto table = [] {
        BySquare<Distances> all{};
        for (const Square square : all_squares)
            all[index(square)] = distances_from(square, PieceType::knight);
        return all;
    }();
    return table[index(to)];
}

const Distances& promotion_distances(Color side) noexcept {
    return promotion_distance_table[index(side)];
}

Plan make_plan(const Position& position, Color winner) noexcept {
    const Scene scene(position, winner);
    const bool winner_moves = position.side_to_move() == winner;
    if (scene.majors | scene.pawns) return winner_moves ? winner_at_edge(scene) : loser_at_edge(scene);
    const Corner corner(scene);
    return winner_moves ? winner_in_corner(scene, corner) : loser_in_corner(scene, corner);
}

}  // namespace matecore::detail::winnable
