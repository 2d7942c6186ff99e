// The forms in which people save positions.
#include "input/reading.hpp"
#include "support/positions.hpp"

#include <array>
#include <sstream>
#include <utility>

using namespace matecore;
using namespace matecore::test;

namespace form_tests {
namespace {

std::string rows_of(std::size_t count) {
    return dotted_grid.substr(0, 9 * count);
}

}  // namespace

TEST_CASE("a FEN is found in whatever holds it") {
    for (const std::string& line : std::vector<std::string>{
             "position fen " + black_moves, "Fen: " + black_moves, "fen=" + black_moves,
             placement + "_b_-_-_0_1", placement + "/ b", placement + " b # easy", placement + " b bm Rc1#;",
             placement + " b - ; id", "https://lichess.org/editor/" + placement + "_b_-_-_0_1?color=white",
             "lichess.org/analysis/standard/" + placement + "%20b%20-%20-",
             "https://www.chess.com/analysis?fen=2r3k1%2F8%2F8%2F8%2F8%2F8%2F6PP%2F7K+b+-+-+0+1&flip=true",
             "| " + black_moves + " |", "\x93" + placement + " b \x96 \x96\x94",
             "position fen " + before_g1h1 + " 0 1 moves g1h1", before_g1h1 + " moves 1. Kh1"}) {
        const Reading reading = read_all(line);
        CAPTURE(line);
        CHECK(reading.answers == Answers{black_moves});
        CHECK(reading.messages.empty());
    }
    CHECK(answers_to("Board('" + black_moves + "')") == Answers{"<Board> " + black_moves});
    CHECK(answers_to("6rk/6pp/8/4S3/8/8/8/1K6") == Answers{"6rk/6pp/8/4N3/8/8/8/1K6 w - -"});
    CHECK(answers_to("position startpos moves e2e4") ==
          Answers{"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"});
    CHECK(answers_to("#1 " + black_moves + "\n# " + black_moves + "\n#" + black_moves) ==
          Answers{"<#1> " + black_moves});
}

TEST_CASE("text after a FEN is noted, unless it may change the position") {
    for (const char* const text : {" [2027]", " 0 1 White resigns", " 0-1"})
        CHECK(read_all(black_moves + text).says(Severity::note, 1, "after the position"));
    const std::vector<std::string> lines{placement + " (Noir)", placement + " noir",
                                         black_moves + ' ' + white_moves, black_moves + " or " + white_moves,
                                         black_moves + " moves c8d7"};
    for (const std::string& line : lines) {
        CAPTURE(line);
        CHECK(answers_to(line) == Answers{"bad"});
    }
}

TEST_CASE("the side comes from the FEN, then from a column, then from the options") {
    const ReadOptions black{.default_side = Color::black};
    CHECK(answers_to(placement + '\n' + white_moves + '\n' + dotted_grid, black) ==
          Answers{black_moves, white_moves, black_moves});
    CHECK(answers_to("fen,Turn\n" + placement + ",White\n" + white_moves + ",b\n" + placement + ",\n" +
                         placement + ",x",
                     black) == Answers{white_moves, white_moves, black_moves, "bad"});
    CHECK(answers_to(placement + ",b") == Answers{black_moves});
}

TEST_CASE("a row's first move is played if the row is Lichess's, or as the options say") {
    const std::string row = before_g1h1 + ",g1h1 c8c1";
    CHECK(answers_to("FEN,Moves,Rating\n" + row + ",1\n" + black_moves + ",c8c1,1") ==
          Answers{black_moves, black_moves});
    CHECK(answers_to(row) == Answers{black_moves});
    CHECK(answers_to("FEN,Moves\n" + before_g1h1 + ",1. Kh1\n" + before_g1h1 + ',',
                     {.first_move = FirstMove::play}) == Answers{black_moves, "bad"});
    CHECK(answers_to(row, {.first_move = FirstMove::keep}) == Answers{before_g1h1});
    // Two mates are no line of play.
    CHECK(answers_to("k7/2P5/1K6/8/8/8/8/8 w - -\tc7c8q c7c8r") == Answers{"k7/2P5/1K6/8/8/8/8/8 w - -"});
}

TEST_CASE("no row of a table is lost to quotes, an empty cell or a hash sign") {
    const std::string& fen = black_moves;
    CHECK(answers_to("FEN,By\n" + fen + ",One\n" + fen + ",\"\n" + fen + ",\"\n" + fen + ",Two") ==
          Answers(4, fen));
    CHECK(answers_to("\"Puzzle\nname\",FEN,\"Set\nby\"\n\"a\nb\"," + fen + ",c") == Answers{fen});
    CHECK(answers_to("Name,FEN\nNo one,\n#two," + fen + "\nNo three,") == Answers{"bad", fen, "bad"});
    CHECK(read_all("Id,FEN\n1," + fen + "\n# 2," + fen).says(Severity::warning, 3));
}

TEST_CASE("a short grid harms no other, and a blank line in a grid does no harm") {
    const std::string& good = white_moves;
    CHECK(answers_to(rows_of(7) + '\n' + dotted_grid + '\n' + dotted_grid) == Answers{"bad", good, good});
    CHECK(answers_to(rows_of(7) + '\n' + dotted_grid + dotted_grid) == Answers{"bad", good, good});
    CHECK(answers_to(dotted_grid + '\n' + rows_of(4) + '\n' + rows_of(4) + '\n' + dotted_grid) ==
          Answers{good, "bad", "bad", good});
    CHECK(answers_to(rows_of(3) + '\n' + dotted_grid.substr(27) + dotted_grid) == Answers{good, good});
    CHECK(answers_to(rows_of(7) + "--------\n" + dotted_grid) == Answers{"bad", good});
}

TEST_CASE("the boards that programs print are one record each") {
    const auto printed = [](const std::string& edge, const std::string& between, char empty) {
        std::string text = edge;
        for (std::size_t row = 0; row < 8; ++row) {
            text += std::to_string(8 - row) + " |";
            for (const char square : dotted_grid.substr(9 * row, 8))
                text += (square == '.' ? empty : square) + between;
            text += '\n' + edge;
        }
        return text + "   a b c d e f g h\n";
    };
    CHECK(answers_to(printed("  -----------------\n", "|", '.')) == Answers{white_moves});
    const std::string stockfish = printed(" +---+---+\n", " | ", ' ');
    CHECK(answers_to(stockfish + "\nFen: " + black_moves + "\nKey: 12345678BB123456\nCheckers:\n" +
                     stockfish) == Answers{black_moves, white_moves});
}

TEST_CASE("a stipulation stands after a FEN, above it, in a column or in the options") {
    CHECK(answers_to(placement + " h#2\ns#3\n\nTitle\n" + placement + '\n' + black_moves) ==
          Answers{"h#2 " + black_moves, "s#3 " + white_moves, black_moves});
    CHECK(answers_to("fen,stipulation\n" + placement + ",h#2\n" + placement + ",r#2") ==
          Answers{"h#2 " + black_moves, "bad"});
    CHECK(answers_to(white_moves + '\n' + white_moves + "\nWhite Kh1 Pg2 Ph2\nBlack Kg8 Rc8",
                     {.stipulation = Stipulation{Genre::helpmate, 1}}) == Answers(3, "h#1 " + black_moves));
    CHECK(read_all(black_moves + " s#1\nh#2").says(Severity::warning, 2));
}

TEST_CASE("every line that holds a position is answered, or named in a warning or an error") {
    const std::vector<std::string> holders{black_moves,
                                           placement,
                                           "No. 7 " + black_moves,
                                           "x," + black_moves + ",y",
                                           "x;" + black_moves,
                                           "x\t" + black_moves + "\t\"",
                                           "https://lichess.org/editor/" + placement,
                                           "{\"fen\":\"" + black_moves + "\"}",
                                           "Title: " + black_moves + " (1900)"};
    const std::vector<std::string> others{"Id,FEN,Note",  "FEN;Note", "a,\"",     "[Event \"A\"]\n\n1. e4 *",
                                          "1. d4 d5 1-0", "",         "........", "..r...k.",
                                          "Back rank",    "8/8/8",    "h#2",      "--------"};
    Random random(15);
    for (int round = 0; round < 1500; ++round) {
        std::string text;
        std::vector<std::uint64_t> lines;
        for (int count = 0; count < 7; ++count) {
            const bool holds = below(random, 2) == 0;
            const std::string& line =
                holds ? holders[below(random, holders.size())] : others[below(random, others.size())];
            // Among games, text in braces is a comment.
            if (holds && (line.front() != '{' || text.find("1. ") == std::string::npos))
                lines.push_back(1 + static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '\n')));
            text += line + '\n';
        }
        TextSource source = TextSource::from_bytes(text);
        const Reading reading = read_source(source);
        for (const std::uint64_t line : lines) {
            CAPTURE(text, line);
            REQUIRE((std::count(reading.lines.begin(), reading.lines.end(), line) > 0 ||
                     reading.says(Severity::warning, line) || reading.says(Severity::error, line)));
        }
    }
}

TEST_CASE("a game among positions gets a warning") {
    CHECK(read_all(black_moves + "\n[Event \"A\"]\n\n1. e4 *\n").says(Severity::warning, 2, "--input pgn"));
}

TEST_CASE("a caller's own stream is read, and its error drops the line that it cut") {
    std::istringstream stream("\xef\xbb\xbf" + black_moves + '\n' + white_moves);
    TextSource source = TextSource::from_stream(stream);
    CHECK(read_source(source).answers == Answers{black_moves, white_moves});

    TextSource failing =
        TextSource::from_stream([first = true](std::span<char> buffer) mutable -> Result<std::size_t> {
            if (!std::exchange(first, false)) return Error(ErrorCode::io, "cut");
            return (black_moves + '\n' + placement).copy(buffer.data(), buffer.size());
        });
    CHECK(read_source(failing).answers == Answers{black_moves, "failure: cut"});
}

}  // namespace form_tests
