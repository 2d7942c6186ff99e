// What holds for all inputs: prose changes no answer, and neither does the format.
#include <matecore/notation/grid.hpp>
#include <matecore/notation/move_text.hpp>

#include "input/reading.hpp"
#include "support/positions.hpp"

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace property_tests {
namespace {

// Titles, rules and solutions, one to a line.
constexpr std::string_view titles = R"(Back rank
Mate in one, FEN
KRK
KQK and KRKP
K/Q/R/B/N/P
Puzzle 12
1. First
Club night 12/03/2024
2024.01.02
[Easy]
{Easy}
e4 openings
Player One vs Player Two, Town, 1900
White - Black
https://example.org/a/b/c/d
--------
---
========
* * *
................................
1. Rb8+ Rxb8 2. Rxb8#
1. e4 e5
Key: 8123456781234567
; see also s#3 below
% h#2
# Black to move
// Circe
#2 is hard
b) the second point
Einstein
Mate in one
White:
Pieces
B.
Next)";

template <std::size_t Size>
std::string one_of(Random& random, const std::array<const char*, Size>& choices) {
    return choices[below(random, Size)];
}

// A title, or a sentence that names stipulations, sides, conditions, rows and files at its start, middle or
// end.
std::string prose(Random& random) {
    if (below(random, 3) == 0) {
        const std::size_t start = titles.rfind('\n', below(random, titles.size())) + 1;
        return std::string(titles.substr(start, titles.find('\n', start) - start));
    }
    constexpr std::array terms{"h#2",       "s#3",           "r#2",        "#2",          "Helpmate in 2",
                               "Mate in 3", "Black to move", "White",      "black",       "Circe",
                               "duplex",    "Twins",         "Condition",  "stipulation", "Pieces",
                               "Option",    "row 3",         "the b file", "rank 8",      "White Kg1",
                               "FEN",       "Solution",      "and/or/else"};
    constexpr std::array verbs{" is not like ", " comes after ", " was tried, but not ",
                               " would be a slip for ", " has no bearing on "};
    constexpr std::array openings{"", "", "See: ", "Note that ", "For us, ", "In this file ", "Begin with "};
    constexpr std::array ends{"", ".", " below", ", as usual", "?"};
    return one_of(random, openings) + one_of(random, terms) + one_of(random, verbs) + one_of(random, terms) +
           one_of(random, ends);
}

// A position, the move that leads to the puzzle, and the mate.
struct Sample {
    Position before;
    std::array<Move, 2> line;
};

// Found by playing at random, without castling rights or en passant, which not every format can hold.
std::vector<Sample> samples(std::size_t count) {
    Random random(31);
    std::vector<Sample> found;
    while (found.size() < count) {
        Position position = parse_fen("r3k1r1/ppq2ppp/8/8/8/8/PPP2QPP/1R2K2R w - - 0 1").value();
        for (int ply = 0; ply < 80 && !position.legal_moves().empty(); ++ply) {
            const MoveList moves = position.legal_moves();
            const Move move = moves[below(random, moves.size())];
            const Position next = position.after(move);
            const MoveList replies = next.legal_moves();
            const auto mate = std::find_if(replies.begin(), replies.end(),
                                           [&](Move reply) { return next.after(reply).is_checkmate(); });
            if (mate != replies.end() && !position.legal_en_passant_square() &&
                !next.legal_en_passant_square()) {
                found.push_back({position, {move, *mate}});
                break;
            }
            position = next;
        }
    }
    return found;
}

std::string piece_list(const Board& board, Color side) {
    std::string list;
    for (const Square square : board.pieces(side))
        list += fmt::format(" {}{}", "PSBRQK"[index(board.piece_at(square)->type)], to_string(square));
    return list;
}

}  // namespace

TEST_CASE("prose between records changes no answer") {
    Random random(14);
    const std::array<std::vector<std::string>, 8> files{
        {{black_moves, placement, "3. " + white_moves + " bm g3;", black_moves},
         {"w\n" + dotted_grid, "b\n" + dotted_grid, dotted_grid},
         {placement + "\nh#2", placement + "\ns#3", placement},
         {"h#2\n" + placement, placement, "s#3\n" + placement},
         {"White Kh1 Pg2\nBlack Kg8\nh#2", "wKh1 bKg8 bRc8", "fors " + placement + "\nstip s#3"},
         {"Id,FEN,Moves,Rating\n1," + before_g1h1 + ",g1h1 c8c1,9", "2," + black_moves + ",c8c1,9"},
         {"FEN,Side\n" + placement + ",b", placement + ",w"},
         {R"({"fen":")" + black_moves + "\"}", R"({"fen":")" + white_moves + "\"}"}}};
    for (const std::vector<std::string>& records : files) {
        const auto line_of = [](const std::string& text) {
            return text.ends_with('\n') ? text : text + '\n';
        };
        std::string clean;
        for (const std::string& record : records) clean += line_of(record);
        const Answers expected = answers_to(clean);
        REQUIRE(expected.size() == records.size());
        REQUIRE(std::count(expected.begin(), expected.end(), "bad") == 0);
        for (int round = 0; round < 150; ++round) {
            std::string text;
            for (std::size_t record = 0; record <= records.size(); ++record) {
                for (std::size_t count = below(random, 3); count > 0; --count) text += prose(random) + '\n';
                if (record < records.size()) text += line_of(records[record]);
            }
            // Above the first position, this is a stipulation, and shows that the others stand above theirs.
            if (records[0].ends_with("\nh#2") && text.find("Mate in one\n") < text.find(records[0])) continue;
            CAPTURE(text);
            REQUIRE(answers_to(text) == expected);
        }
    }
}

TEST_CASE("one set of puzzles gives the same positions in every format") {
    // The start of the file, a record, what parts two of them, and the end. A record has the FEN before the
    // puzzle, the line in UCI and in SAN, and the puzzle's FEN, placement, side, grid and pieces.
    constexpr std::array<std::array<const char*, 4>, 14> formats{{
        {"", "{3}", "\n", ""},
        {"", "{0} moves {8}", "\n", ""},
        {"", "{0}\n{2}", "\n\n", ""},
        {"", "{4} {5} to move", "\n", ""},
        {"", "{5}\n{6}", "", ""},
        {"", "{6}{5} to play", "\n", ""},
        {"", "{7}\n{5} to move", "\n\n", ""},
        {"", "[FEN \"{0}\"]\n\n{2} *", "\n\n", ""},
        {"PuzzleId,FEN,Moves\n", "x,{0},{1}", "\n", ""},
        {"answer;start\n", "{2};{0}", "\n", ""},
        {"turn\tboard\n", "{5}\t{4}", "\n", ""},
        {"", R"({{"solution":"{2}","fen":"{0}"}})", "\n", ""},
        {"[", R"([1,"{0}","{1}"])", ",\n", "]"},
        {R"({"all":[)", R"({{"color":"{5}","pieces":"{7}"}})", ",", "]}"},
    }};
    const std::vector<Sample> puzzles = samples(40);
    Answers expected;
    for (const Sample& puzzle : puzzles) {
        const Position position = puzzle.before.after(puzzle.line[0]);
        expected.push_back(
            fmt::format("{} {} - -", to_fen(position.board()), name(position.side_to_move()).front()));
    }
    for (const auto& [start, record, between, end] : formats) {
        std::string text = start;
        for (const auto& [before, line] : puzzles) {
            const Position position = before.after(line[0]);
            const Board& board = position.board();
            text += fmt::format(fmt::runtime(record), to_fen(before), line_text(before, line, Notation::uci),
                                line_text(before, line, Notation::san), to_fen(position), to_fen(board),
                                name(position.side_to_move()), to_grid(board),
                                "White" + piece_list(board, Color::white) + " Black" +
                                    piece_list(board, Color::black),
                                to_uci(before, line[0]));
            text += &before == &puzzles.back().before ? end : between;
        }
        CAPTURE(record);
        CHECK(without_ids(answers_to(text, {.game_positions = GamePositions::first})) == expected);
    }
}

}  // namespace property_tests
