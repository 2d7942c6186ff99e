// matecore perft.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/perft.hpp>

#include "common/arguments/options.hpp"
#include "common/output/console.hpp"
#include "common/output/progress.hpp"
#include "subcommands.hpp"
#include "text/messages.hpp"

#include <map>

namespace matecore::app {
namespace {

struct NodeCounts {
    std::uint64_t total = 0;
    std::map<std::string, std::uint64_t> by_move = {};
};

// Read as a line of a file is, so that the same spellings and repairs apply.
Position read_start(const std::string& fen, Variant variant) {
    TextSource source = TextSource::from_bytes(fen);
    std::vector<Position> positions;
    const VisitReport read = visit_records(
        source, {.read = {.format = InputFormat::fen, .variant = variant}, .threads = 1},
        [](const Record& record) { return *record.position; },
        [&](const Position& position) { positions.push_back(position); });
    for (const Message& message : read.messages) report(message.severity, "--fen: " + message.message);
    if (read.errors > 0) throw Exit{2};
    if (positions.size() != 1) fail("--fen is " + in_quotes(fen) + ", expected one FEN");
    return positions.front();
}

NodeCounts count_nodes(const Position& start, int depth, PerftOptions options) {
    if (depth == 0) return {1};
    std::atomic<std::uint64_t> nodes = 0;
    std::atomic<double> fraction = 0;
    const ProgressMeter meter("nodes", [&] { return Progress{nodes, fraction}; });
    options.on_progress = [&](std::size_t done, std::size_t total, std::uint64_t so_far) {
        nodes = so_far;
        fraction = static_cast<double>(done) / static_cast<double>(total);
    };
    NodeCounts counts;
    for (const PerftBranch& branch : value_or_fail(perft_divide(start, depth, options))) {
        counts.total += branch.nodes;
        counts.by_move[to_uci(start, branch.move)] = branch.nodes;
    }
    return counts;
}

void append_counts(JsonLine& json, const NodeCounts& counts, bool divide) {
    json.number("nodes", counts.total);
    if (divide) {
        json.object("divide");
        for (const auto& [move, count] : counts.by_move) json.number(move, count);
        json.close();
    }
    // JavaScript and jq round larger numbers.
    if (counts.total < std::uint64_t{1} << 53U) return;
    json.text("nodes_exact", std::to_string(counts.total));
    if (!divide) return;
    json.object("divide_exact");
    for (const auto& [move, count] : counts.by_move) json.text(move, std::to_string(count));
}

int run_perft(Command& command) {
    int depth = 0;
    std::string fen = to_fen(Position::initial());
    Variant variant = Variant::standard;
    std::size_t megabytes = 0;
    unsigned threads = 0;
    bool divide = false;
    bool json = false;
    command.number({"DEPTH", "", "The length, in half-moves"}, depth, 0, max_perft_depth)
        .required()
        .text({"--fen", "FEN", "Where to start (default: the initial position)"}, fen)
        .flag("--divide", divide, "Also print the count after each first move");
    add_chess960(command, variant);
    add_hash(command, megabytes, 0, "Remember positions already counted (default: no table)");
    add_json(command, json);
    add_threads(command, threads);
    command.parse();

    const Position start = read_start(fen, variant);
    const NodeCounts counts = count_nodes(start, depth, {threads, megabytes << 20U});
    std::string text;
    if (json) {
        JsonLine object(text);
        append_counts(object.text("fen", to_fen(start)).number("depth", depth), counts, divide);
        object.end();
    } else {
        if (divide) {
            for (const auto& [move, count] : counts.by_move)
                text += move + ": " + std::to_string(count) + '\n';
        }
        text += (text.empty() ? "" : "\n") + std::to_string(counts.total) + '\n';
    }
    print(text);
    return 0;
}

}  // namespace

Program perft_command() {
    return {.name = "perft",
            .purpose = "Count the lines of play of a given length.",
            .examples = {"matecore perft 6", "matecore perft 4 --divide --fen '8/8/8/8/8/4k3/4p3/4K3 w'",
                         "matecore perft 8 --hash 256"},
            .body = run_perft};
}

}  // namespace matecore::app
