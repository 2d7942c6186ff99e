#include "suites.hpp"

#include "process.hpp"
#include "runners.hpp"
#include "samples.hpp"

#include <cmath>
#include <functional>

#include <fmt/format.h>

namespace matecore::bench {
namespace {

struct PerftCase {
    std::string fen, depth;
    std::uint64_t nodes;
};

// The initial position, Kiwipete, and positions 3 and 6 of the Chess Programming Wiki, with its counts.
std::vector<PerftCase> perft_cases(bool deep) {
    const std::string initial = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    const std::string kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
    const PerftCase initial_6{initial, "6", 119'060'324};
    const PerftCase kiwipete_5{kiwipete, "5", 193'690'690};
    // A short run repeats those two in place of the deep ones, which keeps the weights.
    return {initial_6,
            kiwipete_5,
            {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "7", 178'633'661},
            {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", "5", 164'075'551},
            deep ? PerftCase{initial, "7", 3'195'901'860} : initial_6,
            deep ? PerftCase{kiwipete, "6", 8'031'647'685} : kiwipete_5};
}

Runner perft_runner(std::string name, bool deep, const std::function<Words(const PerftCase&)>& words) {
    Runner runner{std::move(name), "nodes", {}};
    for (const PerftCase& one : perft_cases(deep)) {
        runner.jobs.push_back({words(one), static_cast<double>(one.nodes), std::to_string(one.nodes),
                               fmt::format("position fen {}\ngo perft {}\nquit\n", one.fen, one.depth)});
    }
    return runner;
}

Runner stockfish_perft(bool deep) {
    const std::string stockfish = yardstick("stockfish");
    Runner runner =
        perft_runner("stockfish go perft", deep, [&](const PerftCase&) { return Words{stockfish}; });
    runner.start_up = {{.words = {stockfish}, .amount = 0, .input = "quit\n", .repeats = 3}};
    return runner;
}

Runner matecore_perft(const std::string& threads, const std::string& hash, bool deep) {
    const std::string name =
        fmt::format("matecore perft -j {}{}", threads, hash.empty() ? "" : " --hash " + hash);
    return perft_runner(name, deep, [&](const PerftCase& one) {
        Words words{ours("matecore"), "perft", one.depth, "--fen", one.fen, "-j", threads};
        if (!hash.empty()) words.insert(words.end(), {"--hash", hash});
        return words;
    });
}

void add_perft_peers(Runners& runners, const Settings& settings, std::string_view suite, bool deep) {
    for (const Peer& peer : settings.peers) {
        if (peer.suite != suite) continue;
        runners.push_back(perft_runner(peer.name, deep, [&](const PerftCase& one) {
            return shell(peer.command, {{"{fen}", one.fen}, {"{depth}", one.depth}});
        }));
    }
}

Runners perft(const Settings& settings) {
    Runners runners{stockfish_perft(settings.deep), matecore_perft("1", "", settings.deep),
                    matecore_perft("2", "", settings.deep), matecore_perft("1", "256", settings.deep)};
    add_perft_peers(runners, settings, "perft", settings.deep);
    return runners;
}

Runners move_lists(const Settings& settings) {
    const auto user = [](const char* name, const char* program) {
        return perft_runner(name, false, [=](const PerftCase& one) {
            return Words{ours(program), "perft", one.depth, one.fen};
        });
    };
    Runners runners{stockfish_perft(false), user("legal_moves and after, -O2", "bench-user-plain"),
                    user("legal_moves and after, -O3 -march=native", "bench-user-native")};
    add_perft_peers(runners, settings, "move-lists", false);
    return runners;
}

// Every program must report the same score, move and nodes: those of the same search written on
// chess-library.
Runners search(const Settings& settings) {
    struct Tree {
        std::string depth, result;
        std::uint64_t nodes;
    };
    const std::vector<Tree> trees{{"8", "score 0 move g1f3", 986'712},
                                  {"7", "score -54 move e2a6", 2'007'340},
                                  {"9", "score 0 move b4f4", 541'565},
                                  {"7", "score 13 move b2b4", 1'727'432}};
    const std::vector<PerftCase> roots = perft_cases(false);
    const auto runner = [&](std::string name, const std::string& command) {
        Runner made{std::move(name), "nodes", {}};
        for (std::size_t root = 0; root < trees.size(); ++root) {
            const Tree& tree = trees[root];
            made.jobs.push_back({shell(command, {{"{fen}", roots[root].fen}, {"{depth}", tree.depth}}),
                                 static_cast<double>(tree.nodes),
                                 fmt::format("{} nodes {}", tree.result, tree.nodes)});
        }
        return made;
    };
    Runners runners{
        runner("bench/timed/search.cpp, -O2", fmt::format("'{}' {{depth}} '{{fen}}'", ours("bench-search")))};
    for (const Peer& peer : settings.peers) {
        if (peer.suite == "search") runners.push_back(runner(peer.name, peer.command));
    }
    return runners;
}

Runners positions(const Settings& settings) {
    const std::string file = positions_file(settings, 200'000);
    const std::string tenfold = (settings.scratch / "tenfold.fen").string();
    write_repeated(tenfold, file, 10);
    const auto lines = static_cast<double>(count_lines(file));
    Runners runners{
        stockfish_perft(false),
        {"mate1 -j 1, the file ten times over",
         "positions",
         {{{ours("mate1"), "-j", "1", tenfold}, 10 * lines}}},
        {"mates_in_one, -O2", "positions", {{{ours("bench-user-plain"), "mates", file}, lines}}},
        {"parse_fen, -O2", "positions", {{{ours("bench-user-plain"), "parse", file}, lines}}},
        {"matecore validate -j 1", "positions", {{{ours("matecore"), "validate", "-j", "1", file}, lines}}}};
    add_file_peers(runners, settings, "positions", file, lines);
    return runners;
}

Runners games(const Settings& settings) {
    const std::string file =
        settings.games.empty() ? (settings.scratch / "games.pgn").string() : settings.games;
    if (settings.games.empty()) write_games(file, 35'000);
    const auto bytes = static_cast<double>(std::filesystem::file_size(file));
    Runners runners{{"pgn-extract -s -r", "bytes", {{{yardstick("pgn-extract"), "-s", "-r", file}, bytes}}}};
    for (const std::string threads : {"1", "2"}) {
        const Words final_positions{ours("matecore"), "positions", "--final", "-j", threads, file};
        runners.push_back({"matecore positions --final -j " + threads,
                           "bytes",
                           {{.words = final_positions, .amount = bytes, .repeats = 3}}});
        runners.push_back({"mate1 -j " + threads,
                           "bytes",
                           {{.words = {ours("mate1"), "-j", threads, file}, .amount = bytes, .repeats = 3}}});
    }
    if (settings.deep) {
        const double copies = std::ceil(2e9 / bytes);
        const std::string piped =
            fmt::format("for copy in $(seq {}); do cat \"$0\"; done | \"$1\" positions --final -j 1", copies);
        runners.push_back({"positions --final -j 1, 2 GB by pipe",
                           "bytes",
                           {{{"sh", "-c", piped, file, ours("matecore")}, copies * bytes}}});
    }
    add_file_peers(runners, settings, "games", file, bytes);
    return runners;
}

Runners solve(const Settings& settings) {
    const std::string file =
        settings.problems.empty() ? MATECORE_EXAMPLE_FOLDER "/problems.epd" : settings.problems;
    const auto lines = static_cast<double>(count_lines(file));
    const Words every_key{ours("mate-solve"), "-j", "1", "--time", "3", file};
    Words first_key = every_key;
    first_key.emplace_back("--first");
    Runners runners{{"mate-solve -j 1 --time 3", "problems", {{every_key, lines}}},
                    {"mate-solve -j 1 --time 3 --first", "problems", {{first_key, lines}}}};
    add_file_peers(runners, settings, "solve", file, lines);
    return runners;
}

Runners winnable(const Settings& settings) {
    const std::string file = positions_file(settings, 50'000);
    Runners runners = winnable_runners(settings, file);
    add_file_peers(runners, settings, "winnable", file, static_cast<double>(count_lines(file)));
    return runners;
}

Runners queens_count(const Settings& settings) {
    // OEIS A000170.
    const std::string size = settings.deep ? "17" : "16";
    const std::uint64_t solutions = settings.deep ? 95'815'104 : 14'772'512;
    const auto runner = [&](std::string name, Words words) {
        return Runner{std::move(name),
                      "solutions",
                      {{std::move(words), static_cast<double>(solutions), std::to_string(solutions)}}};
    };
    Runners runners{runner("plain backtracking, N=" + size, {ours("bench-plain-queens"), size})};
    for (const std::string threads : {"1", "2"}) {
        runners.push_back(
            runner("queens-solve count -j " + threads, {ours("queens-solve"), "count", size, "-j", threads}));
    }
    for (const Peer& peer : settings.peers) {
        if (peer.suite == "queens-count")
            runners.push_back(runner(peer.name, shell(peer.command, {{"{size}", size}})));
    }
    return runners;
}

Runners queens_check(const Settings& settings) {
    constexpr std::size_t lines = 5'000'000;
    const std::string file = (settings.scratch / "attack.fen").string();
    write_queens(file, lines);
    const auto runner = [](std::string name, Words words) {
        return Runner{std::move(name),
                      "lines",
                      {{.words = std::move(words), .amount = lines, .discards_output = true}}};
    };
    Runners runners{runner("sed 's/$/ 8 queens solution/'", {"sed", "s/$/ 8 queens solution/", file}),
                    runner("queens-check -j 1", {ours("queens-check"), "-j", "1", file, "-o", "-"})};
    add_file_peers(runners, settings, "queens-check", file, lines);
    return runners;
}

Runners start_up(const Settings&) {
    const auto runner = [](std::string name, Words words) {
        return Runner{std::move(name),
                      "runs",
                      {{.words = std::move(words), .amount = 1, .repeats = 200, .discards_output = true}}};
    };
    return {runner("mate1 on one grid", {ours("mate1"), MATECORE_EXAMPLE_FOLDER "/mate-in-one.txt"}),
            runner("true", {yardstick("true")})};
}

}  // namespace

std::span<const Suite> all_suites() {
    static const std::vector<Suite> suites{
        {"perft", "Perft, with the last ply counted", perft},
        {"move-lists", "Perft as a user writes it, with every move listed", move_lists},
        {"search", "An alpha-beta search", search},
        {"positions", "FEN lines", positions},
        {"grids", "A file of grids", grids},
        {"grid-forms", "Grids with dashes, spaces, frames, symbols or captions", grid_forms},
        {"games", "PGN games", games},
        {"clocks", "Games with clocks", clocks},
        {"openings", "The first 20 plies of games with clocks", openings},
        {"unpack", "Packed positions", unpacking},
        {"solve", "Forced mates", solve},
        {"scan-2", "Games scanned for mates in two", scan_in_two},
        {"scan-3", "Games scanned for mates in three", scan_in_three},
        {"helpmates", "Helpmates", helpmates},
        {"selfmates", "Selfmates", selfmates},
        {"ending-kqkr", "Queen against rook, from nothing", ending_kqkr},
        {"ending-kpkp", "Pawn against pawn, from nothing", ending_kpkp},
        {"ending-krbkr", "Rook and bishop against rook, from nothing", ending_krbkr},
        {"ending-krpkr", "Rook and pawn against rook, from nothing", ending_krpkr},
        {"winnable", "Whether each side can still mate", winnable},
        {"queens-count", "Counting N-queens solutions", queens_count},
        {"queens-check", "Marking eight-queens solutions", queens_check},
        {"start-up", "A whole process", start_up},
    };
    return suites;
}

}  // namespace matecore::bench
