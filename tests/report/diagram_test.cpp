#include <matecore/notation/move_text.hpp>
#include <matecore/report/diagram.hpp>

#include "support/markup_checks.hpp"
#include "support/positions.hpp"

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace {

Diagram example(Color viewpoint) {
    Diagram diagram(setup_of("6k1/5ppp/8/8/8/8/8/R3K3 w"), viewpoint);
    diagram.marked = squares_of("g8 h1");
    diagram.arrows = {{Square::a1, Square::a8}};
    return diagram;
}

std::string status_of(std::string_view fen) {
    return status_line(setup_of(fen));
}

// Squares are 100 wide, inside a margin of 50.
std::string placed(std::string_view id, int row, int column) {
    return fmt::format(R"(href="#{}" x="{}" y="{}")", id, 50 + 100 * column, 50 + 100 * row);
}

}  // namespace

TEST_CASE("an ASCII diagram shows pieces, marks and arrows") {
    CHECK(to_text(example(Color::white)) == "8 (.) .  .  .  .  . [k] .\n"
                                            "7  .  .  .  .  .  p  p  p\n"
                                            "6  .  .  .  .  .  .  .  .\n"
                                            "5  .  .  .  .  .  .  .  .\n"
                                            "4  .  .  .  .  .  .  .  .\n"
                                            "3  .  .  .  .  .  .  .  .\n"
                                            "2  .  .  .  .  .  .  .  .\n"
                                            "1 (R) .  .  .  K  .  . [.]\n"
                                            "   a  b  c  d  e  f  g  h\n"
                                            "   a1 -> a8\n"
                                            "White to move\n");
}

TEST_CASE("from Black's side the board is turned, not mirrored") {
    CHECK(to_text(example(Color::black), TerminalStyle::unicode) == "1 [·] ·  ·  ♔  ·  ·  · (♖)\n"
                                                                    "2  ·  ·  ·  ·  ·  ·  ·  ·\n"
                                                                    "3  ·  ·  ·  ·  ·  ·  ·  ·\n"
                                                                    "4  ·  ·  ·  ·  ·  ·  ·  ·\n"
                                                                    "5  ·  ·  ·  ·  ·  ·  ·  ·\n"
                                                                    "6  ·  ·  ·  ·  ·  ·  ·  ·\n"
                                                                    "7  ♟  ♟  ♟  ·  ·  ·  ·  ·\n"
                                                                    "8  · [♚] ·  ·  ·  ·  · (·)\n"
                                                                    "   h  g  f  e  d  c  b  a\n"
                                                                    "   ♔ White  ♚ Black\n"
                                                                    "   a1 → a8\n"
                                                                    "White to move\n");
}

TEST_CASE("a coloured diagram owes nothing to the terminal's own colours, and restores them on each rank") {
    const std::string text = to_text(Diagram(Setup::initial()), TerminalStyle::color);
    CHECK(occurrences(text, "\x1b[48;5;") == 64);
    CHECK(occurrences(text, "38;5;231m") == 16);
    CHECK(occurrences(text, "38;5;16m") == 16);
    CHECK(occurrences(text, "38;5;231m ♛") == 1);
    CHECK(occurrences(text, "\x1b[0m\n") == 8);
}

TEST_CASE("the status line names the side to move and any check, mate or draw") {
    CHECK(status_of("4k3/8/8/8/8/8/8/R3K3 b") == "Black to move");
    CHECK(status_of("R3k3/8/8/8/8/8/8/4K3 b") == "Black to move, in check");
    CHECK(status_of("R3k3/8/4K3/8/8/8/8/8 b - - 150 90") == "Black to move: checkmate, White wins");
    CHECK(status_of("7k/5Q2/5K2/8/8/8/8/8 b") == "Black to move: draw (stalemate)");
    CHECK(status_of("4k3/8/8/8/8/5n2/8/4K3 w") == "White to move, in check: draw (insufficient material)");
    CHECK(status_of("4k3/8/8/8/8/8/8/R3K3 w - - 100 90") ==
          "White to move: may claim a draw (fifty-move rule)");
    CHECK(status_of("QQ6/8/8/8/8/8/8/8 w") == "White to move (not a playable position)");
}

TEST_CASE("the status line of a game tells of repetition") {
    Game game;
    for (const char* move : {"g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1", "f6g8"}) {
        REQUIRE(game.play(parse_uci(game.position(), move)));
    }
    CHECK(status_line(game) == "White to move: may claim a draw (threefold repetition)");
}

TEST_CASE("the arrow of a castling move follows a piece that moves") {
    CHECK(arrow_of(Move::castling(Square::e1, Square::h1)).to == Square::g1);
    const Arrow king_stays = arrow_of(Move::castling(Square::c8, Square::a8));
    CHECK(king_stays.from == Square::a8);
    CHECK(king_stays.to == Square::d8);
}

TEST_CASE("an SVG diagram puts each piece, mark and arrow in its place, from either side") {
    const std::string white = to_svg(example(Color::white));
    CHECK(occurrences(white, placed("white-rook", 7, 0)) == 1);
    CHECK(occurrences(white, placed("black-king", 0, 6)) == 1);
    CHECK(occurrences(white, placed("mark", 7, 7)) == 1);
    CHECK(occurrences(white, "matrix(0.000 -1.000 1.000 0.000 100 800)") == 1);
    CHECK(occurrences(white, "White: Ke1, Ra1. Black: Kg8, f7, g7, h7.") == 1);

    const std::string black = to_svg(example(Color::black));
    CHECK(occurrences(black, placed("white-rook", 0, 7)) == 1);
    CHECK(occurrences(black, placed("black-king", 7, 1)) == 1);
    CHECK(occurrences(black, placed("mark", 0, 0)) == 1);
    CHECK(occurrences(black, "matrix(0.000 1.000 -1.000 0.000 800 100)") == 1);
}

TEST_CASE("an SVG diagram defines every shape that it uses") {
    Diagram diagram(setup_of("rnbqkbnr/ppppp1pp/8/7Q/8/8/PPPP1PPP/RNB1KBNR b"));
    diagram.marked = Square::h5;
    diagram.arrows = {{Square::e4, Square::e4}};
    const std::string svg = to_svg(diagram);
    CHECK(is_well_nested(svg));
    CHECK(occurrences(svg, placed("check", 0, 4)) == 1);
    for (std::size_t at = svg.find("href="); at != std::string::npos; at = svg.find("href=", at + 1)) {
        const std::size_t start = at + std::string_view("href=\"#").size();
        const std::string id = svg.substr(start, svg.find('"', start) - start);
        CHECK(occurrences(svg, " id=\"" + id + '"') == 1);
    }
}

TEST_CASE("several diagrams make one SVG document, three to a row") {
    Diagram bare(Setup::initial());
    bare.caption.clear();
    const std::string svg = to_svg(std::vector(4, bare));
    CHECK(is_well_nested(svg));
    CHECK(occurrences(svg, "<svg") == 1);
    CHECK(occurrences(svg, "href=\"#white-king\"") == 4);
    CHECK(occurrences(svg, "viewBox=\"0 0 2700 1800\"") == 1);
    CHECK(occurrences(svg, "translate(0 900)") == 1);
    CHECK(is_well_nested(to_svg(std::vector<Diagram>())));
}

TEST_CASE("a diagram's title and caption stay text") {
    Diagram diagram{Setup()};
    diagram.title = diagram.caption = hostile_text;
    CHECK(occurrences(to_svg(diagram), hostile_text_in_markup) == 2);
    CHECK(occurrences(to_text(diagram), "\x1b") == 0);
    CHECK(occurrences(to_text(diagram), "\n") == 11);
}
