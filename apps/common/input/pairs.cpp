#include "common/input/pairs.hpp"

#include <matecore/input/queens.hpp>

#include "common/input/files.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "common/output/progress.hpp"

namespace matecore::app {
namespace {

Result<PairList, PairError> read_with_progress(TextSource& source, const PairOptions& options) {
    const auto headway = [&] { return Headway{source.bytes_read(), fraction_read(source)}; };
    const Progress progress("bytes", source.is_terminal() ? nullptr : std::function(headway));
    return read_pairs(source, options);
}

}  // namespace

void PairInput::add_options(Command& command) {
    command.text({"FILE", "", "The queens (default or -: standard input)"}, path)
        .choice<PairFormat>("--input", format,
                            {{"pairs", PairFormat::pairs}, {"columns", PairFormat::columns}},
                            "(row,column) pairs, or each row's column as in 2 4 1 3 (default: pairs)");
    add_json(command, json);
    add_message_limit(command);
}

PairList PairInput::read(std::optional<int> board_size) const {
    const std::string expected =
        format == PairFormat::pairs ? "pairs such as (1,2) (2,4)" : "each row's column, such as 2 4 1 3";
    std::optional<TextSource> source = open_input(path, expected);
    if (!source) throw Exit{2};
    const auto note = [this](std::uint64_t line, std::string_view caption) {
        if (!quiet) report(input_name(path), caption_note(line, caption));
    };
    Result<PairList, PairError> list = read_with_progress(*source, {format, board_size, note});
    if (list && !list->queens.empty()) return std::move(*list);
    if (list) fail(input_name(path), Error(ErrorCode::malformed, "no queens, expected " + expected));

    const PairError& refusal = list.error();
    if (refusal.line == 0) {
        report_failure(path, refusal.error);
        throw Exit{2};
    }
    std::string cause = refusal.error.message();
    if (refusal.may_be_columns) cause += "; if the numbers are each row's column, use --input columns";
    if (json) {
        std::string object;
        JsonLine(object)
            .text("file", input_name(path))
            .number("line", refusal.line)
            .text("error", cause)
            .end();
        print(object);
    }
    report(input_name(path),
           {Severity::error, cause, refusal.line, static_cast<std::size_t>(refusal.column)});
    throw Exit{2};
}

}  // namespace matecore::app
