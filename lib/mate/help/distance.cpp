#include "mate/help/distance.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

int white_pawn_distance(Square from, Square to, std::size_t max_captures) {
    const int ranks = static_cast<int>(rank_of(to)) - static_cast<int>(rank_of(from));
    const int captures = files_apart(from, to);
    if (captures > ranks || (max_captures < Goal::any_captures && captures > static_cast<int>(max_captures)))
        return out_of_reach;
    const bool double_step = rank_of(from) == Rank::second && ranks - 2 >= captures;
    return double_step ? ranks - 1 : ranks;
}

}  // namespace

BySquare<std::uint8_t> distances_from(Square start, PieceType type) noexcept {
    BySquare<std::uint8_t> distances{};
    distances.fill(out_of_reach);
    Bitboard seen = start;
    Bitboard frontier = start;
    for (std::uint8_t moves = 0; frontier; ++moves) {
        Bitboard next;
        for (const Square square : frontier) {
            distances[index(square)] = moves;
            next |= attacks({Color::white, type}, square, {});
        }
        frontier = next & ~seen;
        seen |= next;
    }
    return distances;
}

Army::Army(const Position& position) noexcept {
    const Board& board = position.board();
    for (const Color color : all_colors) {
        for (const Square square : board.pieces(color)) {
            index_at[index(square)] = static_cast<std::uint8_t>(size);
            units[size++] = {{color, board.type_at(square)}, square};
        }
        for (const Square rook : position.castling_rooks() & board.pieces(color)) {
            const Move castling = Move::castling(position.king(color), rook);
            const auto allow = [this](Square from, Square to) {
                units[index_at[index(from)]].castled_files |=
                    static_cast<std::uint8_t>(1U << index(file_of(to)));
            };
            allow(castling.from(), castled_king_square(castling));
            allow(rook, castled_rook_square(castling));
        }
    }
}

void Army::play(Move move) noexcept {
    const auto put = [this](std::uint8_t unit, Square square) {
        units[unit] = moved_to(units[unit], square);
        index_at[index(square)] = unit;
    };
    const std::uint8_t mover = index_at[index(move.from())];
    if (move.kind() == MoveKind::castling) {
        put(index_at[index(move.to())], castled_rook_square(move));
        put(mover, castled_king_square(move));
    } else {
        put(mover, move.to());
        units[mover].piece.type = move.promoted_to().value_or(units[mover].piece.type);
    }
}

const Distances& Distances::get() {
    static const Distances distances;
    return distances;
}

Distances::Distances() {
    for (const Square from : all_squares) {
        for (const PieceType type : all_piece_types)
            pieces_[index(type)][index(from)] = distances_from(from, type);
    }
    for (std::size_t captures = 0; captures < pawns_.size(); ++captures) {
        for (const Square from : ~end_ranks) fill_pawn_routes(captures, from);
    }
}

void Distances::fill_pawn_routes(std::size_t captures, Square from) {
    for (Table& table : pawns_[captures]) table[index(from)].fill(out_of_reach);
    for (const Square to : ~end_ranks) {
        pawns_[captures][index(PieceType::pawn)][index(from)][index(to)] =
            static_cast<std::uint8_t>(white_pawn_distance(from, to, captures));
    }
    for (const Square promotion : Bitboard(Rank::eighth)) {
        const int steps = white_pawn_distance(from, promotion, captures);
        if (steps == out_of_reach) continue;
        for (const PieceType type : promotion_types) {
            const BySquare<std::uint8_t> onward = pieces_[index(type)][index(promotion)];
            BySquare<std::uint8_t>& best = pawns_[captures][index(type)][index(from)];
            for (std::size_t to = 0; to < best.size(); ++to)
                best[to] = std::min(best[to], static_cast<std::uint8_t>(steps + onward[to]));
        }
    }
}

int Distances::by_castling(const Unit& unit, Square goal) const noexcept {
    int fewest = out_of_reach;
    for (const Square file : Bitboard(std::uint64_t{unit.castled_files})) {
        const Square castled = square_at(file_of(file), rank_of(unit.square));
        fewest = std::min<int>(fewest, pieces_[index(unit.piece.type)][index(castled)][index(goal)]);
    }
    return castles_for_free(unit) ? fewest : fewest + 1;
}

}  // namespace matecore::detail
