// The subcommands that print a single solution: one and complete.
#include <matecore/notation/pairs.hpp>
#include <matecore/queens/complete.hpp>
#include <matecore/queens/solutions.hpp>
#include <matecore/report/queens.hpp>

#include "common/input/files.hpp"
#include "common/input/pairs.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "queens_solve/commands.hpp"

#include <atomic>
#include <memory>

namespace matecore::app {
namespace {

using Status = Completion::Status;

struct SolutionSettings {
    int size = 0;
    PairInput input;
    TimeLimit time_limit;
    bool count = false;
};

// Prints a pair a line, or ends the JSON object in `text` with the columns, a little at a time.
void print_solution(int size, const std::function<Queen(int row)>& queen_in, std::string& text,
                    JsonLine* json) {
    std::atomic<std::uint64_t> printed = 0;
    const Progress progress("queens", [&] { return Headway{printed, static_cast<double>(printed) / size}; });
    if (json != nullptr) json->array("columns");
    for (int row = 1; row <= size; ++row) {
        const Queen queen = queen_in(row);
        if (json != nullptr) {
            json->number("", static_cast<std::uint64_t>(queen.column));
        } else {
            append_pairs(text, {&queen, 1});
            text += '\n';
        }
        if (row % 4096 == 0) {
            // JsonLine looks at the last character to place its commas.
            print(std::string_view(text).substr(0, text.size() - 1));
            text.erase(0, text.size() - 1);
            printed = static_cast<std::uint64_t>(row);
        }
    }
    if (json != nullptr) json->end();
    print(text);
}

int one(const SolutionSettings& settings) {
    const int size = settings.size;
    if (!has_queens_solution(size)) return no_solution(size);
    std::string text;
    std::optional<JsonLine> json;
    if (settings.input.json) json.emplace(text).number("size", static_cast<std::uint64_t>(size));
    print_solution(
        size, [size](int row) { return constructed_queen(size, row); }, text, json ? &*json : nullptr);
    return 0;
}

Completion search(const SolutionSettings& settings, const PairList& given) {
    const CompletionOptions options{settings.count ? CompletionGoal::count : CompletionGoal::one,
                                    settings.time_limit};
    const Progress progress("", [] { return Headway{}; });
    Result<Completion> completion = complete_queens(settings.size, given.queens, options);
    if (!completion) fail(completion.error().message());
    return std::move(*completion);
}

std::string why_not_completed(const Completion& completion, const PairList& given, int size) {
    if (completion.status == Status::none)
        return completion.conflict ? describe(*completion.conflict, given.queens, size)
                                   : "no solution holds these queens";
    const std::string so_far =
        completion.count > 0 ? " after " + std::to_string(completion.count) + " solutions" : "";
    return "time ran out" + so_far + "; allow more with --time";
}

int complete(const SolutionSettings& settings) {
    const PairList given = settings.input.read(settings.size);
    const Completion completion = search(settings, given);
    const bool found = completion.status == Status::found;
    const bool counted = settings.count && completion.status != Status::unknown;
    const std::string status = found ? "found" : completion.status == Status::none ? "none" : "unknown";
    const std::string reason = found ? "" : why_not_completed(completion, given, settings.size);

    std::string text;
    std::optional<JsonLine> json;
    if (settings.input.json) {
        json.emplace(text).text("file", input_name(settings.input.path)).number("line", given.line);
        json->number("size", static_cast<std::uint64_t>(settings.size)).text("status", status);
        if (counted) json->number("count", completion.count);
        if (!found) json->text("reason", reason);
    }
    if (!completion.queens.empty()) {
        const auto queen_in = [&](int row) { return completion.queens[static_cast<std::size_t>(row) - 1]; };
        print_solution(settings.size, queen_in, text, json ? &*json : nullptr);
        return 0;
    }
    if (json) json->end();
    print(json ? text : (counted ? std::to_string(completion.count) : status) + '\n');
    if (found) return 0;
    report(input_name(settings.input.path), {Severity::note, reason});
    return 1;
}

}  // namespace

Subcommand add_one(Command& program) {
    Command command = program.subcommand(
        {"one",
         "Print one solution, a (row,column) pair a line, by a formula.",
         {"queens-solve one 8", "queens-solve one 1000000 | queens-place --rule classic"}});
    const auto settings = std::make_shared<SolutionSettings>();
    add_size(command, settings->size, max_queens);
    add_json(command, settings->input.json);
    return {command, [settings] { return one(*settings); }};
}

Subcommand add_complete(Command& program) {
    Command command = program.subcommand({"complete",
                                          "Complete the given (row,column) pairs to a solution.",
                                          {"echo '(1,1) (50,7)' | queens-solve complete 200",
                                           "echo '(1,1)' | queens-solve complete 8 --count"},
                                          "Prints a pair a line, in row order; or 'none' if there is no "
                                          "solution; or 'unknown' if time ran out.\n"
                                          "The exit status is 1 unless a solution was found."});
    const auto settings = std::make_shared<SolutionSettings>();
    add_size(command, settings->size, max_queens);
    command.flag("--count", settings->count, "Print the number of completions instead");
    add_time(command, settings->time_limit, "Give up after this long");
    settings->input.add_options(command);
    return {command, [settings] { return complete(*settings); }};
}

}  // namespace matecore::app
