#include "support/positions.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matecore::test {
namespace {

template <class T>
T value_of(const Result<T>& result, std::string_view text) {
    if (!result) FAIL(text << ": " << result.error().message());
    return *result;
}

Square random_square(Random& random) {
    return static_cast<Square>(below(random, 64));
}

void scatter_men(Random& random, Board& board) {
    for (std::size_t left = 2 + below(random, 28); left > 0; --left) {
        const Square square = random_square(random);
        const auto type = static_cast<PieceType>(below(random, 3) == 0 ? 0 : below(random, 5));
        if (type == PieceType::pawn && end_ranks.contains(square)) continue;
        board.put(square, {all_colors[below(random, 2)], type});
    }
}

void add_double_push(Random& random, Setup& setup) {
    const Color pusher = opponent(setup.side_to_move);
    const Square passed = square_at(static_cast<File>(below(random, 8)), relative_rank(pusher, Rank::third));
    setup.en_passant = passed;
    setup.board.remove(Bitboard(passed) | (passed - forward(pusher)));
    setup.board.put(passed + forward(pusher), {pusher, PieceType::pawn});
    for (const Square capturer : pawn_attacks(pusher, passed)) {
        if (below(random, 2) == 0) setup.board.put(capturer, {setup.side_to_move, PieceType::pawn});
    }
}

void add_king(Random& random, Setup& setup, Color side) {
    Square king = random_square(random);
    if (below(random, 3) == 0) {
        const bool standard = setup.variant == Variant::standard;
        const auto at_home = [&](File usual) {
            return square_at(standard ? usual : file_of(random_square(random)),
                             relative_rank(side, Rank::first));
        };
        king = at_home(File::e);
        for (const Square rook : {at_home(File::a), at_home(File::h)}) {
            setup.board.put(rook, {side, PieceType::rook});
            setup.castling_rooks |= rook;
        }
    }
    setup.board.put(king, {side, PieceType::king});
}

}  // namespace

Position position_of(std::string_view fen, Variant variant) {
    return value_of(parse_fen(fen, variant), fen);
}

Setup setup_of(std::string_view fen) {
    return value_of(parse_setup(fen), fen);
}

Move move_of(const Position& position, std::string_view uci) {
    return value_of(parse_uci(position, uci), uci);
}

Position end_of(Position position, const std::vector<Move>& line) {
    for (const Move move : line) {
        REQUIRE(position.is_legal(move));
        position = position.after(move);
    }
    return position;
}

Bitboard squares_of(std::string_view names) {
    Bitboard squares;
    for (std::size_t at = 0; at < names.size(); at += 3) squares |= parse_square(names.substr(at, 2)).value();
    return squares;
}

std::string sorted_uci(const Position& position, const MoveList& moves) {
    std::vector<std::string> texts;
    for (const Move move : moves) texts.push_back(to_uci(position, move));
    std::sort(texts.begin(), texts.end());
    return fmt::format("{}", fmt::join(texts, " "));
}

std::vector<Position> random_game(Random& random, const Position& start, std::size_t most_plies) {
    std::vector<Position> game{start};
    while (game.size() <= most_plies) {
        const MoveList moves = game.back().legal_moves();
        if (moves.empty()) break;
        game.push_back(game.back().after(moves[below(random, moves.size())]));
    }
    return game;
}

Position random_position(Random& random) {
    for (;;) {
        Setup setup;
        setup.side_to_move = all_colors[below(random, 2)];
        setup.variant = below(random, 3) == 0 ? Variant::chess960 : Variant::standard;
        scatter_men(random, setup.board);
        if (below(random, 3) == 0) add_double_push(random, setup);
        for (const Color side : all_colors) add_king(random, setup, side);
        repair(setup);
        if (const auto position = Position::from(setup)) return *position;
    }
}

std::vector<Position> sample_positions(std::size_t count, unsigned seed) {
    Random random(seed);
    std::vector<Position> positions;
    while (positions.size() < count / 2) {
        const std::vector<Position> game = random_game(random, Position::initial(), 160);
        positions.insert(positions.end(), game.begin(), game.end());
    }
    positions.resize(count / 2, Position::initial());
    while (positions.size() < count) positions.push_back(random_position(random));
    return positions;
}

std::string describe(const Position& position) {
    return to_fen(position.setup());
}

std::string describe(Bitboard squares) {
    std::string names;
    for (const Square square : squares) names += to_string(square) + ' ';
    return "{ " + names + "}";
}

std::string describe(Move move) {
    return fmt::format("{}{} ({:#06x})", to_string(move.from()), to_string(move.to()), move.bits());
}

}  // namespace matecore::test
