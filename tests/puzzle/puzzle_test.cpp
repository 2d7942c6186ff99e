#include <matecore/mate/judge.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/puzzle/puzzle.hpp>

#include "support/minimax.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

// Whether some line of best play has one quickest move at every turn but the last.
bool plainly_sound(const Position& position, int length) {
    const PlainSolution plain = plain_solution(position, length);
    if (plain.length != length || length == 1) return plain.length == length;
    if (plain.keys.size() > 1) return false;
    const Position next = position.after(plain.keys.front());
    const MoveList defences = next.legal_moves();
    return std::any_of(defences.begin(), defences.end(),
                       [&](Move defence) { return plainly_sound(next.after(defence), length - 1); });
}

Puzzle with_own_line(std::string_view fen, std::string_view moves) {
    const Position position = position_of(fen);
    return make_puzzle(position, *solve_mate(position), {}, parse_line(position, moves).value());
}

std::string san_line(const Puzzle& puzzle) {
    return line_text(puzzle.position, puzzle.solution.line, Notation::san);
}

}  // namespace

TEST_CASE("a puzzle's line is best play, and is sound if any such line is") {
    int sound = 0;
    int duals = 0;
    for (const Position& position : lopsided_positions(400, 7)) {
        CAPTURE(position);
        const MateSolution found = *solve_mate(position, {.max_length = 3});
        // The plain search is slow, and only a single key makes it worth asking.
        if (found.verdict != MateVerdict::mate || (found.length == 3 && found.keys.size() > 1)) continue;
        const Puzzle puzzle = make_puzzle(position, found);
        const ClaimVerdict verdict = judge_claim(position, Claim::of_line(puzzle.solution.line))->verdict;
        REQUIRE(puzzle.solution.line.size() == static_cast<std::size_t>(2 * found.length - 1));
        REQUIRE(puzzle.sound == plainly_sound(position, found.length));
        if (puzzle.sound == true) {
            REQUIRE(verdict == ClaimVerdict::sound);
        } else {
            REQUIRE(verdict == (found.keys.size() > 1 ? ClaimVerdict::several_keys : ClaimVerdict::dual));
        }
        sound += found.length == 3 && verdict == ClaimVerdict::sound ? 1 : 0;
        duals += verdict == ClaimVerdict::dual ? 1 : 0;
    }
    CHECK(sound > 0);
    CHECK(duals > 0);
}

TEST_CASE("a puzzle that is stopped has only its key, and says so") {
    StopSource source;
    source.request_stop();
    const Position position = position_of("kbK5/pp6/1P6/8/8/8/8/R7 w");
    const Puzzle puzzle = make_puzzle(position, *solve_mate(position), {.stop = source.get_token()});
    CHECK(puzzle.timed_out);
    CHECK_FALSE(puzzle.sound.has_value());
    CHECK(san_line(puzzle) == "Ra6");
}

TEST_CASE("a puzzle's own line decides its patterns") {
    const std::string_view fen = "7k/6pp/7N/8/8/8/Q7/6K1 w";
    CHECK(with_own_line(fen, "Qa8#").patterns() == std::vector{MatePattern::back_rank});
    CHECK(with_own_line(fen, "Qg8#").patterns().empty());
    CHECK(with_own_line(fen, "Qg8#").sound == true);

    const Puzzle second_key = with_own_line("7k/8/R7/8/8/8/8/1R4K1 w", "Ra7 Kg8 Rb8#");
    CHECK(san_line(second_key) == "Ra7 Kg8 Rb8#");
    CHECK(second_key.sound == false);
}

TEST_CASE("an own line that is no mate, too long or not forced is not shown as the mate") {
    const std::string_view fen = "7k/6pp/7N/8/8/8/Q7/6K1 w";
    for (const char* const moves : {"Kg2", "Nf7+ Kg8 Nh6+ Kh8 Qg8#"}) {
        const Puzzle puzzle = with_own_line(fen, moves);
        REQUIRE(puzzle.solution.line.size() == 1);
        CHECK(puzzle.position.after(puzzle.solution.line.front()).is_checkmate());
    }
    // It has the right length, but Black has helped.
    CHECK(san_line(with_own_line("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra5 Bh2 Rxa7#")).starts_with("Ra6 "));
}

TEST_CASE("an answer of any genre makes a puzzle") {
    const auto puzzle_of = [](std::string_view fen, const Stipulation& stipulation) {
        return make_puzzle(position_of(fen), solve_problem(position_of(fen), stipulation).value());
    };
    const Puzzle help = puzzle_of("8/8/8/8/8/3K2R1/k7/N7 b", {Genre::helpmate, 2});
    CHECK(san_line(help) == "Kb1 Kc3 Kc1 Rg1#");
    CHECK(help.sound == true);
    CHECK(puzzle_of("1k6/8/1K6/8/8/8/6R1/7R b", {Genre::helpmate, 1}).sound == false);

    const Puzzle self = puzzle_of("8/8/4N3/2R5/5B1p/5P1k/5B1p/7K w", {Genre::selfmate, 2});
    CHECK(san_line(self) == "B2g3 hxg3 Bg5 g2#");
    CHECK(self.sound == true);
    CHECK(puzzle_of("2KR4/k1NQ4/8/8/1Q6/1q5B/8/8 w", {Genre::selfmate, 1}).sound == false);

    const Puzzle defence = puzzle_of("k7/8/1K6/8/8/8/8/7R b", {.length = 3, .defender_starts = true});
    CHECK(san_line(defence) == "Kb8 Rh8#");
    CHECK(defence.sound == true);
    CHECK(puzzle_of("kbK5/pp6/RP6/8/8/8/8/8 b", {.length = 1, .defender_starts = true}).sound == false);
}

TEST_CASE("the puzzles of a game share its tags, and name no folder") {
    TextSource source = TextSource::from_bytes("[White \"A\"]\n\n1. e4 *\n");
    RecordReader reader(source);
    RecordBlock block;
    REQUIRE(reader.next(block));
    std::vector<Message> messages;
    const Origin first = block.next(messages)->origin("/home/coach/club.pgn");
    const Origin second = block.next(messages)->origin("C:\\games\\club.pgn");
    CHECK(first.source == "club.pgn, game 1");
    CHECK(second.source == first.source);
    CHECK(second.previous == Position::initial());
    REQUIRE(first.tags.all().size() == 1);
    CHECK(first.tags.all().data() == second.tags.all().data());
}
