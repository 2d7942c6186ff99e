#include "input/reading.hpp"

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace json_input_tests {
namespace {

const std::string object = R"({"fen":")" + black_moves + R"("})";
const Answers twice{black_moves, black_moves};

}  // namespace

TEST_CASE("JSON records stand in an array, under a key or one to a line") {
    CHECK(answers_to('[' + object + ',' + object + ']') == twice);
    CHECK(answers_to(object + '\n' + object) == twice);
    CHECK(answers_to("[\"" + black_moves + "\", \"" + black_moves + "\"]") == twice);
    const Reading wrapped = read_all("{\n \"by\": {\"name\": \"R\xe9ti\"},\n \"problems\": [\n" + object +
                                     ",\n" + object + "],\n \"count\": 2\n}\n");
    CHECK(wrapped.answers == twice);
    CHECK(wrapped.lines == std::vector<std::uint64_t>{4, 5});
    CHECK(wrapped.messages.empty());
}

TEST_CASE("JSON's keys are a table's columns") {
    CHECK(answers_to(R"({"PuzzleId":7,"FEN":")" + before_g1h1 + R"(","Moves":["g1h1","c8c1"]})") ==
          Answers{"<7> " + black_moves});
    CHECK(answers_to(R"({"id":"\u265e","turn":false,"fen":"2r3k1\/8\/8\/8\/8\/8\/6PP\/7K"})") ==
          Answers{"<♞> " + black_moves});
    CHECK(answers_to(R"({"position":")" + black_moves + R"("})") == Answers{black_moves});
}

TEST_CASE("an object without a FEN, or a malformed one, is one bad record") {
    const Answers expected{black_moves, "bad", black_moves};
    for (const char* const bad :
         {R"({"error":"x"})", R"({"fen":null})", R"({"fen":"8/8)", R"({"id":1)", R"({"id":x,"tree":[{}]})"}) {
        CAPTURE(bad);
        const Reading reading = read_all(fmt::format("{0}\n{1}\n{0}", object, bad));
        CHECK(reading.answers == expected);
        CHECK(reading.says(Severity::error, 2));
    }
    CHECK(answers_to("{\"all\":[{},\n" + object + "]}") == Answers{"bad", black_moves});
    CHECK(answers_to('[' + object + ",\n{\"id\":x},\n" + object + "]") == expected);
    CHECK(answers_to('[' + object + ",\n{\"fen\":\"" + placement) == Answers{black_moves, "bad"});
}

TEST_CASE("a position inside another JSON record gets a warning") {
    const Reading reading = read_all(R"({"fen":")" + white_moves + "\",\"next\":\n" + object + '}');
    CHECK(reading.answers == Answers{white_moves});
    CHECK(reading.says(Severity::warning, 1));
}

TEST_CASE("a list of FENs may be longer than the limit on a record") {
    const std::string fen = '"' + black_moves + std::string(120, ' ') + "\",";
    std::string list;
    for (int count = 0; count < 120'000; ++count) list += fen;
    list.back() = ']';
    REQUIRE(list.size() > 16 * max_line_bytes);
    TextSource source = TextSource::from_bytes("{\"fens\":[" + list + '}');
    RecordReader reader(source);
    std::vector<Message> messages;
    int positions = 0;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(messages))
            positions += record->position != nullptr ? 1 : 0;
    }
    CHECK(positions == 120'000);
}

TEST_CASE("JSON may nest as deep as the limit and no deeper") {
    const auto nested = [](std::size_t depth) {
        return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + ',' + object.substr(1);
    };
    CHECK(answers_to(nested(max_json_depth)) == Answers{black_moves});
    const Reading reading = read_all(nested(max_json_depth + 1) + '\n' + object);
    CHECK(reading.answers == Answers{"bad", black_moves});
    CHECK(reading.says(Severity::error, 1, "limit of 64"));
}

}  // namespace json_input_tests
