// The generator and everything built on it, against the mailbox reference.
#include "support/mailbox.hpp"
#include "support/positions.hpp"

#include <algorithm>

using namespace matecore;
using namespace matecore::test;

namespace {

template <class Keep>
std::string reference_moves(const Mailbox& mailbox, std::vector<Mailbox::Step> steps, Keep keep) {
    std::erase_if(steps, [&](const Mailbox::Step& step) { return !keep(step); });
    return mailbox.uci(steps);
}

}  // namespace

TEST_CASE("moves, counts, check and mate agree with the mailbox reference") {
    for (const Position& position : sample_positions(20'000, 1)) {
        CAPTURE(position);
        const Mailbox mailbox(position);
        const std::vector<Mailbox::Step> steps = mailbox.legal_moves();
        REQUIRE(sorted_uci(position, position.legal_moves()) == mailbox.uci(steps));
        REQUIRE(position.count_legal_moves() == steps.size());
        REQUIRE(position.has_legal_move() == !steps.empty());
        REQUIRE(position.in_check() == mailbox.in_check());
        REQUIRE(position.is_checkmate() == (steps.empty() && mailbox.in_check()));
        REQUIRE(position.is_stalemate() == (steps.empty() && !mailbox.in_check()));
    }
}

TEST_CASE("playing a move agrees with the mailbox reference") {
    for (const Position& position : sample_positions(4'000, 2)) {
        CAPTURE(position);
        const Mailbox mailbox(position);
        for (const Mailbox::Step& step : mailbox.legal_moves()) {
            const Move move = move_of(position, mailbox.uci(step));
            const Position next = position.after(move);
            CAPTURE(move);
            REQUIRE(Mailbox(next) == mailbox.after(step));
            REQUIRE(position.gives_check(move) == mailbox.after(step).in_check());
            REQUIRE(position.is_capture(move) == mailbox.is_capture(step));
            const auto rebuilt = Position::from(next.setup());
            REQUIRE((rebuilt && rebuilt->king(Color::white) == next.king(Color::white) &&
                     rebuilt->king(Color::black) == next.king(Color::black)));
        }
    }
}

TEST_CASE("captures, quiet moves, checks and chosen squares are the matching legal moves") {
    Random random(3);
    for (const Position& position : sample_positions(10'000, 3)) {
        CAPTURE(position);
        const Mailbox mailbox(position);
        const std::vector<Mailbox::Step> steps = mailbox.legal_moves();
        const Bitboard from(random());
        const Bitboard to(random());
        REQUIRE(sorted_uci(position, position.legal_captures()) ==
                reference_moves(mailbox, steps, [&](auto step) { return mailbox.is_capture(step); }));
        REQUIRE(sorted_uci(position, position.legal_quiet_moves()) ==
                reference_moves(mailbox, steps, [&](auto step) { return !mailbox.is_capture(step); }));
        REQUIRE(sorted_uci(position, position.legal_checks()) ==
                reference_moves(mailbox, steps, [&](auto step) { return mailbox.after(step).in_check(); }));
        REQUIRE(sorted_uci(position, position.legal_moves(from, to)) ==
                reference_moves(mailbox, steps, [&](auto step) {
                    return from.contains(static_cast<Square>(step.from)) &&
                           to.contains(static_cast<Square>(step.to));
                }));
    }
}

TEST_CASE("is_legal agrees with the list for every possible Move value") {
    std::vector<Position> positions = sample_positions(24, 4);
    positions.push_back(position_of("r3k2r/1P6/8/2pP4/8/8/8/R3K2R w KQkq c6"));
    for (const Position& position : positions) {
        MoveList accepted;
        for (unsigned bits = 0; bits <= 0xffff; ++bits) {
            const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
            if (position.is_legal(move)) accepted.push_back(move);
        }
        MoveList listed = position.legal_moves();
        std::sort(listed.begin(), listed.end());
        CAPTURE(position);
        CHECK(accepted == listed);
    }
}

TEST_CASE("a position with more than 256 moves lists them all") {
    CHECK(position_of("qqqqqqqk/q6q/q6q/q6q/q6q/q6q/nr5q/Kbqqqqqq b").legal_moves().size() == 268);
}

TEST_CASE("en passant that would open the rank to the king is illegal") {
    const Position position = position_of("8/8/8/8/1k2pP1R/8/8/6K1 b - f3");
    CHECK(sorted_uci(position, position.legal_moves(Square::e4)) == "e4e3");
    CHECK(position.en_passant_square() == Square::f3);
    CHECK(!position.legal_en_passant_square());
}

TEST_CASE("a Chess960 rook that alone blocks an attack on the king's target cannot castle") {
    const Position position = position_of("6k1/8/8/8/8/8/8/rRK5 w B -");
    CHECK(!position.is_legal(Move::castling(Square::c1, Square::b1)));
}

TEST_CASE("a Chess960 king with no free square can still castle") {
    const Position position = position_of("6k1/8/8/8/8/8/4PPP1/4BKR1 w G -");
    CHECK(sorted_uci(position, position.legal_moves(Square::f1)) == "f1g1");
}

TEST_CASE("24 pawns that can all push are all listed") {
    const Position position = position_of("K6k/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/8 w");
    const Mailbox mailbox(position);
    CHECK(sorted_uci(position, position.legal_moves()) == mailbox.uci(mailbox.legal_moves()));
}
