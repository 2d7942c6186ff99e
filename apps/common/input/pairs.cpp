#include "common/input/pairs.hpp"

#include "common/arguments/options.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"

namespace matecore::app {
namespace {

[[noreturn]] void fail_on_pairs(const std::string& file, Message error, bool json) {
    if (error.kind == may_be_columns)
        error.message += "; if the numbers are each row's column, use --input columns";
    if (json && error.line > 0) {
        std::string object;
        JsonLine(object).text("file", file).number("line", error.line).text("error", error.message).end();
        print(object);
    }
    report(file, error);
    throw Exit{2};
}

}  // namespace

PairInput::PairInput(Command& command) {
    command.text({"FILE", "", "The queens (default or -: standard input)"}, path)
        .choice<PairFormat>("--input", options.format,
                            {{"pairs", PairFormat::pairs}, {"columns", PairFormat::columns}},
                            "(row,column) pairs, or each row's column as in 2 4 1 3 (default: pairs)");
    add_fen(command, fen, "FILE");
    add_from(command, options.from);
    add_json(command, json);
    add_message_limit(command);
}

void PairInput::read(const std::function<void(const PairList&, const std::string& file)>& take) {
    const std::string expected = options.format == PairFormat::pairs ? "pairs such as (1,2) (2,4)"
                                                                     : "each row's column, such as 2 4 1 3";
    const bool opened = read_file_or_fen(path, fen, expected, [&](Input& input) {
        if (input.one_of_several) fail(path, "the archive holds several files, expected one");
        FileMessages messages(input.name);
        options.on_caption = [&](const Message& note) {
            if (!quiet) messages.report(note);
        };
        const ProgressMeter meter("bytes", input.unless_typed([&] {
            return Progress{input.source.bytes_read(), input.fraction_read()};
        }));
        bool has_queens = false;
        const std::optional<Message> error =
            read_placements(input.source, options, [&](const PairList& list) {
                has_queens = true;
                if (list.seems_from_zero && !quiet) {
                    messages.report(
                        {.severity = Severity::note,
                         .message = "the numbers run from 0; if 0 is the first row and column, use --from 0",
                         .once = true});
                }
                take(list, input.name);
            });
        messages.sum_up();
        if (error) fail_on_pairs(input.name, *error, json);
        if (!has_queens) fail(input.name, "no queens, expected " + expected);
        return true;
    });
    if (!opened) throw Exit{2};
}

}  // namespace matecore::app
