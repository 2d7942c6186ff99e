#include <matecore/input/visit.hpp>

#include "support/catch.hpp"

#include <numeric>
#include <stdexcept>
#include <thread>

using namespace matecore;

namespace visit_tests {
namespace {

// The move number of each position is its line.
std::string numbered_fens(std::uint32_t count) {
    std::string text;
    for (std::uint32_t line = 1; line <= count; ++line)
        text += "k7/8/K7/8/8/8/8/8 w - - 0 " + std::to_string(line) + '\n';
    return text;
}

std::uint32_t number_of(const Record& record) {
    if (record.line % 97 == 0) std::this_thread::yield();
    return record.position->fullmove_number();
}

VisitOptions small_blocks(unsigned threads) {
    return {.read = {.block_bytes = 100}, .threads = threads};
}

}  // namespace

TEST_CASE("results come in input order, on any number of threads and in blocks of any size") {
    // The largest blocks have more results than may wait, so they are delivered in parts.
    const std::size_t block_bytes = GENERATE(100U, 200'000U);
    TextSource source = TextSource::from_bytes(numbered_fens(15'000));
    std::vector<std::uint32_t> numbers;
    const VisitReport report =
        visit_records(source, {.read = {.block_bytes = block_bytes}, .threads = GENERATE(1U, 2U, 7U)},
                      number_of, [&](std::uint32_t number) { numbers.push_back(number); });
    std::vector<std::uint32_t> expected(15'000);
    std::iota(expected.begin(), expected.end(), 1U);
    CHECK((numbers == expected));
    CHECK(report.messages.empty());
    CHECK_FALSE(report.failure);
}

TEST_CASE("a visitor may return nothing, or something that cannot be copied") {
    TextSource source = TextSource::from_bytes(numbered_fens(100));
    std::atomic<std::uint32_t> sum = 0;
    SECTION("nothing") {
        CHECK(visit_records(source, small_blocks(3), [&](const Record& record) {
                  sum += number_of(record);
              }).errors == 0);
    }
    SECTION("a pointer") {
        const auto box = [](const Record& record) {
            return std::make_unique<std::uint32_t>(number_of(record));
        };
        const auto add = [&](std::unique_ptr<std::uint32_t> number) { sum += *number; };
        CHECK(visit_records(source, small_blocks(3), box, add).errors == 0);
    }
    CHECK(sum == 5050);
}

TEST_CASE("a consumer or an exception stops the run, and few records are visited ahead") {
    // An endless input.
    TextSource source = TextSource::from_stream(
        [line = numbered_fens(1), sent = std::size_t{0}](std::span<char> buffer) mutable {
            for (char& byte : buffer) byte = line[sent++ % line.size()];
            return Result<std::size_t>(buffer.size());
        });
    const VisitOptions options = small_blocks(GENERATE(1U, 4U));
    std::atomic<int> visited = 0;
    int consumed = 0;
    const auto count = [&](const Record&) { return ++visited; };
    SECTION("the consumer") {
        CHECK_FALSE(visit_records(source, options, count, [&](int) { return ++consumed < 5; }).failure);
        CHECK(consumed == 5);
    }
    SECTION("an exception in the consumer") {
        const auto fifth = [&](int) { return ++consumed < 5 ? true : throw std::length_error("full"); };
        CHECK_THROWS_AS(visit_records(source, options, count, fifth), std::length_error);
        CHECK(consumed == 5);
    }
    SECTION("an exception in the visitor") {
        const auto fifth = [&](const Record& record) {
            return record.line != 5 ? count(record) : throw std::length_error("full");
        };
        CHECK_THROWS_AS(visit_records(source, options, fifth), std::length_error);
    }
    // Four threads have 64 blocks each, of at most eight lines.
    CHECK(visited <= 5 + 4 * 64 * 8);
}

TEST_CASE("bad records become messages, in their place among the results") {
    std::string text;
    std::string expected;
    for (int pair = 0; pair < 150; ++pair) {
        text += numbered_fens(1) + "k7/8/K7/8/8/8/8/9 w\n";
        expected += "good bad ";
    }
    TextSource source = TextSource::from_bytes(text);
    std::string seen;
    VisitOptions options = small_blocks(3);
    options.on_message = [&](const Message&) { seen += "bad "; };
    const VisitReport report =
        visit_records(source, options, number_of, [&](std::uint32_t) { seen += "good "; });
    CHECK(seen == expected);
    CHECK(report.errors == 150);
    REQUIRE(report.messages.size() == 100);
    CHECK(report.messages.back().line == 200);
}

TEST_CASE("a failed read is reported after the records before it") {
    TextSource source = TextSource::from_stream([text = numbered_fens(50)](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.erase(0, count);
        return count > 0 ? Result<std::size_t>(count) : Error(ErrorCode::io, "cut off");
    });
    std::uint32_t last = 0;
    const VisitReport report =
        visit_records(source, small_blocks(3), number_of, [&](std::uint32_t number) { last = number; });
    CHECK(last == 50);
    REQUIRE(report.failure);
    CHECK(report.failure->message() == "cut off");
}

TEST_CASE("a game's visitor reads its tags, moves and variations") {
    std::string text;
    std::string expected;
    for (int round = 1; round <= 40; ++round) {
        const std::string tag = "[Round \"" + std::to_string(round) + "\"]\n\n";
        text += tag + "1. e4 e5 (1... c5) 2. Nf3 1-0\n\n";
        text += tag + "1. e4 Ke7 *\n\n";
        expected += std::to_string(round) + ":3:4 ";
    }
    const auto describe = [](PgnReader& game) {
        int moves = 0;
        while (const std::optional<PgnEvent> event = game.next_event())
            moves += event->kind == PgnEvent::Kind::move ? 1 : 0;
        return *game.tag("Round") + ':' + std::to_string(game.main_line().size()) + ':' +
               std::to_string(moves);
    };
    TextSource source = TextSource::from_bytes(text);
    std::string seen;
    const VisitReport report = visit_games(source, small_blocks(GENERATE(1U, 3U)), describe,
                                           [&](const std::string& game) { seen += game + ' '; });
    CHECK(seen == expected);
    CHECK(report.errors == 40);
}

}  // namespace visit_tests
