// The values of endings: against published figures, a plain minimax, and their own definition.
#include "material.hpp"
#include "support/minimax.hpp"

using namespace matecore;
using namespace matecore::test;

namespace ending_value_tests {
namespace {

const Endings& shared_endings() {
    static const Endings endings;
    return endings;
}

std::string answer_to(std::string_view fen) {
    const Position position = position_of(fen);
    return answer_text(position, shared_endings().solve(position), Notation::uci);
}

void check_longest_mates(const std::map<std::string_view, int>& lengths) {
    Slices slices;
    for (const auto& [material, length] : lengths) {
        CAPTURE(material);
        CHECK(slices.longest_mate(material) == length);
    }
}

}  // namespace

// The lengths are those that markus7800/prophet_tb_gen_and_probe publishes.
TEST_CASE("endings of three and four pieces have the published longest mates") {
    check_longest_mates({{"KQK", 10},
                         {"KRK", 16},
                         {"KPK", 28},
                         {"KNNK", 1},
                         {"KBNK", 33},
                         {"KBBK", 19},
                         {"KRRK", 7},
                         {"KQKR", 35},
                         {"KQKQ", 13},
                         {"KRKN", 40},
                         {"KRKB", 29},
                         {"KRKQ", 19},
                         {"KBKN", 1},
                         {"KQKP", 28},
                         {"KNKP", 7},
                         {"KPKR", 43},
                         {"KPKP", 33}});
}

TEST_CASE("endings of five pieces have the published longest mates", "[.][five-pieces]") {
    check_longest_mates({{"KNNNK", 21}, {"KBBKN", 78}, {"KRBKR", 65}});
    check_longest_mates({{"KQKRR", 49}, {"KNNKP", 115}});
}

TEST_CASE("each value follows from those of the moves") {
    Random random(25);
    for (const std::string_view material : {"KPK", "KQKR", "KRKN", "KBKB", "KRKP", "KNKP", "KPKP"}) {
        for (int count = 0; count < 150; ++count)
            check_by_moves(shared_endings(), random_ending(random, material));
    }
    int passing = 0;
    for (int count = 0; count < 300; ++count)
        passing +=
            check_by_moves(shared_endings(), random_ending(random, "KK", setup_of("8/8/8/8/1p6/8/P7/8 w")));
    CHECK(passing > 100);
}

TEST_CASE("each value of five pieces follows from those of the moves", "[.][five-pieces]") {
    Random random(26);
    const Endings endings;
    // b4 would be mate but for en passant, which is the only move.
    const Position before_push = position_of("8/8/7R/k1K5/p7/8/1P6/8 w");
    CHECK(endings.value(before_push, {.threads = 2}).length > 1);
    CHECK(check_by_moves(endings, before_push) == 1);
    CHECK(endings.bytes() <= Endings::default_bytes);

    const Setup pawns = setup_of("8/8/8/8/p7/8/1P6/8 w");
    int passing = 0;
    for (int count = 0; count < 3000; ++count)
        passing += check_by_moves(endings, random_ending(random, "KRK", pawns));
    CHECK(passing > 1000);
    for (const std::string_view material : {"KRRKN", "KNKBB"}) {
        for (int count = 0; count < 3000; ++count) check_by_moves(endings, random_ending(random, material));
    }
}

TEST_CASE("short mates in endings are those of a plain minimax, with every key") {
    std::array<int, 5> mates_of_length{};
    for (const Position& position : small_endings(40, 27)) {
        if (position.board().occupied().count() < 4 ||
            position.board().pieces(position.side_to_move(), PieceType::pawn))
            continue;
        CAPTURE(position);
        MemoizedMinimax minimax;
        int length = 1;
        while (length <= 4 && !minimax.mates(position, length)) ++length;
        const EndingSolution solution = shared_endings().solve(position);
        if (length > 4) {
            CHECK((solution.value.verdict != EndingVerdict::win || solution.value.length > 4));
            ++mates_of_length[0];
            continue;
        }
        ++mates_of_length.at(static_cast<std::size_t>(length));
        CHECK(solution.value == EndingValue{EndingVerdict::win, length});
        for (const Move move : position.legal_moves())
            CHECK(solution.keys.contains(move) == minimax.is_lost(position.after(move), length - 1));
    }
    CHECK(mates_of_length[0] > 0);
    CHECK(mates_of_length[2] + mates_of_length[3] + mates_of_length[4] >= 3);
}

TEST_CASE("famous studies have their authors' solutions") {
    // Réti, 1921.
    CHECK(answer_to("7K/8/k1P5/7p/8/8/8/8 w") == "draw h8g7");
    // Barbier and Saavedra, 1895: a queen would allow stalemate.
    const Position saavedra = position_of("8/2P5/8/8/3r4/8/2K5/k7 w");
    const EndingSolution solution = shared_endings().solve(saavedra);
    CHECK(solution.value.verdict == EndingVerdict::win);
    CHECK(sorted_uci(saavedra, solution.keys) == "c7c8r");
    CHECK(shared_endings().value(saavedra.after(move_of(saavedra, "c7c8q"))).verdict == EndingVerdict::draw);
}

// The values are those of noobpwnftw/chesstb.
TEST_CASE("en passant may save an ending, or shorten its mate") {
    CHECK(answer_to("1K2k3/8/8/5Pp1/8/8/8/8 w - g6") == "draw f5g6");
    CHECK(answer_to("1K2k3/8/8/5Pp1/8/8/8/8 w - -").starts_with("#-14 "));
    CHECK(answer_to("8/8/5K2/8/2pP4/8/6k1/8 b - d3") == "#11 c4d3");
    CHECK(answer_to("8/8/5K2/8/2pP4/8/6k1/8 b - -").starts_with("#19 "));
}

TEST_CASE("every move has its value, the best first, and the line is best play") {
    Random random(28);
    for (int count = 0; count < 40; ++count) {
        Position position = random_ending(random, count % 2 == 0 ? "KQKR" : "KPKP");
        CAPTURE(position);
        const EndingSolution solution = shared_endings().solve(position, {.with_line = true});
        REQUIRE(solution.value == value_by_moves(shared_endings(), position));
        REQUIRE(solution.moves.size() == position.count_legal_moves());
        int worst = 1000;
        for (const auto& [move, value] : solution.moves) {
            const auto [verdict, length] = shared_endings().value(position.after(move));
            const int score = verdict == EndingVerdict::loss  ? 500 - length
                              : verdict == EndingVerdict::win ? length - 500
                                                              : 0;
            CHECK(score <= std::exchange(worst, score));
            CHECK(value == (score > 0 ? EndingValue{EndingVerdict::win, length + 1}
                                      : EndingValue{score < 0 ? EndingVerdict::loss : verdict, length}));
            CHECK(solution.keys.contains(move) == (value == solution.value));
        }
        const bool wins = solution.value.verdict == EndingVerdict::win;
        REQUIRE(static_cast<int>(solution.line.size()) == 2 * solution.value.length - (wins ? 1 : 0));
        for (const Move move : solution.line) {
            REQUIRE(move == shared_endings().solve(position).keys.front());
            position = position.after(move);
        }
        CHECK(position.is_checkmate() == (solution.value.verdict != EndingVerdict::draw));
    }
}

TEST_CASE("an ending has at most five pieces and no castling right, and ignores the counters") {
    CHECK(answer_to("4k3/8/8/8/8/8/8/R3K3 w Q") == "unknown");
    CHECK(answer_to("4k3/pp6/8/8/8/8/PP6/4K3 w") == "unknown");
    CHECK(answer_to("R3k3/8/4K3/8/8/8/8/8 b") == "checkmate");
    CHECK(answer_to("R5k1/5ppp/8/8/8/8/8/4K3 b") == "checkmate");
    CHECK(answer_to("k7/8/1Q6/8/8/8/8/K7 b") == "stalemate");
    CHECK(answer_to("k7/8/8/8/8/8/8/K7 w") == "draw a1a2 a1b1 a1b2");
    CHECK(answer_to("8/5P1k/5K2/8/8/8/8/8 w - - 150 200") == "#2 f7f8r");
    for (const char* const fen :
         {"4k3/8/8/8/8/8/8/R3K3 w Q", "R5k1/5ppp/8/8/8/8/8/4K3 b", "k7/8/1Q6/8/8/8/8/K7 b"})
        CHECK(shared_endings().value(position_of(fen)) == shared_endings().solve(position_of(fen)).value);
}

}  // namespace ending_value_tests
