// Games as Lichess writes them, with their clocks, their packed positions, and games scanned for forced
// mates.
#include <matecore/input/pgn_file.hpp>
#include <matecore/notation/binary.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "common/output/console.hpp"
#include "process.hpp"
#include "runners.hpp"
#include "samples.hpp"

#include <fstream>
#include <random>

#include <fmt/format.h>

namespace matecore::bench {
namespace {

// Copies games with a clock after each move, and returns the totals that a reader of the copy must print.
std::string add_clocks(const std::string& from, const std::string& to) {
    std::mt19937_64 random(4);
    std::ofstream stream(to);
    std::uint64_t count = 0;
    std::uint64_t total_seconds = 0;
    for (PgnReader reader = open_pgn(from).value(); reader.next_game();) {
        PgnGame game = reader.game();
        for (PgnMove& step : game.main_line.moves) {
            const std::uint64_t seconds = random() % 600;
            step.comments.push_back(fmt::format("[%clk 0:{:02}:{:02}]", seconds / 60, seconds % 60));
            total_seconds += seconds;
            ++count;
        }
        stream << to_pgn(game, {.line_width = 0}).value();
    }
    return fmt::format("{} clocks, {} ms", count, 1000 * total_seconds);
}

struct ClockedGames {
    std::string file;
    std::string totals;  // not known for the user's file
};

ClockedGames clocked_games(const Settings& settings) {
    if (!settings.games.empty()) return {settings.games, ""};
    const std::string plain = (settings.scratch / "plain.pgn").string();
    write_games(plain, 20'000);
    const std::string file = (settings.scratch / "clocks.pgn").string();
    return {file, add_clocks(plain, file)};
}

// What bench-openings must print. It is found from the games' trees, which are read whole.
std::string opening_totals(const std::string& file) {
    std::uint64_t plies = 0;
    std::uint64_t captures = 0;
    std::uint64_t origins = 0;
    for (PgnReader reader = open_pgn(file).value(); reader.next_game();) {
        const PgnGame game = reader.game();
        Position position = game.start;
        const std::uint64_t last = plies + 20;
        for (const PgnMove& step : game.main_line.moves) {
            if (plies < last && step.comments != std::vector<std::string>{"book"}) {
                ++plies;
                origins += index(step.move.from());
                if (position.is_capture(step.move)) ++captures;
            }
            position = position.after_move_or_pass(step.move);
        }
    }
    return fmt::format("{} plies, {} captures, {} as the sum of origins", plies, captures, origins);
}

// Makes each runner, a peer too, print this answer.
void expect_of_all(Runners& runners, const std::string& answer) {
    for (Runner& runner : runners) runner.jobs.front().expected = answer;
}

// The FEN in each line of a program's output that reports a mate: the field `fen_field`, counted from 0.
std::vector<std::string> fens_with_mate(const Words& words, std::size_t fen_field,
                                        const std::filesystem::path& output) {
    run_process(words, "/dev/null", output.string());
    std::vector<std::string> fens;
    std::ifstream stream(output);
    for (std::string line; std::getline(stream, line);) {
        if (line.find("\t#") == std::string::npos) continue;
        for (std::size_t field = 0; field < fen_field; ++field) line.erase(0, line.find('\t') + 1);
        fens.push_back(line.substr(0, line.find('\t')));
    }
    return fens;
}

Runners scan_runners(const Settings& settings, int max_length) {
    const std::string games =
        settings.games.empty() ? (settings.scratch / "scan.pgn").string() : settings.games;
    if (settings.games.empty()) write_games(games, max_length == 2 ? 1000 : 200);
    const std::string fens = (settings.scratch / "scan.fen").string();
    run_process({ours("matecore"), "positions", games}, "/dev/null", fens);
    const auto positions = static_cast<double>(count_lines(fens));

    const std::string bound = std::to_string(max_length);
    const auto mate_solve = [&](const std::string& mode, const std::string& threads,
                                const std::string& file) {
        return Words{ours("mate-solve"), mode, "--max", bound, "-j", threads, file};
    };
    const Words solve = mate_solve("--with-input", "1", fens);
    const std::filesystem::path output = settings.scratch / "scan.out";
    const std::vector<std::string> mates = fens_with_mate(solve, 0, output);
    if (mates.empty() || mates != fens_with_mate(mate_solve("--scan", "1", games), 2, output))
        app::fail("the scan found no mate, or other mates than the solver");

    Runners runners{{"mate-solve --max " + bound + " -j 1, FEN lines", "positions", {{solve, positions}}}};
    for (const std::string threads : {"1", "2"}) {
        runners.push_back({fmt::format("mate-solve --scan --max {} -j {}", bound, threads),
                           "positions",
                           {{mate_solve("--scan", threads, games), positions, mates.back()}}});
    }
    add_file_peers(runners, settings, "scan-" + bound, fens, positions);
    return runners;
}

}  // namespace

std::vector<Runner> clocks(const Settings& settings) {
    const ClockedGames games = clocked_games(settings);
    const std::string& file = games.file;
    const auto bytes = static_cast<double>(std::filesystem::file_size(file));
    const auto runner = [&](std::string name, std::vector<std::string> words) {
        return Runner{std::move(name),
                      "bytes",
                      {{.words = std::move(words), .amount = bytes, .expected = games.totals, .repeats = 3}}};
    };
    std::vector<Runner> runners{
        {"pgn-extract -s -r", "bytes", {{{yardstick("pgn-extract"), "-s", "-r", file}, bytes}}},
        runner("commented_main_line()", {ours("bench-clocks"), file}),
        runner("the same, and pack()", {ours("bench-clocks"), file, "/dev/null"}),
        runner("next_event()", {ours("bench-clock-events"), file})};
    add_file_peers(runners, settings, "clocks", file, bytes);
    return runners;
}

Runners openings(const Settings& settings) {
    const std::string file = clocked_games(settings).file;
    const auto bytes = static_cast<double>(std::filesystem::file_size(file));
    Runners runners{{"commented_main_line(), 20 plies", "bytes", {{{ours("bench-openings"), file}, bytes}}}};
    add_file_peers(runners, settings, "openings", file, bytes);
    expect_of_all(runners, opening_totals(file));
    runners.insert(runners.begin(),
                   {"commented_main_line(), every ply", "bytes", {{{ours("bench-clocks"), file}, bytes}}});
    return runners;
}

Runners unpacking(const Settings& settings) {
    const std::string fens =
        settings.positions.empty() ? (settings.scratch / "unpack.fen").string() : settings.positions;
    if (settings.positions.empty()) write_positions(fens, 1'000'000);
    const std::string file = (settings.scratch / "positions.bin").string();
    std::ifstream lines(fens);
    std::ofstream stream(file, std::ios::binary);
    std::uint64_t count = 0;
    std::uint64_t pawns = 0;
    std::uint64_t kings = 0;
    for (std::string line; std::getline(lines, line);) {
        const Result<Position> position = parse_fen(line);
        if (!position || position->variant() != Variant::standard) continue;
        const Result<PackedPosition> packed = pack(*position);
        if (!packed) continue;
        stream.write(reinterpret_cast<const char*>(packed->data()), std::ssize(*packed));
        ++count;
        pawns += position->board().pieces(PieceType::pawn).bits();
        kings += index(position->king(position->side_to_move()));
    }

    const auto positions = static_cast<double>(count);
    Runners runners{{"unpack()", "positions", {{{ours("bench-unpack"), file}, positions}}}};
    add_file_peers(runners, settings, "unpack", file, positions);
    expect_of_all(runners, fmt::format("{} positions, {} {}", count, pawns, kings));
    return runners;
}

Runners scan_in_two(const Settings& settings) {
    return scan_runners(settings, 2);
}

Runners scan_in_three(const Settings& settings) {
    return scan_runners(settings, 3);
}

}  // namespace matecore::bench
