#include <matecore/notation/pairs.hpp>
#include <matecore/notation/queens.hpp>
#include <matecore/queens/solutions.hpp>
#include <matecore/report/queens.hpp>

#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "common/output/progress.hpp"
#include "queens_solve/commands.hpp"

#include <atomic>
#include <memory>

namespace matecore::app {
namespace {

enum class Format : std::uint8_t { board, fen, pairs, columns };

struct ListSettings {
    int size = 0;
    Format format = Format::board;
    std::uint64_t limit = UINT64_MAX;
    bool unique = false;
    bool json = false;
};

void append_solution(std::string& text, std::span<const Queen> queens, std::uint64_t number,
                     const ListSettings& settings) {
    if (settings.json) {
        JsonLine json(text);
        json.number("size", queens.size()).number("solution", number).array("columns");
        for (const Queen queen : queens) json.number("", static_cast<std::uint64_t>(queen.column));
        json.end();
        return;
    }
    switch (settings.format) {
    case Format::board:
        text += (number == 1 ? "Solution " : "\nSolution ") + std::to_string(number) + ":\n";
        append_queens_diagram(text, queens, settings.size);
        return;
    case Format::fen: append_queens_fen(text, queens); break;
    case Format::pairs: append_pairs(text, queens, PairFormat::pairs); break;
    case Format::columns: append_pairs(text, queens, PairFormat::columns); break;
    }
    text += '\n';
}

int list(const ListSettings& settings) {
    // From here on solutions are so far apart that a reader would wait long for a full buffer.
    constexpr int sparse_size = 20;
    std::atomic<std::uint64_t> printed = 0;
    std::string text;
    const Progress progress("solutions", [&] { return Headway{printed}; });
    const Result<std::uint64_t> listed =
        list_queens(settings.size, settings.unique ? QueensSolutions::unique : QueensSolutions::all,
                    [&](std::span<const Queen> queens) {
                        text.clear();
                        append_solution(text, queens, ++printed, settings);
                        print(text);
                        if (settings.size >= sparse_size) flush();
                        return printed < settings.limit;
                    });
    if (!listed) fail(listed.error().message());
    return *listed == 0 ? no_solution(settings.size) : 0;
}

}  // namespace

Subcommand add_list(Command& program) {
    Command command =
        program.subcommand({"list",
                            "Print the solutions, in order of their columns from the top row down.",
                            {"queens-solve list 6", "queens-solve list 8 --unique --format fen",
                             "queens-solve list 20 --limit 3 --format columns"}});
    const auto settings = std::make_shared<ListSettings>();
    add_size(command, settings->size, max_listed_queens);
    add_json(command, settings->json);
    command
        .choice<Format>("--format", settings->format,
                        {{"board", Format::board},
                         {"fen", Format::fen},
                         {"pairs", Format::pairs},
                         {"columns", Format::columns}},
                        "Numbered diagrams, or one solution a line (default: board)")
        .excludes("--json")
        .flag("--unique", settings->unique, "Only the least of each class under rotation and reflection")
        .number({"--limit", "K", "Stop after K solutions"}, settings->limit, 1, UINT64_MAX);
    return {command, [settings] { return list(*settings); }};
}

}  // namespace matecore::app
