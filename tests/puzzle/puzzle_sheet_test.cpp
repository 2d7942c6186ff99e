#include <matecore/puzzle/formats.hpp>

#include "support/markup_checks.hpp"
#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

Puzzle in_one(std::string_view fen) {
    return make_puzzle(position_of(fen), *solve_mate(position_of(fen), {.max_length = 1}));
}

Puzzle back_rank() {
    return in_one("6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 23");
}

std::string page_of(const Puzzle& puzzle, std::size_t copies = 1) {
    PuzzleSheet sheet;
    for (std::size_t copy = 0; copy < copies; ++copy) sheet.add(puzzle);
    return sheet.to_html();
}

std::string page_of(std::string_view fen) {
    return page_of(in_one(fen));
}

}  // namespace

TEST_CASE("a puzzle names its game, and gives every mate folded away and again at the end") {
    Puzzle puzzle = back_rank();
    puzzle.origin.tags = GameTags(
        {{"White", "Player One"}, {"Black", "Player Two"}, {"Event", "Club match"}, {"Date", "2024.03.??"}});
    puzzle.origin.played = Move(Square::e1, Square::e2);
    const std::string html = page_of(puzzle);
    CHECK(is_well_nested(html));
    CHECK(occurrences(html, "<bdi>Player One</bdi> – <bdi>Player Two</bdi>") == 1);
    CHECK(occurrences(html, "Move 23 · <bdi>Club match</bdi> · <bdi>2024.03</bdi>") == 1);
    CHECK(occurrences(html, "<details><summary>Solution</summary><p><b>Ra8# or Rb8#</b>") == 1);
    CHECK(occurrences(html, "<li><b>Ra8# or Rb8#</b>") == 1);
    CHECK(occurrences(html, "White played Ke2") == 2);
    CHECK(html.find("<li>") > html.rfind("</article>"));
}

TEST_CASE("what is unknown about a puzzle is left out") {
    Puzzle puzzle = in_one("6k1/5ppp/8/8/8/8/8/R3K3 w");
    puzzle.origin.tags =
        GameTags({{"White", "?"}, {"Black", "?"}, {"Event", "-"}, {"Date", std::string(4, '?') + ".??.??"}});
    puzzle.origin.played = Move(Square::h4, Square::h5);
    const std::string html = page_of(puzzle);
    CHECK(occurrences(html, "<div class=\"about\"></div>") == 1);
    CHECK(occurrences(html, "played") == 0);
}

TEST_CASE("a puzzle is drawn from the mover's side") {
    const std::string html = page_of("r3k3/8/8/8/8/8/5PPP/6K1 b");
    CHECK(occurrences(html, "1. Black to move") == 1);
    CHECK(occurrences(html, R"(href="#black-rook" x="750" y="750")") == 1);
}

TEST_CASE("a puzzle states the rights that its diagram cannot show") {
    CHECK(occurrences(page_of("8/8/8/8/8/8/R7/R3K2k w Q -"), "Castling is allowed") == 1);
    CHECK(occurrences(page_of("6k1/5ppp/8/8/8/8/8/RN2K3 w Q -"), "Castling is allowed") == 0);
    CHECK(occurrences(page_of("7B/1B1p2r1/3PbK2/8/3Ppn2/1P5k/8/b7 b - d3"), "Last move: d2–d4") == 1);
}

TEST_CASE("a sheet never passes off a check as a mate") {
    const Position position = position_of("8/8/1R5p/6pk/5p2/5N1P/r5P1/6K1 w");
    const MateSolution in_a_grid{
        .verdict = MateVerdict::mate, .length = 1, .shortest = true, .keys = {move_of(position, "g2g4")}};
    CHECK(occurrences(page_of(make_puzzle(position, in_a_grid)), "<b>g4+</b>, if en passant is not") == 2);
    CHECK(make_puzzle(position, in_a_grid).sound == false);
    CHECK(occurrences(page_of(Puzzle{Position::initial()}), "No solution is known.") == 2);
    CHECK(occurrences(PuzzleSheet().to_html(), "No puzzle was found.") == 1);
}

TEST_CASE("a sheet has six puzzles to a page") {
    CHECK(occurrences(page_of(back_rank(), 6), "class=\"page\"") == 1);
    CHECK(occurrences(page_of(back_rank(), 7), "class=\"page\"") == 2);
}

TEST_CASE("a sheet holds the first 500 puzzles and counts the rest") {
    PuzzleSheet sheet;
    Puzzle puzzle = back_rank();
    for (int number = 1; number <= 503; ++number) {
        puzzle.origin.source = "game " + std::to_string(number);
        sheet.add(puzzle);
    }
    CHECK(sheet.size() == 500);
    CHECK(sheet.left_out() == 3);
    const std::string html = sheet.to_html();
    CHECK(occurrences(html, "<article") == 500);
    CHECK(occurrences(html, "game 500<") == 1);
    CHECK(occurrences(html, "game 501<") == 0);
    CHECK(occurrences(html, "3 left out") == 1);
    CHECK(occurrences(page_of(puzzle, 500), "left out") == 0);
}

TEST_CASE("a sheet keeps tag values and file names as text, and refers to nothing outside") {
    Puzzle puzzle = back_rank();
    const std::string text(hostile_text);
    puzzle.origin = {.source = text,
                     .tags = GameTags({{"White", text}, {"Black", text}, {"Event", text}, {"Date", text}})};
    PuzzleSheet sheet;
    sheet.add(puzzle);
    const std::string html = sheet.to_html(hostile_text);
    CHECK(is_well_nested(html));
    CHECK(occurrences(html, hostile_text_in_markup) == 7);
    for (const char* outside : {"<script", "://", "src=", "url(", "@import"})
        CHECK(occurrences(html, outside) == 0);
    CHECK(occurrences(html, "href=") == occurrences(html, "href=\"#"));
}

TEST_CASE("a very long tag value is cut between characters") {
    Puzzle puzzle = back_rank();
    std::string event;
    for (int letter = 0; letter < 10'000; ++letter) event += "é";
    puzzle.origin.tags = GameTags({{"Event", event}});
    const std::string html = page_of(puzzle);
    CHECK(occurrences(html, "é") == 119);
    CHECK(occurrences(html, "é…</bdi>") == 1);
}
