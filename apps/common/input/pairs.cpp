#include "common/input/pairs.hpp"

#include <matecore/queens/files.hpp>

#include "common/arguments/options.hpp"
#include "common/input/files.hpp"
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
    add_from(command, options.from);
    add_json(command, json);
    add_message_limit(command);
}

PairList PairInput::read() {
    const std::string expected = options.format == PairFormat::pairs ? "pairs such as (1,2) (2,4)"
                                                                     : "each row's column, such as 2 4 1 3";
    PairList queens;
    const bool opened = read_input(path, expected, [&](Input& input) {
        if (input.one_of_several) fail(path, "the archive holds several files, expected one placement");
        FileMessages messages(input.name);
        options.on_caption = [&](const Message& note) {
            if (!quiet) messages.report(note);
        };
        const ProgressMeter meter("bytes", input.unless_typed([&] {
            return Progress{input.source.bytes_read(), input.fraction_read()};
        }));
        Result<PairList, Message> list = read_pairs(input.source, options);
        messages.sum_up();
        if (!list) fail_on_pairs(input.name, list.error(), json);
        if (list->queens.empty()) fail(input.name, "no queens, expected " + expected);
        if (list->seems_from_zero && !quiet) {
            report(input.name, {Severity::note,
                                "the numbers run from 0; if 0 is the first row and column, use --from 0"});
        }
        queens = std::move(*list);
        return true;
    });
    if (!opened) throw Exit{2};
    return queens;
}

}  // namespace matecore::app
