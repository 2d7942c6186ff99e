#include <matecore/rules/position.hpp>

#include "rules/access.hpp"

#include <fmt/format.h>

namespace matecore {
namespace {

constexpr int start_count = 960;

using BackRank = std::array<PieceType, 8>;

// The number is read as four digits of mixed radix, each of which chooses among the squares still free.
BackRank back_rank(int number) noexcept {
    BackRank pieces{};
    Bitboard free(Rank::first);
    const auto put = [&](PieceType type, Bitboard among, int skipped) {
        Bitboard squares = free & among;
        for (; skipped > 0; --skipped) squares ^= squares.first();
        pieces[index(squares.first())] = type;
        free ^= squares.first();
    };
    put(PieceType::bishop, light_squares, number % 4);
    put(PieceType::bishop, dark_squares, number / 4 % 4);
    put(PieceType::queen, all_squares, number / 16 % 6);

    // The ten pairs among five squares. The second knight counts without the square of the first.
    constexpr std::array<std::array<int, 2>, 10> knights{
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}, {3, 3}}};
    for (const int skipped : knights[static_cast<std::size_t>(number / 96)])
        put(PieceType::knight, all_squares, skipped);
    for (const PieceType type : {PieceType::rook, PieceType::king, PieceType::rook})
        put(type, all_squares, 0);
    return pieces;
}

}  // namespace

Result<Position> chess960_start(int number) {
    if (number < 0 || number >= start_count) {
        return Error(ErrorCode::invalid_argument,
                     fmt::format("the Chess960 number is {}, expected 0 to {}", number, start_count - 1));
    }
    Setup setup;
    setup.board = Board::with_back_rank(back_rank(number));
    setup.castling_rooks = setup.board.pieces(PieceType::rook);
    setup.variant = Variant::chess960;
    return detail::Access::position_of_playable(setup);
}

std::optional<int> chess960_number(const Board& board) noexcept {
    if (board.occupied() != Board::initial().occupied()) return std::nullopt;
    BackRank pieces{};
    for (const Square square : Bitboard(Rank::first)) pieces[index(square)] = board.type_at(square);
    if (board != Board::with_back_rank(pieces)) return std::nullopt;
    for (int number = 0; number < start_count; ++number) {
        if (back_rank(number) == pieces) return number;
    }
    return std::nullopt;
}

}  // namespace matecore
