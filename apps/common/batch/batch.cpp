#include "common/batch/batch.hpp"

#include "common/input/files.hpp"
#include "common/output/console.hpp"

#include <atomic>

namespace matecore::app {

void add_chess960(Command& command, Variant& variant) {
    command.flag(
        "--chess960", [&variant] { variant = Variant::chess960; }, "Read KQkq as Chess960 castling rights");
}

void Batch::add_options(Command& command) {
    using enum InputFormat;
    command
        .texts({"FILE", "", "Grids, FEN or EPD lines, puzzle CSV or PGN (default or -: standard input)"},
               files)
        .choice<InputFormat>("--input", read.format,
                             {{"grid", grid}, {"fen", fen}, {"csv", csv}, {"pgn", pgn}},
                             "The format (default: detected); fen covers EPD")
        .choice<Color>("--side", read.grid_side, {{"white", Color::white}, {"black", Color::black}},
                       "Who moves in a grid (default: white)");
    add_chess960(command, read.variant);
    command.flag("--with-input", with_input, "Put the record's own line and a tab before each answer");
    add_json(command, json);
    add_threads(command, threads);
    add_message_limit(command);
}

void Batch::answer_error(const Record& record, std::string_view cause, Answers& answers) const {
    const bool has_own_line = record.game == nullptr || read.game_positions != GamePositions::every;
    if (json) {
        answers.start_json(record).text("error", cause).end();
    } else if (one_line_per_record && has_own_line) {
        answers.start_line(record) += "error\n";
    }
}

void Batch::run_file(const std::string& path, const Work& work, Tally& total) const {
    std::optional<TextSource> source = open_input(path, "a grid, FEN lines or PGN");
    if (!source) {
        ++total.unread_files;
        return;
    }
    // `mate1 a.fen >> a.fen` would read its own answers for ever.
    if (source->is_same_file("-") || (!output_file.empty() && source->is_same_file(output_file))) {
        fail(input_name(path), {ErrorCode::io, "the input is also the output"});
    }

    RecordReader reader(*source, read);
    const bool slow = read.block_size == BlockSize::one_record;
    const std::uint64_t records_before = total.records;
    std::atomic<std::uint64_t> records = 0;
    std::atomic<std::uint64_t> bytes = 0;
    const auto size = static_cast<double>(source->size().value_or(0));
    const auto headway = [&] {
        return Headway{records, size > 0 ? static_cast<double>(bytes) / size : 0,
                       progress_detail ? progress_detail() : ""};
    };
    const Progress progress("positions", source->is_terminal() ? nullptr : std::function<Headway()>(headway));

    bool said_once = false;
    unsigned workers = 1;
    work_in_order<Answers>(
        reader, {threads, slow ? 64U : 3U, [&](unsigned started) { workers = started; }},
        [&](RecordBlock& block, Answers& answers, const DeliverNow& deliver_now) {
            answers.file = input_name(path);
            answers.with_input = with_input;
            answers.workers = workers;
            work(block, answers, deliver_now);
            bytes += block.size();
        },
        [&](Answers& answers) {
            records += answers.tally.records;
            if (output_file == "-") answers.drop_text();
            answers.deliver(total, said_once);
            // Whoever writes to a pipe may be waiting for this answer.
            if (slow || size == 0) flush();
            return true;
        });

    flush();
    if (reader.failure()) {
        ++total.unread_files;
        report_failure(path, *reader.failure());
    } else if (total.records == records_before) {
        report(input_name(path),
               {Severity::error,
                "no position, expected a grid, FEN or EPD lines, CSV with a FEN column, or PGN"});
    }
}

Tally Batch::run_blocks(const Work& work) const {
    Tally total;
    if (files.empty()) run_file("-", work, total);
    for (const std::string& path : files) run_file(path, work, total);
    return total;
}

}  // namespace matecore::app
