// mate1: finds mates in one.
#include "common/output/console.hpp"
#include "common/output/file.hpp"
#include "common/output/overwrite.hpp"
#include "finder.hpp"

namespace matecore::app {
namespace {

void write_sheet(const PuzzleSheet& sheet, const FinderOptions& options, const Tally& tally, Output& file) {
    const std::string& path = options.html;
    if (sheet.size() == 0 || tally.unread_files > 0) {
        report(Severity::note,
               path + " was not written, since " +
                   (tally.unread_files > 0 ? "a file could not be read" : "no mate was found"));
        return;
    }
    file.write(sheet.to_html(options.missed ? "Missed mates in one" : "Mate in one"));
    file.commit();
    if (sheet.left_out() > 0) {
        report(Severity::note, path + " holds the first " + std::to_string(sheet.size()) + " puzzles; " +
                                   std::to_string(sheet.left_out()) + " more were left out");
    }
}

int find_mates(Command& command) {
    Batch batch(command);
    FinderOptions options{batch};
    command.flag("--all", options.all, "Print every mate, not only the first")
        .choice<Notation>("--notation", options.notation,
                          {{"squares", Notation::squares}, {"uci", Notation::uci}, {"san", Notation::san}},
                          "How moves are written (default: squares for a grid, san for PGN, else uci)")
        .flag("--missed", options.missed, "PGN: only the mates that were not played")
        .text({"--player", "NAME", "PGN: only this player's moves, by whole name or surname"}, options.player)
        .flag("--explain", options.explain, "Draw the board and say why each mate works")
        .excludes("--json")
        .text({"--html", "FILE", "Also write the mates as a puzzle sheet"}, options.html);
    command.parse();

    // An unwritable sheet is found before the work.
    std::optional<Output> sheet_file;
    if (!options.html.empty()) {
        refuse_input_name("--html", options.html);
        refuse_file_of_records("--html", options.html,
                               [](std::string_view start) { return start.starts_with("<!DOCTYPE html>"); });
        batch.add_output(options.html);
        sheet_file.emplace(options.html);
    }

    Finder finder(options);
    const Tally tally =
        options.batch.run([&](const Record& record, Answers& answers) { finder.answer(record, answers); });
    finder.report_missing_player();
    if (sheet_file) write_sheet(finder.sheet(), options, tally, *sheet_file);
    return tally.successes > 0 ? 0 : 1;
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {"mate1",
         "Find mates in one in a grid, FEN or EPD lines, puzzle CSV or PGN games.",
         {"mate1 board.txt", "echo '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1' | mate1 --notation san",
          "mate1 --missed --html missed.html club.pgn"},
         "A grid is eight rows of eight characters, rank 8 first: PNBRQK white,\n"
         "pnbrqk black, . empty. Each position gets one line: a mate, none or error.\n"
         "PGN gets a line for each position with a mate: game, move number, FEN,\n"
         "mates, move played, players and link.\n"
         "Exit status: 0 if a mate was printed, 1 if none was, 2 after an error.",
         matecore::app::find_mates},
        argc, argv);
}
