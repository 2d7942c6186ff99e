#include <matecore/queens/files.hpp>

#include "support/catch.hpp"

using namespace matecore;

namespace queens_file_tests {
namespace {

const std::string four_queens = "8/8/8/8/1Q6/3Q4/Q7/2Q5";
const std::string eight_queens = "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4";

}  // namespace

TEST_CASE("a long file of boards is marked in order on any number of threads") {
    constexpr std::uint64_t copies = 20'000;
    const std::string boards = four_queens + '\n' + eight_queens;
    std::string text;
    std::string expected;
    for (std::uint64_t copy = 0; copy < copies; ++copy) {
        text += boards + '\n';
        expected += boards + " 8 queens solution\n";
    }
    TextSource source = TextSource::from_bytes(text);
    std::string marked;
    const auto tally = mark_queens_solutions(source, {.threads = GENERATE(1U, 3U)},
                                             [&](const MarkedLines& lines) { marked += lines.text; });
    REQUIRE(tally);
    CHECK(tally->boards == 2 * copies);
    CHECK(tally->solutions == copies);
    CHECK(bool(marked == expected));
}

TEST_CASE("a board of queens is found as any other FEN is") {
    for (const std::string& line :
         {"#1 " + eight_queens, "position fen " + eight_queens + " w", eight_queens + "/ w",
          "https://lichess.org/editor/" + eight_queens + "_w_-_-_0_1"}) {
        TextSource source = TextSource::from_bytes(line);
        std::string marked;
        CHECK(mark_queens_solutions(source, {}, [&](const MarkedLines& lines) { marked += lines.text; }));
        CHECK(marked == line + " 8 queens solution");
    }
}

TEST_CASE("a damaged board is an error, while a caption gets a note") {
    const auto severity = [](const std::string& line) {
        TextSource source = TextSource::from_bytes(line + '\n' + eight_queens);
        std::vector<Message> messages;
        CHECK(mark_queens_solutions(source, {}, [&](const MarkedLines& lines) {
            messages.insert(messages.end(), lines.messages.begin(), lines.messages.end());
        }));
        REQUIRE(messages.size() == 1);
        return messages.front().severity;
    };
    for (const char* const line :
         {"Q7/4Q3/7Q/5Q2", "Q7 4Q3 7Q 5Q2 2Q5 6Q1 1Q6 3Q4", "..Q.....", "1 5 8 6 3 7 2 4"})
        CHECK(severity(line) == Severity::error);
    for (const char* const line : {"Queens 1234", "1/2/2024", "-----", "by rows/files/diagonals"})
        CHECK(severity(line) == Severity::note);
}

TEST_CASE("a file without a board is refused and gives no text") {
    TextSource source = TextSource::from_bytes("# nothing here\n\n");
    std::string marked;
    CHECK(!mark_queens_solutions(source, {}, [&](const MarkedLines& lines) { marked += lines.text; }));
    CHECK(marked.empty());
}

TEST_CASE("pairs are read from a source, and a fault has its line") {
    TextSource good = TextSource::from_bytes("(1,2)\n(2,4)\n");
    const auto list = read_pairs(good);
    REQUIRE(list);
    CHECK(list->queens == std::vector<Queen>{{1, 2}, {2, 4}});

    TextSource bad = TextSource::from_bytes("(1,2)\n(2,x)\n");
    const auto refused = read_pairs(bad);
    REQUIRE(!refused);
    CHECK(refused.error().line == 2);

    TextSource two = TextSource::from_bytes("(1,1) (2,2)\n\n(1,2) (2,1)\n");
    CHECK(read_pairs(two).error().line == 3);
}

}  // namespace queens_file_tests
