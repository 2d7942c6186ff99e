// The subcommands that print a single solution: one and complete.
#include <matecore/queens/complete.hpp>
#include <matecore/queens/notation.hpp>
#include <matecore/queens/report.hpp>
#include <matecore/queens/solutions.hpp>

#include "common/arguments/options.hpp"
#include "common/input/pairs.hpp"
#include "common/input/paths.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "common/output/progress.hpp"
#include "queens_solve/commands.hpp"
#include "text/messages.hpp"

#include <atomic>

namespace matecore::app {
namespace {

using Status = Completion::Status;

// Prints a pair a line, or ends the JSON object in `text` with the columns, a little at a time.
void print_solution(int size, CountFrom from, const std::function<Queen(int row)>& queen_in,
                    std::string& text, JsonLine* json) {
    std::atomic<std::uint64_t> printed = 0;
    const ProgressMeter meter("queens",
                              [&] { return Progress{printed, static_cast<double>(printed) / size}; });
    if (json != nullptr) json->array("columns");
    for (int row = 1; row <= size; ++row) {
        const Queen queen = queen_in(row);
        if (json != nullptr) {
            json->number("", printed_number(queen.column, from));
        } else {
            append_pairs(text, {&queen, 1}, PairFormat::pairs, from);
            text += '\n';
        }
        if (row % 4096 == 0) {
            print(text);
            text.clear();
            printed = static_cast<std::uint64_t>(row);
        }
    }
    if (json != nullptr) json->end();
    print(text);
}

int construct(Command& command) {
    int size = 0;
    CountFrom from = CountFrom::one;
    bool as_json = false;
    add_size(command, size, max_queens);
    add_from(command, from);
    add_json(command, as_json);
    command.parse();

    if (!has_queens_solution(size)) return no_solution(size);
    std::string text;
    std::optional<JsonLine> json;
    if (as_json) json.emplace(text).number("size", size);
    print_solution(
        size, from, [size](int row) { return constructed_queen(size, row); }, text, json ? &*json : nullptr);
    return 0;
}

Completion complete_with_progress(int size, const PairList& given, const CompletionOptions& options) {
    const ProgressMeter meter("", [] { return Progress{}; });
    return value_or_fail(complete_queens(size, given.queens, options));
}

std::string why_not_completed(const Completion& completion, const PairList& given, int size, CountFrom from) {
    if (completion.status == Status::none)
        return completion.conflict ? describe(*completion.conflict, given.queens, size, from)
                                   : "no solution holds these queens";
    const std::string so_far = completion.count > 0 ? " after " + counted(completion.count, "solution") : "";
    return "time ran out" + so_far + "; allow more with --time";
}

int complete(Command& command) {
    int size = 0;
    CompletionOptions options;
    add_size(command, size, max_queens);
    command.flag(
        "--count", [&] { options.goal = CompletionGoal::count; }, "Print the number of completions instead");
    add_time(command, options.time_limit, 10, "Give up after this long");
    PairInput input(command);
    command.parse();

    input.options.board_size = size;
    const PairList given = input.read();
    const Completion completion = complete_with_progress(size, given, options);
    const bool found = completion.status == Status::found;
    const bool has_count = options.goal == CompletionGoal::count && completion.status != Status::unknown;
    const std::string status = found ? "found" : completion.status == Status::none ? "none" : "unknown";
    const std::string reason = found ? "" : why_not_completed(completion, given, size, input.options.from);

    std::string text;
    std::optional<JsonLine> json;
    if (input.json) {
        json.emplace(text).text("file", input_name(input.path)).number("line", given.line);
        json->number("size", size).text("status", status);
        if (has_count) json->number("count", completion.count);
        if (!found) json->text("reason", reason);
    }
    if (!completion.queens.empty()) {
        const auto queen_in = [&](int row) { return completion.queens[static_cast<std::size_t>(row) - 1]; };
        print_solution(size, input.options.from, queen_in, text, json ? &*json : nullptr);
        return 0;
    }
    if (json) json->end();
    print(json ? text : (has_count ? std::to_string(completion.count) : status) + '\n');
    if (found) return 0;
    report(input_name(input.path), {Severity::note, reason});
    return 1;
}

}  // namespace

Program one_command() {
    return {.name = "one",
            .purpose = "Print one solution, a (row,column) pair a line, by a formula.",
            .examples = {"queens-solve one 8", "queens-solve one 1000000 | queens-place --rule classic"},
            .body = construct};
}

Program complete_command() {
    return {.name = "complete",
            .purpose = "Complete the given (row,column) pairs to a solution.",
            .examples = {"echo '(1,1) (50,7)' | queens-solve complete 200",
                         "echo '(1,1)' | queens-solve complete 8 --count"},
            .details = "Prints a pair a line, in row order; or 'none' if there is no solution; or 'unknown'\n"
                       "if time ran out. The exit status is 1 unless a solution was found.",
            .body = complete};
}

}  // namespace matecore::app
