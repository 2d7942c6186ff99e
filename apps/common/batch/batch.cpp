#include "common/batch/batch.hpp"

#include "common/arguments/options.hpp"
#include "common/input/files.hpp"
#include "common/input/paths.hpp"
#include "common/input/yaml.hpp"
#include "common/output/console.hpp"

namespace matecore::app {

Batch::Batch(Command& command) : outputs(command), command_(command) {
    command
        .texts(
            {"FILE", "", "Grids, FEN, EPD, problems, CSV, JSON, YAML or PGN (default or -: standard input)"},
            files_)
        .group("Input and output")
        .choice<InputFormat>("--input", read.format,
                             {{"grid", InputFormat::grid},
                              {"fen", InputFormat::fen},
                              {"csv", InputFormat::csv},
                              {"json", InputFormat::json},
                              {"yaml", InputFormat::yaml},
                              {"pgn", InputFormat::pgn}},
                             "The format (default: detected); fen covers EPD")
        .choice<Color>("--side", read.default_side, {{"white", Color::white}, {"black", Color::black}},
                       "Who moves where a record does not say (default: white)")
        .choice<FirstMove>("--first-move", read.first_move,
                           {{"play", FirstMove::play}, {"keep", FirstMove::keep}},
                           "Whether a FEN precedes the first of its listed moves (default: detected)");
    add_fen(command, fen_, "FILE");
    read.yaml_to_json = yaml_parser();
    add_chess960(command, read.variant);
    command.flag("--with-input", with_input, "Put the record's own line and a tab before each answer");
    add_json(command, json);
    add_threads(command, threads);
    add_message_limit(command);
    command.group("Answers");
}

void Batch::refuse(const Record& record, const std::string& cause, Answers& answers) const {
    answers.say({Severity::error, cause, record.line});
    answer_error(record, cause, answers);
}

void Batch::answer_error(const Record& record, std::string_view cause, Answers& answers) const {
    const bool has_own_line = record.game == nullptr || read.game_positions != GamePositions::every;
    if (json) {
        answers.start_json(record).text("error", cause).end();
    } else if (one_line_per_record && has_own_line) {
        answers.start_line(record) += "error\n";
    }
}

void Batch::print_answer(std::string_view text) const {
    if (prints_answers_) print(text);
}

// What the blocks of one input share.
struct Batch::InputRun {
    Batch& batch;
    const Work& work;
    BatchFile file;
    bool is_pipe;
    Tally& total;
    std::atomic<std::uint64_t> records = 0;
    std::atomic<std::uint64_t> bytes_done = 0;
};

class Batch::Visitor final : public BlockVisitor {
public:
    explicit Visitor(InputRun& run) : run_(run) { answers_.file = run.file; }

    bool visit(RecordBlock& block, unsigned workers) override {
        answers_.file.workers = workers;
        const bool finished = run_.work(block, answers_);
        if (finished) run_.bytes_done += block.size();
        return finished;
    }

    bool deliver() override {
        const Batch& batch = run_.batch;
        run_.records += answers_.tally.records;
        run_.total += answers_.tally;
        answers_.deliver([&](std::string_view text) {
            if (!batch.stopped_) batch.print_answer(text);
            return !batch.stopped_;
        });
        if (run_.is_pipe) flush();
        return !batch.stopped_;
    }

private:
    InputRun& run_;
    Answers answers_;
};

void Batch::run_input(Input& input, const Work& work, Tally& total) {
    FileMessages messages(input.name);
    const BatchFile file{input.name, input.one_of_several || files_.size() > 1, with_input, &messages,
                         inputs_read_++};
    InputRun run{*this, work, file, input.is_pipe, total};
    const bool slow =
        read.block_size == BlockSize::one_record || read.block_bytes < ReadOptions().block_bytes;
    const auto progress = [&] {
        // The reader runs ahead of the work, so its fraction is scaled down to the bytes that are done.
        const auto bytes_read = static_cast<double>(input.source.bytes_read() + 1);
        return Progress{run.records, input.fraction_read() * static_cast<double>(run.bytes_done) / bytes_read,
                        progress_detail ? progress_detail() : ""};
    };
    const ProgressMeter meter("positions", input.unless_typed(progress),
                              slow ? ProgressMeter::Flush::often : ProgressMeter::Flush::never);

    std::optional<Error> failure =
        visit_blocks(input.source, read, threads, [&] { return std::make_unique<Visitor>(run); });
    messages.sum_up();
    if (stopped_) failure.reset();
    flush();  // The checksum may be far away.
    if (std::optional<Error> damage = input.find_damage()) failure = std::move(damage);
    // An archive may hold a picture or a README beside its games.
    if (input.one_of_several && run.records == 0 && (!failure || failure->code() == ErrorCode::unsupported)) {
        report(input.name, failure ? Message{Severity::warning, "skipped: " + failure->message()}
                                   : Message{Severity::note, "skipped: it holds no position"});
    } else if (failure) {
        ++total.unread_files;
        report(input.name, {Severity::error, failure->message()});
    } else if (run.records > 0 && total.last_was_bad && input.source.ends_mid_line()) {
        outputs.mark_incomplete();  // A plain file has no other sign of being cut off.
    }
}

Tally Batch::run_blocks(const Work& work) {
    if (files_.empty()) files_.emplace_back(fen_ ? "--fen" : "-");
    outputs.open(files_);
    prints_answers_ = !outputs.takes_standard_output();

    Tally total;
    for (const std::string& path : files_) {
        if (stopped_) break;
        const Tally before = total;
        const bool opened = read_file_or_fen(path, fen_, "a grid, FEN lines or PGN", [&](Input& input) {
            run_input(input, work, total);
            return !stopped_;
        });
        if (!opened) ++total.unread_files;
        if (total.records == before.records && total.unread_files == before.unread_files) {
            ++total.unread_files;
            report(input_name(path), {Severity::error, "no position, expected a grid, FEN or EPD lines, "
                                                       "problems, a table with a FEN column, or PGN"});
        }
        flush();
    }
    if (total.unread_files > 0) outputs.mark_incomplete();
    if (total.records == 0) return total;
    if (total.games == 0) command_.note_unused({"--final"}, "the input is not PGN");
    if (total.assumed_sides == 0) command_.note_unused({"--side"}, "every record says who moves");
    if (total.grids == total.records && read.unplayable != Unplayable::keep)
        command_.note_unused({"--chess960"}, "a grid has no castling rights");
    if (total.move_lists == 0) command_.note_unused({"--first-move"}, "no record has a list of moves");
    return total;
}

}  // namespace matecore::app
