#include <matecore/mate/judge.hpp>

#include "support/minimax.hpp"

#include <sstream>

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view morphy_problem = "kbK5/pp6/1P6/8/8/8/8/R7 w";

std::vector<Move> legal_line(Position position, const std::string& moves) {
    std::vector<Move> line;
    std::istringstream words(moves);
    for (std::string word; words >> word; position = position.after(line.back()))
        line.push_back(move_of(position, word));
    return line;
}

std::string verdict_on(std::string_view fen, const std::string& moves) {
    const Position position = position_of(fen);
    const SolutionCheck check = check_solution(position, legal_line(position, moves));
    return std::string(name(check.verdict)) + " at " + std::to_string(check.ply);
}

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

}  // namespace

TEST_CASE("a solution must be legal, forced, unique and mate") {
    CHECK(verdict_on(morphy_problem, "a1a6 b7a6 b6b7") == "sound at 0");
    CHECK(verdict_on(morphy_problem, "a1a6 b7a6 c8d8") == "not mate at 2");
    CHECK(verdict_on(morphy_problem, "a1a6 b7a6") == "not mate at 1");
    CHECK(verdict_on(morphy_problem, "") == "not mate at 0");
    CHECK(verdict_on(morphy_problem, "a1a5 b8h2 a5a7") == "wrong key at 0");
    CHECK(verdict_on("rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b", "e7e5 g2g4 d8h4") == "wrong at 0");
    CHECK(verdict_on("7k/8/R7/8/8/8/8/1R4K1 w", "b1b7 h8g8 a6a8") == "several keys at 0");
    CHECK(verdict_on("7k/R7/8/8/8/8/8/1R4K1 w", "b1b2 h8g8 b2b8") == "too long at 0");
    // It is the solver who is mated.
    CHECK(verdict_on("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w", "g2g4 d8h4") == "not mate at 1");
}

TEST_CASE("the last move of a solution may be one of several mates") {
    CHECK(verdict_on("6k1/5ppp/8/8/8/8/8/RR4K1 w", "b1b8") == "sound at 0");
}

TEST_CASE("a solution may hold any values") {
    const Position position = position_of(morphy_problem);
    std::vector<Move> line = legal_line(position, "a1a6 b7a6");
    for (const Move bad : {Move::null(), Move::from_bits(0xffff), Move(Square::a6, Square::a7)}) {
        line.push_back(bad);
        const SolutionCheck check = check_solution(position, line);
        CHECK(check.verdict == LineVerdict::illegal_move);
        CHECK(check.ply == 2);
        line.pop_back();
    }
}

TEST_CASE("a stopped search neither accepts nor refuses a solution") {
    StopSource source;
    source.request_stop();
    const MateOptions stopped{.stop = source.get_token()};
    const Position position = position_of(morphy_problem);
    const MateSolution found = *solve_mate(position, {.max_length = 8});
    const std::vector<Move> line = solve_puzzle(position, found).line;
    CHECK(check_solution(position, line, stopped).verdict == LineVerdict::undecided);
    const PuzzleSolution puzzle = solve_puzzle(position, found, stopped);
    CHECK(puzzle.timed_out);
    CHECK_FALSE(puzzle.sound.has_value());
    CHECK(puzzle.line.size() == 1);
}

TEST_CASE("a puzzle's line is best play, and is sound if any such line is") {
    int sound = 0;
    int duals = 0;
    for (const Position& position : lopsided_positions(400, 7)) {
        CAPTURE(position);
        const MateSolution found = *solve_mate(position, {.max_length = 3});
        // The plain search is slow, and only a single key makes it worth asking.
        if (found.verdict != MateVerdict::mate || (found.length == 3 && found.keys.size() > 1)) continue;
        const PuzzleSolution puzzle = solve_puzzle(position, found);
        const LineVerdict verdict = check_solution(position, puzzle.line).verdict;
        REQUIRE(puzzle.line.size() == static_cast<std::size_t>(2 * found.length - 1));
        REQUIRE(puzzle.sound == plainly_sound(position, found.length));
        if (puzzle.sound == true) {
            REQUIRE(verdict == LineVerdict::sound);
        } else {
            REQUIRE(verdict == (found.keys.size() > 1 ? LineVerdict::several_keys : LineVerdict::dual));
        }
        sound += found.length == 3 && verdict == LineVerdict::sound ? 1 : 0;
        duals += verdict == LineVerdict::dual ? 1 : 0;
    }
    CHECK(sound > 0);
    CHECK(duals > 0);
}

TEST_CASE("a puzzle's own line decides its patterns, unless it is no mate") {
    const Position position = position_of("7k/6pp/7N/8/8/8/Q7/6K1 w");
    const MateSolution found = *solve_mate(position);
    const auto with_line = [&](const std::string& moves) {
        return solve_puzzle(position, found, {}, legal_line(position, moves));
    };
    CHECK(with_line("a2a8").patterns == std::vector{MatePattern::back_rank});
    CHECK(with_line("a2g8").patterns.empty());
    CHECK(with_line("a2g8").sound == true);
    CHECK(position.after(with_line("g1g2").line.at(0)).is_checkmate());

    CHECK(with_line("h6f7 h8g8 f7h6 g8h8 a2g8").sound == false);
}
