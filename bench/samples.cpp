#include "samples.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/notation/pgn_game.hpp>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <random>

namespace matecore::bench {
namespace {

using Random = std::mt19937_64;

constexpr std::uint32_t moves_per_game = 42;

// What a move wins at once, less the piece if it can be taken. Purely random play is soon nothing like chess.
int gain(const Position& position, Move move) {
    constexpr std::array values{1, 3, 3, 5, 9, 0};
    if (move.kind() == MoveKind::castling) return 2;
    const PieceType mover = position.board().type_at(move.from());
    const std::optional<PieceType> captured = position.captured_by(move);
    const bool exposed = !position.board().attackers(move.to(), opponent(position.side_to_move())).empty();
    return (captured ? values[index(*captured)] : 0) - (exposed ? values[index(mover)] : 0) -
           (mover == PieceType::king ? 1 : 0);
}

// Nothing once the game is over.
std::optional<Move> choose_move(const Position& position, Random& random) {
    MoveList moves = position.legal_moves();
    if (moves.empty() || position.fullmove_number() > moves_per_game) return std::nullopt;
    // Sorted, so that the games do not depend on the generator's order.
    std::sort(moves.begin(), moves.end());
    std::pair best{INT64_MIN, moves.front()};
    for (const Move move : moves) {
        best = std::max(
            best, {std::int64_t{1000} * gain(position, move) + static_cast<int>(random() % 1000), move});
    }
    return best.second;
}

}  // namespace

void write_games(const std::filesystem::path& file, std::size_t games) {
    Random random(1);
    std::ofstream stream(file);
    for (std::size_t number = 1; number <= games; ++number) {
        PgnGame game{{{"Event", "Benchmark"}, {"Round", std::to_string(number)}}};
        Position position = game.start;
        while (const std::optional<Move> move = choose_move(position, random)) {
            game.main_line.moves.push_back({*move});
            position = position.after(*move);
        }
        stream << *to_pgn(game);
    }
}

void write_positions(const std::filesystem::path& file, std::size_t positions) {
    Random random(2);
    std::ofstream stream(file);
    std::vector<Position> games(positions / (2 * std::size_t{moves_per_game}) + 1, Position::initial());
    for (std::size_t line = 0; line < positions; ++line) {
        Position& position = games[random() % games.size()];
        const std::optional<Move> move = choose_move(position, random);
        position = move ? position.after(*move) : Position::initial();
        stream << to_fen(position) << '\n';
    }
}

void write_queens(const std::filesystem::path& file, std::size_t lines) {
    Random random(3);
    std::ofstream stream(file);
    std::array files{File::a, File::b, File::c, File::d, File::e, File::f, File::g, File::h};
    for (std::size_t line = 0; line < lines; ++line) {
        std::shuffle(files.begin(), files.end(), random);
        Setup setup;
        for (std::size_t rank = 0; rank < 8; ++rank) {
            setup.board.put(square_at(files[rank], static_cast<Rank>(rank)),
                            {Color::white, PieceType::queen});
        }
        stream << to_fen(setup) << '\n';
    }
}

void write_repeated(const std::filesystem::path& file, const std::filesystem::path& source, int times) {
    std::ofstream stream(file, std::ios::binary);
    for (int time = 0; time < times; ++time) stream << std::ifstream(source, std::ios::binary).rdbuf();
}

std::size_t count_lines(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return static_cast<std::size_t>(std::count(std::istreambuf_iterator<char>(stream), {}, '\n'));
}

}  // namespace matecore::bench
