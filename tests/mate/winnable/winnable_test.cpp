#include <matecore/mate/winnable.hpp>
#include <matecore/rules/game.hpp>

#include "mate/winnable/state_graph.hpp"
#include "support/positions.hpp"

#include <algorithm>

using namespace matecore;
using namespace matecore::test;

namespace winnable_tests {
namespace {

constexpr std::string_view wall = "8/8/1k6/p1p1p1p1/P1P1P1P1/8/8/4K3 w";
// Black is stalemated before White can free the h-pawn, which only a search shows.
constexpr std::string_view needs_search = "k7/Pp5p/1P6/8/8/8/7P/K7 w";

const WinnableOptions ample{.time_limit = std::nullopt, .node_limit = 2'000'000};

// As the program prints it, with each line replayed and with the colours exchanged as well.
std::string who_can_mate(std::string_view fen, Variant variant = Variant::standard) {
    const Position position = position_of(fen, variant);
    std::string letters;
    for (const Color side : all_colors) {
        const Winnability answer = winnability(position, side, ample);
        REQUIRE(answer.verdict != WinnableVerdict::unknown);
        CHECK(winnability(position.mirrored(), opponent(side), ample).verdict == answer.verdict);
        const bool winnable = answer.verdict == WinnableVerdict::winnable;
        CHECK(ends_in_mate_by(side, position, answer.line) == winnable);
        if (winnable) CHECK_FALSE(is_proved_unwinnable(position, side));
        letters += winnable ? "WB"[index(side)] : '-';
    }
    return letters;
}

std::string by_exhaustion(std::string_view fen, Variant variant = Variant::standard) {
    const StateGraph graph(position_of(fen, variant), 100'000);
    REQUIRE(graph.complete);
    return {graph.can_mate[0][0] ? 'W' : '-', graph.can_mate[0][1] ? 'B' : '-'};
}

}  // namespace

TEST_CASE("a pawn wall makes a dead position, which outcome() does not see") {
    CHECK(by_exhaustion(wall) == "--");
    CHECK(who_can_mate(wall) == "--");
    CHECK(is_proved_unwinnable(position_of(wall), Color::white));
    CHECK(adjudicate_dead_position(position_of(wall)) == DeadPositionVerdict::dead);
    CHECK(adjudicate_flag_fall(position_of(wall), Color::white) == FlagFallVerdict::draw);
    CHECK_FALSE(outcome(position_of(wall)));
}

TEST_CASE("minor pieces mate when the loser's own piece shuts its king in") {
    CHECK(who_can_mate("8/8/2k5/5n2/8/2N5/4K3/8 w") == "WB");
    CHECK(who_can_mate("8/8/2k5/2b5/8/3B4/4K3/8 w") == "WB");
    CHECK(who_can_mate("8/8/2k5/5b2/8/3B4/4K3/8 w") == "--");
    CHECK(who_can_mate("8/6p1/2k5/8/8/3B4/4K3/8 w") == "WB");
    CHECK(who_can_mate("8/8/2k5/7r/8/3B4/4K3/8 w") == "-B");
    CHECK(who_can_mate("8/8/2k5/8/8/2NN4/4K3/8 w") == "W-");
}

TEST_CASE("a forced capture or stalemate counts") {
    CHECK(who_can_mate("7k/6R1/8/8/8/8/8/K7 b") == "--");
    CHECK(who_can_mate("7k/8/6R1/8/8/8/8/K7 b") == "W-");
    CHECK(is_proved_unwinnable(position_of("7k/6R1/8/8/8/8/8/K7 b"), Color::white));
}

TEST_CASE("a bishop behind a wall mates only if the enemy can fill the flights") {
    CHECK(who_can_mate("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 w") == "--");
    CHECK(who_can_mate("4k3/8/1B6/1p1p1p1p/1P1P1P1P/8/8/4K3 w") == "--");
    CHECK(who_can_mate("k1b1b3/8/1B6/1p1p1p1p/1P1P1P1P/8/8/4K3 w") == "W-");
}

TEST_CASE("en passant can break a wall") {
    CHECK(who_can_mate("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - d3") == "WB");
    CHECK(who_can_mate("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - -") == "--");
}

TEST_CASE("castling can free a rook in Chess960") {
    CHECK(who_can_mate("7k/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB w G", Variant::chess960) == "WB");
    CHECK(who_can_mate("7k/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB w -", Variant::chess960) ==
          by_exhaustion("7k/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB w -", Variant::chess960));
}

TEST_CASE("each exception to a rule of the proof lets a real mate through") {
    const auto check_mates = [](Color side, std::string_view fen) {
        const Position position = position_of(fen);
        CAPTURE(position);
        CHECK_FALSE(is_proved_unwinnable(position, side));
        CHECK(ends_in_mate_by(side, position, winnability(position, side, ample).line));
    };
    // The king arrives next to every flight with a discovered check.
    check_mates(Color::black, "3bk3/8/1p2K3/bP6/Pp6/1Pp5/B1P5/1B6 w");
    // The mate comes at once, so the loser's last move need not have been possible.
    check_mates(Color::white, "1bK1kbB1/b1p1p1p1/1pP1P1P1/1P6/p7/P7/8/8 w");
    // A pawn that can be captured does not guard for ever.
    check_mates(Color::black, "nk2K2n/2p2p2/1pP2Pp1/1P4P1/8/8/8/8 w");
}

TEST_CASE("a game that is over keeps its result") {
    const Position mated = position_of("R5k1/5ppp/8/8/8/8/8/4K3 b");
    const Winnability answer = winnability(mated, Color::white);
    CHECK(answer.verdict == WinnableVerdict::winnable);
    CHECK(answer.line.empty());
    CHECK(winnability(mated, Color::black).verdict == WinnableVerdict::unwinnable);
    CHECK_FALSE(is_proved_unwinnable(mated, Color::white));
    CHECK(adjudicate_dead_position(mated) == DeadPositionVerdict::alive);
    CHECK(adjudicate_flag_fall(mated, Color::white) == FlagFallVerdict::win);
    CHECK(adjudicate_flag_fall(mated, Color::black) == FlagFallVerdict::loss);
    CHECK(adjudicate_dead_position(position_of("7k/5Q2/8/8/8/8/8/K7 b")) == DeadPositionVerdict::dead);
}

TEST_CASE("a flag fall asks only whether the opponent can mate") {
    const Position rook_up = position_of("8/8/2k5/8/8/8/4K3/R7 w - - 149 200");
    CHECK(adjudicate_flag_fall(rook_up, Color::white) == FlagFallVerdict::draw);
    CHECK(adjudicate_flag_fall(rook_up, Color::black) == FlagFallVerdict::loss);
    CHECK(adjudicate_dead_position(rook_up) == DeadPositionVerdict::alive);
}

TEST_CASE("each limit gives unknown, never a guess") {
    const Position position = position_of(needs_search);
    REQUIRE(who_can_mate(needs_search) == by_exhaustion(needs_search));
    const Winnability whole = winnability(position, Color::white, ample);
    REQUIRE(whole.verdict == WinnableVerdict::unwinnable);

    for (const std::uint64_t nodes : {std::uint64_t{0}, std::uint64_t{1}, whole.nodes / 2, whole.nodes - 1}) {
        const Winnability cut = winnability(position, Color::white, {.time_limit = {}, .node_limit = nodes});
        CHECK(cut.verdict == WinnableVerdict::unknown);
        CHECK(cut.nodes == nodes);
    }
    CHECK(winnability(position, Color::white, {.time_limit = {}, .node_limit = whole.nodes}).verdict ==
          whole.verdict);

    StopSource source;
    source.request_stop();
    const WinnableOptions limit = GENERATE_COPY(
        WinnableOptions{.stop = source.get_token()}, WinnableOptions{.time_limit = std::chrono::seconds(0)},
        WinnableOptions{.hash_bytes = 0}, WinnableOptions{.hash_bytes = 2000});
    CHECK(winnability(position, Color::white, limit).verdict == WinnableVerdict::unknown);
    CHECK(adjudicate_dead_position(position, limit) == DeadPositionVerdict::unknown);
    CHECK(adjudicate_flag_fall(position, Color::black, limit) == FlagFallVerdict::unknown);
}

TEST_CASE("both sides' questions keep to one budget") {
    const Position position = position_of(needs_search);
    const std::uint64_t white = winnability(position, Color::white, ample).nodes;
    const std::uint64_t black = winnability(position, Color::black, ample).nodes;
    const auto adjudicate = [&](std::uint64_t limit, DeadPositionVerdict expected) {
        Budget outer(Budget::Limits{});
        CHECK(adjudicate_dead_position(position, {.time_limit = {}, .node_limit = limit, .budget = &outer}) ==
              expected);
        return outer.nodes();
    };
    REQUIRE(by_exhaustion(needs_search) == "--");
    CHECK(adjudicate(2 * (white + black), DeadPositionVerdict::dead) == white + black);
    CHECK(adjudicate(white + black - 1, DeadPositionVerdict::unknown) < white + black);
    CHECK(adjudicate(std::max(white, black), DeadPositionVerdict::unknown) == std::max(white, black));
}

TEST_CASE("a hard question for one side does not starve an easy one for the other") {
    const auto [fen, limit] = GENERATE(table<std::string, std::uint64_t>({
        {"3q4/3N3K/8/5N2/8/7k/8/qqqqqqqq b", 10},    // Black mates in one.
        {"K5b1/6pp/6p1/6pk/6p1/6P1/8/8 b", 10'000},  // Only the search finds Black's mate.
    }));
    const Position position = position_of(fen);
    const WinnableOptions options{.time_limit = {}, .node_limit = limit};
    CAPTURE(position);
    REQUIRE(winnability(position, Color::white, options).verdict == WinnableVerdict::unknown);
    REQUIRE(ends_in_mate_by(Color::black, position, winnability(position, Color::black, options).line));
    CHECK(adjudicate_dead_position(position, options) == DeadPositionVerdict::alive);
    CHECK(adjudicate_dead_position(position.mirrored(), options) == DeadPositionVerdict::alive);
}

TEST_CASE("calls that are part of a larger budget keep to it together") {
    const Position position = position_of(needs_search);
    const std::uint64_t needed = winnability(position, Color::white, ample).nodes;
    Budget outer({.node_limit = needed + 100});
    const WinnableOptions part{.time_limit = {}, .budget = &outer};
    CHECK(winnability(position, Color::white, part).verdict == WinnableVerdict::unwinnable);
    const Winnability second = winnability(position, Color::white, part);
    CHECK(second.verdict == WinnableVerdict::unknown);
    CHECK(second.nodes == 100);
    CHECK(outer.nodes() == needed + 100);
}

}  // namespace winnable_tests
