#include "common/puzzles/files.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/puzzle/formats.hpp>

#include "common/output/console.hpp"
#include "common/output/overwrite.hpp"

#include <fmt/format.h>

namespace matecore::app {

PuzzleFiles::PuzzleFiles(Command& command) : command_(command) {
    command.text({"--html", "FILE", "Also write a puzzle sheet"}, html_path_)
        .text({"--title", "TEXT", "The sheet's title"}, title_)
        .text({"--write-pgn", "FILE", "Also write a study: a game for each puzzle"}, pgn_path_)
        .text({"--write-csv", "FILE", "Also write the sound puzzles from games as Lichess does"}, csv_path_)
        .flag("--anonymous", anonymous_, "Leave the players' names out of these files")
        .flag("--force", force_, "Let --write-pgn and --write-csv replace a file");
}

void PuzzleFiles::open(Batch& batch) {
    if (!html_path_.empty()) {
        refuse_input_name("--html", html_path_);
        refuse_file_of_records("--html", html_path_,
                               [](std::string_view start) { return start.starts_with("<!DOCTYPE html>"); });
        html_ = batch.create_output(html_path_);
    }
    const auto create = [&](const std::string& option, const std::string& path) -> std::optional<Output> {
        if (path.empty()) return std::nullopt;
        if (!force_) refuse_existing_file(option, path);
        return batch.create_output(path);
    };
    pgn_ = create("--write-pgn", pgn_path_);
    csv_ = create("--write-csv", csv_path_);

    if (!html_) command_.note_unused({"--title"}, "there is no --html");
    if (!any()) command_.note_unused({"--anonymous"}, "no file of puzzles is written");
    if (!pgn_ && !csv_) command_.note_unused({"--force"}, "there is no --write-pgn or --write-csv");
}

std::function<void()> PuzzleFiles::prepare(Puzzle puzzle, const GameContext* game,
                                           const MateOptions& options) {
    if (!any()) return [] {};
    if (game != nullptr && (pgn_ || csv_)) puzzle.tags = game->reader->tags();
    if (anonymous_) puzzle = anonymized(std::move(puzzle));
    std::string chapter = pgn_ ? *to_pgn(study_chapter(puzzle, options)) : "";
    return [this, puzzle = std::move(puzzle), chapter = std::move(chapter)] {
        ++puzzles_;
        if (html_) sheet_.add(puzzle);
        if (pgn_) pgn_->write(chapter);
        if (csv_) add_row(lichess_csv_row(puzzle));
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

void PuzzleFiles::finish(const Tally& tally, std::string_view default_title) {
    const auto is_wanted = [&](const std::optional<Output>& file, std::uint64_t puzzles) {
        if (!file || (puzzles > 0 && tally.unread_files == 0)) return file.has_value();
        const char* const cause =
            tally.unread_files > 0 ? "a file could not be read" : "there is no puzzle for it";
        report(Severity::note, file->path() + " was not written, since " + cause);
        return false;
    };
    if (is_wanted(html_, puzzles_)) {
        html_->write(sheet_.to_html(title_.empty() ? default_title : title_));
        html_->commit();
        if (sheet_.left_out() > 0) {
            report(Severity::note, fmt::format("{} holds the first {} puzzles; {} more were left out",
                                               html_path_, sheet_.size(), sheet_.left_out()));
        }
    }
    if (is_wanted(pgn_, puzzles_)) pgn_->commit();
    if (csv_ && rows_ < puzzles_) {
        report(Severity::note, fmt::format("{} leaves out {} of {}; the first because {}", csv_path_,
                                           puzzles_ - rows_, counted(puzzles_, "puzzle"), why_no_row_));
    }
    if (is_wanted(csv_, rows_)) csv_->commit();
}

}  // namespace matecore::app
