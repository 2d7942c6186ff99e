// A puzzle's texts: its moves and themes, and the tags that go into a sheet, a study and a Lichess row.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/puzzle/formats.hpp>

#include "common/input/players.hpp"
#include "targets.hpp"

#include <algorithm>
#include <chrono>

namespace matecore::fuzz {
namespace {

// Morphy's problem, one move earlier.
Puzzle morphy_puzzle() {
    const Position before = *parse_fen("k1K5/pp6/1P6/4b3/8/8/8/R7 b - - 0 1");
    Puzzle puzzle(before.after(Move(Square::e5, Square::b8)));
    puzzle.previous = before;
    puzzle.solution = solve_puzzle(puzzle.position, *solve_mate(puzzle.position));
    return puzzle;
}

void check_any_solution(const Puzzle& puzzle, std::string_view text) {
    const PuzzleCheck check =
        check_lichess_puzzle(puzzle.position, text, text, {.time_limit = std::chrono::seconds(1)});
    expect(check.reason.empty() == (check.verdict == LineVerdict::sound), "every fault has a reason");
    expect(check.verdict != LineVerdict::sound || read_solution(puzzle.position, text).size() == 3,
           "only a mate in two is sound");
}

void write_any_origin(Puzzle puzzle, const std::string& text) {
    puzzle.white = puzzle.event = puzzle.source = puzzle.link = text;
    puzzle.tags = {{text, text}, {"Opening", text}};

    const std::string row = lichess_csv_row(puzzle).value();
    expect(std::count(row.begin(), row.end(), ',') == 9 && row.find_first_of(";\t\r\n\"") == row.size() - 1,
           "a row has its ten cells, whatever the separator");
    for (const char* formula : {",=", ",+", ",-", ",@"})
        expect(row.find(formula) == std::string::npos, "no cell is a formula");

    const std::string study = to_pgn(study_chapter(puzzle)).value();
    PgnReader reader(study);
    expect(reader.next_game() && reader.final_position().value().is_checkmate() && !reader.next_game(),
           "a chapter reads back as one game that ends in mate");

    PuzzleSheet sheet;
    sheet.add(puzzle);
    expect(sheet.to_html(text).find("<script") == std::string::npos, "texts stay text");
}

void use_as_puzzle_text(std::string_view text) {
    static const Puzzle puzzle = morphy_puzzle();
    check_any_solution(puzzle, text);
    write_any_origin(puzzle, std::string(text));
    if (const Result<MatePattern> pattern = parse_mate_pattern(text))
        expect(*parse_mate_pattern(theme_name(*pattern)) == *pattern, "a pattern's name reads back");
    expect(app::PlayerSearch(text).matches(text), "a name finds itself");
}

const Registration puzzle_target({"puzzle",
                                  use_as_puzzle_text,
                                  {"a1a6 b7a6 b6b7", "a1a5 b8h2 a5a7 mateIn2", "https://a/,=1\"<script>",
                                   "Morphy's mate", "Morphy, Paul C."}});

}  // namespace
}  // namespace matecore::fuzz
