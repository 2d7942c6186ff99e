#include "common/puzzles/files.hpp"

#include <matecore/notation/pgn_reader.hpp>
#include <matecore/puzzle/formats.hpp>

#include "common/output/console.hpp"
#include "text/messages.hpp"

#include <fmt/format.h>

namespace matecore::app {

PuzzleFiles::PuzzleFiles(Command& command, Outputs& outputs) : command_(command) {
    html_ = &outputs.add({"--html", "FILE", "Also write a puzzle sheet"},
                         {.is_earlier_output = is_puzzle_sheet, .may_be_named_like_an_input = false});
    command.text({"--title", "TEXT", "The sheet's title"}, title_);
    pgn_ = &outputs.add({"--write-pgn", "FILE", "Also write a study: a game for each puzzle"});
    csv_ = &outputs.add({"--write-csv", "FILE", "Also write the sound puzzles from games as Lichess does"});
    command.flag("--anonymous", anonymous_, "Leave the players' names out of these files");
    outputs.add_force();
}

void PuzzleFiles::start() {
    if (!*html_) command_.note_unused({"--title"}, "there is no --html");
    if (!any()) command_.note_unused({"--anonymous"}, "no file of puzzles is written");
}

std::function<void()> PuzzleFiles::prepare(Puzzle puzzle, const MateOptions& options) {
    if (anonymous_) puzzle = anonymized(std::move(puzzle));
    std::string chapter = *pgn_ ? *to_pgn(study_chapter(puzzle, options)) : "";
    // It may wait long for its turn, and only the study has a use for these.
    puzzle.solution.play = puzzle.solution.set_play = std::nullopt;
    puzzle.solution.proof = MateProof();
    return [this, puzzle = std::move(puzzle), chapter = std::move(chapter)] {
        ++puzzles_;
        if (*html_) sheet_.add(puzzle);
        if (*pgn_) pgn_->write(chapter);
        if (*csv_) add_row(lichess_csv_row(puzzle));
    };
}

void PuzzleFiles::add_row(const Result<std::string>& row) {
    if (row) {
        if (rows_++ == 0) csv_->write(lichess_csv_header);
        csv_->write(*row);
    } else if (why_no_row_.empty()) {
        why_no_row_ = row.error().message();
    }
}

void PuzzleFiles::finish(std::string_view default_title) {
    if (*html_ && puzzles_ > 0) html_->write(sheet_.to_html(title_.empty() ? default_title : title_));
    if (sheet_.left_out() > 0) {
        report(Severity::note, fmt::format("{} holds the first {} puzzles; {} more were left out",
                                           html_->path, sheet_.size(), sheet_.left_out()));
    }
    if (*csv_ && rows_ < puzzles_) {
        report(Severity::note, fmt::format("{} leaves out {} of {}; the first because {}", csv_->path,
                                           puzzles_ - rows_, counted(puzzles_, "puzzle"), why_no_row_));
    }
}

}  // namespace matecore::app
