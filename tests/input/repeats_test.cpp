// The fast path for files of grids.
#include <matecore/notation/grid.hpp>

#include "input/formats/repeats.hpp"
#include "input/reading.hpp"
#include "support/positions.hpp"
#include "support/transcript.hpp"

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace repeats_tests {
namespace {

struct Form {
    std::string_view row;  // {0} is the rank, and {1} its squares
    std::string_view between = {};
    std::string_view empty = ".";
    std::string_view pieces = "PNBRQKpnbrqk";
};

constexpr std::string_view chess_symbols = "♙♘♗♖♕♔♟♞♝♜♛♚";
constexpr std::array<Form, 14> usual_forms{{
    {"{1}\n"},
    {"{1}\r\n", " "},
    {"{1}\r", "", "-"},
    {"{1} "},
    {"{1}"},
    {"{0}{1}\n"},
    {"  {0}. {1} {0} # rank {0}\n", "\t", "-"},
    {"\"{1}\"\n"},
    {" {0} | {1} |\n", "  "},
    {" | {1} | {0}\n +---+---+\n", " | ", " "},
    {"{1}\n", " ", "·"},
    {"{1}\n", "", "\xb7"},
    {"{1}\n", "", ".", chess_symbols},
    {"{0} |{1}|\n-----------------\n", "|", "⭘", chess_symbols},
}};
// The general reader takes these too, or some grids in them.
constexpr std::array<Form, 5> odd_forms{{{"{1}\n\n"},
                                         {"{1} ", "", "·"},
                                         {"{1}", "", ".", chess_symbols},
                                         {"|{1}|\n", "|", ""},
                                         {"{1}\n", "\u00a0"}}};

std::string written_as(const Form& form, const Board& board) {
    const std::size_t width = form.pieces.size() / 12;
    const std::string letters = to_grid(board);
    std::string text;
    for (std::size_t row = 0; row < 8; ++row) {
        std::string squares;
        for (std::size_t file = 0; file < 8; ++file) {
            const std::size_t kind = Form().pieces.find(letters[9 * row + file]);
            squares.append(file > 0 ? form.between : "");
            squares.append(kind < 12 ? form.pieces.substr(width * kind, width) : form.empty);
        }
        text += fmt::format(fmt::runtime(form.row), 8 - row, squares);
    }
    return detail::whole_lines(text) == 0 ? text + '\n' : text;
}

// What may stand between grids. {0} is a number, {1} a side and {2} a placement.
constexpr std::array<std::string_view, 34> asides{"",
                                                  "",
                                                  "",
                                                  "\r",
                                                  " ",
                                                  ",,",
                                                  "w",
                                                  "b",
                                                  "{1}",
                                                  "{1} to move",
                                                  "Puzzle {0}",
                                                  "Puzzle {0}: {1} to play",
                                                  "#{0}",
                                                  "{0}.",
                                                  "# game {0}",
                                                  "% {2}",
                                                  "#1",
                                                  "Mate in {0}",
                                                  "#2 {0} solutions",
                                                  "h#2",
                                                  "Circe",
                                                  "b) bRa6",
                                                  "a b c d e f g h",
                                                  "+--------+",
                                                  "--------",
                                                  "========",
                                                  "1. Ra8+",
                                                  "Fen: {2} b",
                                                  "{2}",
                                                  "White:",
                                                  "White Kh1 Pg2,",
                                                  "Black Kg8",
                                                  "Begin",
                                                  "next"};

std::string file_of_grids(Random& random, const std::vector<Position>& positions) {
    const auto any_form = [&] {
        return below(random, 8) == 0 ? odd_forms[below(random, odd_forms.size())]
                                     : usual_forms[below(random, usual_forms.size())];
    };
    const auto any_aside = [&] { return asides[below(random, asides.size())]; };
    Form form = any_form();
    std::vector<std::string_view> habits(below(random, 4));
    std::generate(habits.begin(), habits.end(), any_aside);
    std::size_t number = below(random, 2) == 0 ? 120 : 990;
    std::string text;
    for (int count = 0; count < 24; ++count) {
        if (below(random, 20) == 0) form = any_form();
        const Board board =
            below(random, 30) == 0 ? Board() : positions[below(random, positions.size())].board();
        std::string record = written_as(form, board);
        ++number;
        for (const std::string_view habit : habits) {
            record += fmt::format(fmt::runtime(below(random, 12) == 0 ? any_aside() : habit), number,
                                  below(random, 2) == 0 ? "White" : "Black", to_fen(board));
            record += '\n';
        }
        constexpr std::string_view slips = "pK.- |/#09\r\n\xe2\x99\x94";
        if (below(random, 8) == 0) {
            const std::size_t place = below(random, record.size());
            const std::size_t removed = below(random, 2);
            record.replace(place, removed, 1, slips[below(random, slips.size())]);
        }
        text += record;
    }
    return text;
}

}  // namespace

TEST_CASE("the layout of one grid reads every other of its form") {
    const std::string more(300, ' ');
    for (const Form& form : usual_forms) {
        CAPTURE(form.row, form.empty);
        const std::optional<detail::GridLayout> layout =
            detail::GridLayout::of(written_as(form, parse_grid(dotted_grid).value()));
        REQUIRE(layout);
        for (const Position& position : sample_positions(50, 3)) {
            detail::GridLetters letters{};
            Board board;
            REQUIRE(layout->read(written_as(form, position.board()) + more, letters, board) > 0);
            REQUIRE(board == position.board());
        }
    }
}

TEST_CASE("a known line may differ only in a serial number, or after a comment's mark") {
    detail::KnownLines known;
    known.add("Puzzle 1234", detail::Aside::caption, {});
    known.add("Round 12", detail::Aside::caption, {});
    known.add("# one", detail::Aside::comment, {});
    for (const std::string_view line : {"Puzzle 9870\n", "Round 12\r", "# another\n"})
        CHECK(known.find(line).length == line.size() - 1);
    for (const char* const line : {"Puzzle 0012\n", "Puzzle 12345\n", "Puzzle 1234", "Round 13\n", "#2\n"})
        CHECK(known.find(line).line == nullptr);
}

TEST_CASE("a file of grids reads the same by the fast path as a line at a time") {
    Random random(24);
    const std::vector<Position> positions = sample_positions(300, 4);
    for (int round = 0; round < 600; ++round) {
        const std::string text = file_of_grids(random, positions);
        ReadOptions options{.default_side = round % 3 == 0 ? Color::black : Color::white,
                            .unplayable = round % 5 == 0 ? Unplayable::keep : Unplayable::refuse,
                            .block_bytes = round % 2 == 0 ? 4096 : 100 + below(random, 900)};
        if (round % 7 == 0) options.stipulation = Stipulation{.genre = Genre::helpmate, .length = 2};
        const std::string fast = transcript_of(text, options);
        options.block_size = BlockSize::one_record;
        CAPTURE(text);
        REQUIRE(fast == transcript_of(text, options));
    }
}

TEST_CASE("each of many grids keeps its own line, text, side and number") {
    std::string text;
    std::string expected;
    for (int grid = 0; grid < 3000; ++grid) {
        const bool is_marked = grid % 3 == 1;
        text += dotted_grid + (is_marked ? "b\n#1\n\n" : "\n\n\n");
        expected += fmt::format(
            "{}|0|..r...k. ........ ........ ........ ........ ........ ......PP .......K|{} {} - - "
            "0 1||{}||\n",
            1 + 11 * grid, placement, is_marked ? 'b' : 'w', is_marked ? "|1" : "assumed|0");
    }
    CHECK((transcript_of(text, {}) == expected));
}

}  // namespace repeats_tests
