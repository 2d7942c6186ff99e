#include <matecore/mate/mate_in_one.hpp>

#include "support/mailbox.hpp"
#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

std::string mates_of(std::string_view fen) {
    const Position position = position_of(fen);
    return sorted_uci(position, mates_in_one(position));
}

}  // namespace

TEST_CASE("mates in one agree with playing every move on the mailbox reference") {
    for (const Position& position : sample_positions(3'000, 6)) {
        const Mailbox mailbox(position);
        std::vector<Mailbox::Step> mates = mailbox.legal_moves();
        std::erase_if(mates, [&](const Mailbox::Step& step) { return !mailbox.after(step).is_checkmate(); });
        CAPTURE(position);
        REQUIRE(sorted_uci(position, mates_in_one(position)) == mailbox.uci(mates));
    }
}

TEST_CASE("mates in one agree with playing every move, on enough positions to meet the rare kinds") {
    std::array<int, 4> mates_by_kind{};
    for (const Position& position : sample_positions(200'000, 7)) {
        MoveList mates = position.legal_moves();
        erase_if(mates, [&](Move move) { return !position.after(move).is_checkmate(); });
        for (const Move mate : mates) ++mates_by_kind[static_cast<std::size_t>(mate.kind())];
        if (sorted_uci(position, mates_in_one(position)) != sorted_uci(position, mates))
            FAIL(describe(position));
    }
    for (const int mates : mates_by_kind) CHECK(mates > 0);
}

TEST_CASE("castling can be the only mate") {
    CHECK(mates_of("8/P7/8/2p1R3/1r6/1p1k4/2R5/R3KR2 w Q -") == "e1c1");
}

TEST_CASE("a promotion may mate only as a knight") {
    CHECK(mates_of("1rbq2r1/p1Pk1K1b/1P1bnp2/2n4p/8/8/4p3/3R4 w") == "c7b8n");
}

TEST_CASE("a check that only en passant can answer is not mate") {
    const Position position = position_of("8/8/1R5p/6pk/5p2/5N1P/r5P1/6K1 w - -");
    CHECK(mates_in_one(position).empty());
    CHECK(sorted_uci(position, mates_but_for_en_passant(position)) == "g2g4");
}

TEST_CASE(
    "the mates but for en passant are the checks with no other reply, for either side and on any file") {
    std::vector<Position> positions = sample_positions(20'000, 8);
    const Setup known = position_of("8/8/1R5p/6pk/5p2/5N1P/r5P1/6K1 w - -").setup();
    for (const Setup& setup : {known, Setup{known.board.flipped_files()}}) {
        positions.push_back(Position::from(setup).value());
        positions.push_back(Position::from(setup.mirrored()).value());
    }
    std::size_t found = 0;
    for (const Position& position : positions) {
        MoveList pushes = position.legal_checks();
        erase_if(pushes, [&](Move check) {
            MoveList replies = position.after(check).legal_moves();
            const bool is_mate = replies.empty();
            erase_if(replies, [](Move reply) { return reply.kind() == MoveKind::en_passant; });
            return is_mate || !replies.empty();
        });
        found += pushes.size();
        if (sorted_uci(position, mates_but_for_en_passant(position)) != sorted_uci(position, pushes))
            FAIL(describe(position));
    }
    CHECK(found >= 4);
}

TEST_CASE("stalemate is not mate") {
    CHECK(mates_of("7k/8/5K2/8/8/8/Q7/8 w").empty());
}
