// queens-check: copies a FEN file, marking the lines that solve the eight-queens puzzle.
#include <matecore/core/text.hpp>
#include <matecore/queens/files.hpp>
#include <matecore/queens/report.hpp>

#include "common/arguments/options.hpp"
#include "common/input/files.hpp"
#include "common/input/paths.hpp"
#include "common/output/console.hpp"
#include "common/output/file.hpp"
#include "common/output/file_messages.hpp"
#include "common/output/json.hpp"

#include <atomic>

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
        std::filesystem::path name = native_path(settings.input);
        if (is_compressed_extension(extension_of(settings.input))) name.replace_extension();
        settings.output =
            settings.json || is_open_stream(settings.input) ? "-" : to_string(name.replace_extension(".sol"));
    }
    return settings;
}

std::string as_json(const std::string& file, const std::vector<QueensBoard>& boards, int size) {
    std::string text;
    for (const QueensBoard& board : boards) {
        JsonLine json(text);
        json.text("file", file).number("line", board.line);
        if (board.error.empty()) {
            const std::string reason = why_no_solution(board.queens, size);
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
void explain(const std::string& file, const std::vector<QueensBoard>& boards, int size) {
    std::string text;
    for (const QueensBoard& board : boards) {
        const std::string reason = board.error.empty() ? why_no_solution(board.queens, size) : "";
        if (!reason.empty()) text += fmt::format("{}:{}: note: {}\n", printable(file), board.line, reason);
    }
    if (!text.empty()) tell(text);
}

Result<QueensTally> copy_and_mark(Input& input, Output& output, const Settings& settings) {
    std::atomic<std::uint64_t> boards = 0;
    const ProgressMeter meter("boards",
                              input.unless_typed([&] { return Progress{boards, input.fraction_read()}; }));
    FileMessages messages(input.name);
    const MarkOptions options{settings.size, settings.threads, settings.json || settings.explain};
    Result<QueensTally> tally = mark_queens_solutions(input.source, options, [&](const MarkedLines& marked) {
        boards += marked.tally.boards;
        output.write(settings.json ? as_json(input.name, marked.boards, settings.size)
                                   : std::string_view(marked.text));
        for (const Message& message : marked.messages) {
            if (!settings.quiet || message.severity != Severity::note) messages.report(message);
        }
        if (settings.explain) explain(input.name, marked.boards, settings.size);
    });
    messages.sum_up();
    return tally;
}

int check(Command& command) {
    const Settings settings = read_settings(command);
    if (is_same_file(settings.input, settings.output)) {
        fail(input_name(settings.input), "the output would overwrite the input; name another with -o");
    }
    std::optional<Output> output;
    QueensTally total;
    const bool opened = read_input(settings.input, "FEN lines", [&](Input& input) {
        if (!output) output.emplace(settings.output);
        const Result<QueensTally> tally = copy_and_mark(input, *output, settings);
        if (tally) {
            total = {total.boards + tally->boards, total.solutions + tally->solutions};
        } else if (input.one_of_several && tally.error().code() != ErrorCode::io) {
            report(input.name, {Severity::warning, "skipped: " + tally.error().message()});
        } else {
            fail(input.name, tally.error().message());
        }
        return true;
    });
    if (!opened && !command.given("INPUT"))
        report(Severity::note, "name another file, or - for standard input");
    if (!opened || !output) return 2;
    if (total.boards == 0) fail(settings.input, "no file of the archive holds a board");
    output->commit();
    if (settings.output != "-" && !settings.quiet) {
        tell(fmt::format("{}: {} among {}\n", printable(settings.output),
                         counted(total.solutions, "solution"), counted(total.boards, "board")));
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
         "Other lines get nothing, on purpose. A malformed board is reported, and the exit status is 2.",
         matecore::app::check},
        argc, argv);
}
