#include <matecore/notation/epd.hpp>
#include <matecore/notation/fen.hpp>

#include "support/catch.hpp"

using namespace matecore;

TEST_CASE("a FEN that is read leniently says what was dropped") {
    const Result<LenientFen> read = parse_fen_leniently("Puzzle 3: 6k1/5ppp/8/8/8/8/8/R3K3_w_KQ_e6 (easy)");
    REQUIRE(read);
    CHECK(to_fen(read->position) == "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");
    CHECK(read->dropped.contains(FaultCode::stale_castling_right));
    CHECK(read->dropped.contains(FaultCode::stale_en_passant));
    CHECK(read->before == "Puzzle 3");
    CHECK(read->after == "(easy)");
    CHECK(parse_fen_leniently("6k1/5ppp/8/8/8/8/8/R3K3 w moves a1a8").value().position.is_checkmate());
}

TEST_CASE("a lenient reading refuses what is mistyped or unplayable") {
    CHECK(parse_fen_leniently("fen 6k1/5pxp/8/8/8/8/8/R3K3").error().offset() == 10);
    CHECK(parse_fen_leniently("8/8/8/8/8/8/8/R3K3").error().code() == ErrorCode::unplayable);
    CHECK(parse_fen_leniently("6k1/5ppp/8/8/8/8/8/R3K3 w moves a1b2").error().offset() >= 32);
    CHECK_FALSE(parse_fen_leniently("no position"));
}

TEST_CASE("a repair drops stale rights, and passes on what it cannot mend") {
    const RepairedPosition stale = repair_position(parse_setup("4k3/8/8/8/8/8/8/R3K3 w KQ -"));
    CHECK(to_fen(stale.position.value()) == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    CHECK(stale.dropped.contains(FaultCode::stale_castling_right));

    const RepairedPosition kingless = repair_position(parse_setup("8/8/8/8/8/8/8/R3K3 w KQ -"));
    CHECK(kingless.position.error().code() == ErrorCode::unplayable);
    CHECK(to_fen(kingless.setup) == "8/8/8/8/8/8/8/R3K3 w Q - 0 1");

    CHECK(repair_position(parse_setup("4k3/8/8/8/8/8/8/R3K3 x")).position.error().offset() == 21);
}

TEST_CASE("EPD can be written in the standard's ASCII order") {
    const Epd record =
        parse_epd("6k1/5ppp/8/8/8/8/8/R3K3 w - - 3 9 pv Rb1 Kf8; bm Ra8# Ke2; id \"a\"; D1 5;").value();
    CHECK(to_epd(record, EpdOrder::ascii) ==
          "6k1/5ppp/8/8/8/8/8/R3K3 w - - D1 5; bm Ke2 Ra8#; fmvn 9; hmvc 3; id \"a\"; pv Rb1 Kf8;");
}
