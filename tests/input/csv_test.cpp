#include "input/reading.hpp"

using namespace matecore;
using namespace matecore::test;

TEST_CASE("a table's columns are found in its header or its first row") {
    const Answers puzzle{"<p1> " + black_moves};
    CHECK(answers_to("PuzzleId,FEN,Moves,Rating,Themes\np1," + before_g1h1 + ",g1h1 c8c1,600,mate\n") ==
          puzzle);
    CHECK(answers_to("\"puzzle_id\"; \"Fen\" ;moves\np1;" + before_g1h1 + ";g1h1 c8c1\n") == puzzle);
    CHECK(answers_to("a, b\tfen\tid\nx, y\t" + black_moves + "\tp1\n") == puzzle);
    CHECK(answers_to("p1," + before_g1h1 + ",g1h1 c8c1,1500\n") == puzzle);
    CHECK(read_all("id,position,moves\n").says(Severity::note, 1, "as a caption"));
}

TEST_CASE("themes are read from their column, which without a header is where Lichess has it") {
    const std::string row = before_g1h1 + ",g1h1 c8c1,";
    TextSource source = TextSource::from_bytes(GENERATE_REF(
        "FEN,Moves,Rating,Themes\n" + row + "600,mate short", "p1," + row + "600,75,90,12,mate short,url"));
    RecordReader reader(source);
    std::vector<Message> messages;
    std::string themes;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(messages)) themes += record->themes;
    }
    CHECK(themes == "mate short");
}

TEST_CASE("only a Lichess table has moves that lead to the puzzle without ending in mate") {
    const Answers unchanged{"<p1> " + before_g1h1};
    CHECK(answers_to("Id,FEN,Moves\np1," + before_g1h1 + ",g1h1 c8c2\n") == unchanged);
    CHECK(answers_to("p1," + before_g1h1 + ",g1h1\n") == unchanged);
    CHECK(answers_to("p1," + before_g1h1 + ",g1h1 c8c2\n") == Answers{"<p1> " + black_moves});
}

TEST_CASE("quoted fields may hold separators, quotes and line ends") {
    TextSource source =
        TextSource::from_bytes("id,fen,note\n\"a, \"\"b\"\"\nc\", \"" + black_moves + "\" ,5\" board\n");
    CHECK(read_source(source).answers == Answers{"<a, \"b\"\nc> " + black_moves});
}

TEST_CASE("a row without its fields is a bad record") {
    const auto fails_with = [](const std::string& row, std::string_view cause) {
        const std::string start = "PuzzleId,Rating,FEN,Moves\np1,600," + before_g1h1 + ",g1h1 c8c1\n";
        return read_all(start + row + '\n', {.first_move = FirstMove::play}).says(Severity::error, 3, cause);
    };
    CHECK(fails_with("a,600", "the row ends before field 3, expected a FEN there"));
    CHECK(fails_with("a,600,,e2e4", "field 3 is empty, expected a FEN there"));
    CHECK(fails_with("a,600," + before_g1h1, "the row has no moves, expected one to play first"));
    CHECK(
        fails_with("a,600,\"" + before_g1h1 + ",g1h1", "field 3 opens a quote, expected another at its end"));
}
