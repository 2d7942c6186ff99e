#include <matecore/queens/notation.hpp>
#include <matecore/queens/report.hpp>
#include <matecore/queens/solutions.hpp>

#include "common/arguments/options.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "common/output/progress.hpp"
#include "queens_solve/commands.hpp"

#include <atomic>

namespace matecore::app {
namespace {

enum class Format : std::uint8_t { board, fen, pairs, columns };

struct ListSettings {
    int size = 0;
    Format format = Format::board;
    std::uint64_t limit = UINT64_MAX;
    CountFrom from = CountFrom::one;
    bool unique = false;
    bool json = false;
};

void append_solution(std::string& text, std::span<const Queen> queens, std::uint64_t number,
                     const ListSettings& settings) {
    if (settings.json) {
        JsonLine json(text);
        json.number("size", queens.size()).number("solution", number).array("columns");
        for (const Queen queen : queens) json.number("", printed_number(queen.column, settings.from));
        json.end();
        return;
    }
    switch (settings.format) {
    case Format::board:
        text += (number == 1 ? "Solution " : "\nSolution ") + std::to_string(number) + ":\n";
        append_queens_diagram(text, queens, settings.size, settings.from);
        return;
    case Format::fen: append_queens_fen(text, queens); break;
    case Format::pairs: append_pairs(text, queens, PairFormat::pairs, settings.from); break;
    case Format::columns: append_pairs(text, queens, PairFormat::columns, settings.from); break;
    }
    text += '\n';
}

int list(Command& command) {
    using enum Format;
    ListSettings settings;
    add_size(command, settings.size, max_listed_queens);
    add_json(command, settings.json);
    command
        .choice<Format>("--format", settings.format,
                        {{"board", board}, {"fen", fen}, {"pairs", pairs}, {"columns", columns}},
                        "Numbered diagrams, or one solution a line (default: board)")
        .excludes("--json")
        .flag("--unique", settings.unique, "Only the least of each class under rotation and reflection")
        .number({"--limit", "K", "Stop after K solutions"}, settings.limit, 1);
    add_from(command, settings.from);
    command.parse();
    if (settings.format == fen) command.note_unused({"--from"}, "a FEN has no numbers of rows or columns");

    std::atomic<std::uint64_t> printed = 0;
    std::string text;
    const ProgressMeter meter("solutions", [&] { return Progress{printed}; }, ProgressMeter::Flush::often);
    const auto print_solution = [&](std::span<const Queen> queens) {
        text.clear();
        append_solution(text, queens, ++printed, settings);
        print(text);
        return printed < settings.limit;
    };
    const QueensSolutions kind = settings.unique ? QueensSolutions::unique : QueensSolutions::all;
    return value_or_fail(list_queens(settings.size, kind, print_solution)) == 0 ? no_solution(settings.size)
                                                                                : 0;
}

}  // namespace

Program list_command() {
    return {.name = "list",
            .purpose = "Print the solutions, in order of their columns from the top row down.",
            .examples = {"queens-solve list 6", "queens-solve list 8 --unique --format fen",
                         "queens-solve list 20 --limit 3 --format columns"},
            .body = list};
}

}  // namespace matecore::app
