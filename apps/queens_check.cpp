// queens-check: copies a FEN file, marking the lines that solve the eight-queens puzzle.
#include <matecore/core/text.hpp>
#include <matecore/input/queens.hpp>
#include <matecore/report/queens.hpp>

#include "common/arguments/command.hpp"
#include "common/input/files.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"

#include <atomic>
#include <filesystem>

#include <fmt/format.h>

namespace matecore::app {
namespace {

struct Settings {
    std::string input = "attack.fen";
    std::string output;
    int size = 8;
    unsigned threads = 0;
    bool explain = false;
    bool json = false;
    bool quiet = false;
};

Settings read_settings(Command& command) {
    Settings settings;
    command.text({"INPUT", "", "The FEN file, or - for standard input (default: attack.fen)"}, settings.input)
        .text({"-o,--output", "OUTPUT", "Where to write, or - for standard output (default: INPUT as .sol)"},
              settings.output)
        .number({"--size", "N", "Judge N queens on N by N boards (default: 8)"}, settings.size, 1, max_queens)
        .flag("--explain", settings.explain, "Say on standard error why each unmarked board fails")
        .flag("-q,--quiet", settings.quiet, "Print no summary and no notes about captions");
    add_json(command, settings.json);
    add_threads(command, settings.threads);
    add_message_limit(command);
    command.parse();
    if (settings.output.empty()) {
        const bool streams = settings.json || settings.input == "-" || settings.input == "/dev/stdin" ||
                             settings.input.starts_with("/dev/fd/");
        settings.output =
            streams ? "-" : std::filesystem::path(settings.input).replace_extension(".sol").string();
    }
    return settings;
}

std::string as_json(const std::vector<QueensBoard>& boards, const Settings& settings) {
    std::string text;
    for (const QueensBoard& board : boards) {
        JsonLine json(text);
        json.text("file", input_name(settings.input)).number("line", board.line);
        if (board.error.empty()) {
            const std::string reason = why_no_solution(board.queens, settings.size);
            json.boolean("solution", reason.empty());
            if (!reason.empty()) json.text("reason", reason);
        } else {
            json.text("error", board.error);
        }
        json.end();
    }
    return text;
}

// These were asked for, so the limit on messages does not apply.
void explain(const std::vector<QueensBoard>& boards, const Settings& settings) {
    const std::string file = printable(input_name(settings.input));
    std::string text;
    for (const QueensBoard& board : boards) {
        const std::string reason = board.error.empty() ? why_no_solution(board.queens, settings.size) : "";
        if (!reason.empty()) text += fmt::format("{}:{}: note: {}\n", file, board.line, reason);
    }
    if (!text.empty()) tell(text);
}

Result<QueensTally> copy_and_mark(TextSource& source, Output& output, const Settings& settings) {
    std::atomic<std::uint64_t> boards = 0;
    const auto headway = [&] { return Headway{boards, fraction_read(source)}; };
    const Progress progress("boards", source.is_terminal() ? nullptr : std::function(headway));
    const MarkOptions options{settings.size, settings.threads, settings.json || settings.explain};
    return mark_queens_solutions(source, options, [&](const MarkedLines& marked) {
        boards += marked.tally.boards;
        output.write(settings.json ? as_json(marked.boards, settings) : std::string_view(marked.text));
        for (const Message& message : marked.messages) {
            if (!settings.quiet || message.severity != Severity::note)
                report(input_name(settings.input), message);
        }
        if (settings.explain) explain(marked.boards, settings);
    });
}

int check(Command& command) {
    const Settings settings = read_settings(command);
    std::optional<TextSource> source = open_input(settings.input, "FEN lines");
    if (!source) return 2;
    if (source->is_same_file(settings.output)) {
        fail(input_name(settings.input),
             {ErrorCode::io, "the output would overwrite the input; name another with -o"});
    }
    Output output(settings.output);
    const Result<QueensTally> tally = copy_and_mark(*source, output, settings);
    if (!tally) {
        report_failure(settings.input, tally.error());
        return 2;
    }
    output.commit();
    if (settings.output != "-" && !settings.quiet) {
        tell(fmt::format("{}: {} solution{} among {} board{}\n", printable(settings.output), tally->solutions,
                         tally->solutions == 1 ? "" : "s", tally->boards, tally->boards == 1 ? "" : "s"));
    }
    return 0;
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {"queens-check",
         "Mark the eight-queens solutions in a FEN file: attack.fen to attack.sol.",
         {"queens-check", "queens-check boards.fen -o marked.txt --explain",
          "queens-solve list 10 --format fen | queens-check --size 10 -"},
         "Every line is copied, and only the lines that are solutions are marked: ' 8 queens solution' is\n"
         "appended where the first field has exactly eight queens, no two on a rank, file or diagonal.\n"
         "Other lines get nothing, on purpose. A malformed board is reported, and the exit status is 2."},
        argc, argv, matecore::app::check);
}
