// The perft subcommand.
#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/uci.hpp>
#include <matecore/rules/perft.hpp>

#include "common/output/console.hpp"
#include "common/output/progress.hpp"
#include "subcommands.hpp"

#include <algorithm>
#include <atomic>

namespace matecore::app {
namespace {

// Read as a line of a file is, so that the same spellings and repairs apply.
Position start_of(const Request& request) {
    TextSource source =
        TextSource::from_bytes(request.fen.empty() ? to_fen(Position::initial()) : request.fen);
    ReadOptions options = request.batch.read;
    options.format = InputFormat::fen;
    RecordReader reader(source, options);
    std::vector<Position> positions;
    std::vector<Message> messages;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(messages)) {
            if (record->position == nullptr) fail("--fen: " + std::string(record->error));
            positions.push_back(*record->position);
        }
    }
    if (positions.size() != 1) fail("--fen is " + in_quotes(request.fen) + ", expected one FEN");
    for (const Message& message : messages) report(message.severity, "--fen: " + message.text);
    return positions.front();
}

std::vector<PerftBranch> count_branches(const Position& start, const Request& request) {
    std::atomic<std::uint64_t> nodes = 0;
    std::atomic<double> fraction = 0;
    const Progress progress("nodes", [&] { return Headway{nodes, fraction}; });
    const auto note_progress = [&](std::size_t done, std::size_t total, std::uint64_t so_far) {
        nodes = so_far;
        fraction = static_cast<double>(done) / static_cast<double>(total);
    };
    Result<std::vector<PerftBranch>> branches = perft_divide(
        start, request.depth, {request.batch.threads, request.hash_megabytes << 20U, note_progress});
    if (!branches) fail(branches.error().message());
    return std::move(*branches);
}

}  // namespace

int count_nodes(Request& request) {
    const Position start = start_of(request);
    std::uint64_t nodes = request.depth == 0 ? 1 : 0;
    std::vector<std::pair<std::string, std::uint64_t>> parts;
    if (request.depth > 0) {
        for (const PerftBranch& branch : count_branches(start, request)) {
            nodes += branch.nodes;
            if (request.divide) parts.emplace_back(to_uci(start, branch.move), branch.nodes);
        }
    }
    std::sort(parts.begin(), parts.end());

    std::string text;
    if (request.batch.json) {
        JsonLine json(text);
        json.text("fen", to_fen(start))
            .number("depth", static_cast<std::uint64_t>(request.depth))
            .number("nodes", nodes);
        if (request.divide) json.object("divide");
        for (const auto& [move, count] : parts) json.number(move, count);
        json.end();
    } else {
        for (const auto& [move, count] : parts) text += move + ": " + std::to_string(count) + '\n';
        text += (parts.empty() ? "" : "\n") + std::to_string(nodes) + '\n';
    }
    print(text);
    return 0;
}

}  // namespace matecore::app
