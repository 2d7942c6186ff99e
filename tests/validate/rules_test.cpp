// Each rule, on a position that breaks it and on a near neighbour that does not.
#include <matecore/notation/fen.hpp>
#include <matecore/validate/validation.hpp>

#include "support/positions.hpp"
#include "validate/faults.hpp"

#include <fstream>
#include <set>
#include <string>

namespace matecore::test {
namespace {

std::string codes_in(const Validation& validation) {
    std::string codes;
    for (const Fault& fault : validation.faults)
        codes += (codes.empty() ? "" : " ") + std::string(name(fault.code));
    return codes.empty() ? "ok" : codes;
}

// The rules know no colours, apart from parity: White moves first.
std::string codes_of(std::string_view fen, Variant variant = Variant::standard) {
    Setup setup = setup_of(fen);
    setup.variant = variant;
    const Validation validation = validate(setup);
    const Validation mirrored = validate(setup.mirrored());
    if (!validation.faults.contains(FaultCode::move_parity) &&
        !mirrored.faults.contains(FaultCode::move_parity)) {
        CHECK(codes_in(mirrored) == codes_in(validation));
    }
    return codes_in(validation);
}

std::string line_of(std::string_view fen) {
    return to_string(validate(setup_of(fen)));
}

// The cells of a row of a Markdown table, without their backticks.
std::vector<std::string> cells_of(const std::string& row) {
    std::vector<std::string> cells;
    for (std::size_t start = 2, end = 0; (end = row.find(" |", start)) != std::string::npos;
         start = end + 3) {
        cells.push_back(row.substr(start, end - start));
        std::erase(cells.back(), '`');
    }
    return cells;
}

}  // namespace

TEST_CASE("the manual has a true example of every code") {
    std::ifstream page(MATECORE_VALIDATION_PAGE);
    REQUIRE(page);
    std::set<std::string, std::less<>> documented;
    for (std::string row; std::getline(page, row);) {
        const std::vector<std::string> cells = cells_of(row);
        if (!row.starts_with("| `") || cells.size() != 4) continue;
        CAPTURE(row);
        const Validation validation = validate(setup_of(cells[2]));
        CHECK(codes_in(validation).ends_with(cells[0]));
        CHECK(validation.faults.message() == cells[3]);
        documented.insert(cells[0]);
    }
    for (int code = 0; name(static_cast<FaultCode>(code)) != "unknown"; ++code) {
        CAPTURE(code);
        CHECK(documented.contains(name(static_cast<FaultCode>(code))));
    }
}

TEST_CASE("a stale right is unplayable, and can be repaired") {
    Setup setup = setup_of("4k2r/8/8/8/8/8/8/4K2R w KQk - 0 20");
    const Validation validation = validate(setup);
    CHECK(validation.verdict == Validity::unplayable);
    CHECK(validation.faults.front().message == "castling right Q but no white rook on a1");
    repair(setup);
    CHECK(to_fen(setup) == "4k2r/8/8/8/8/8/8/4K2R w Kk - 0 20");
    CHECK(validate(setup).verdict != Validity::unplayable);
}

TEST_CASE("an unreachable position can still be played") {
    const Position position = position_of("8/8/8/8/8/3k4/4P3/7K b - - 0 50");
    CHECK(to_string(validate(position)) == "unreachable: the checking pawn on e2 has never moved");
    CHECK(position.count_legal_moves() == 8);
    CHECK(validate(position_of("qqqqqqqk/q6q/q6q/q6q/q6q/q6q/nr5q/Kbqqqqqq b")).verdict ==
          Validity::unreachable);
}

TEST_CASE("a board of eight queens lacks only its kings") {
    CHECK(line_of("3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2") == "unplayable: no white king; no black king");
}

TEST_CASE("independent faults are all listed, the unplayable first") {
    CHECK(codes_of("8/8/8/8/8/7P/PPPPPPPP/4K3 w") == "missing-king too-many-pawns");
    CHECK(codes_of("4k3/8/8/8/8/P7/PP6/B3K3 b K") == "stale-castling-right piece-cannot-arrive pawn-origins");
    CHECK(codes_of("4k3/8/3N1N2/8/8/P7/PP6/4K3 b") == "pawn-origins impossible-double-check");
    CHECK(codes_of("4k3/8/3N1N2/8/8/8/8/r2KR3 b") == "waiting-side-in-check too-many-checkers");
}

TEST_CASE("a fault names the squares involved") {
    const auto squares = [](std::string_view fen) { return validate(setup_of(fen)).faults.at(0).squares; };
    CHECK(squares("4k3/8/8/8/7P/P7/PP3P2/4K3 w") == squares_of("a2 b2 a3"));
    CHECK(squares("4k3/8/8/8/8/8/1P5P/B3K3 w") == squares_of("a1 b2"));
    CHECK(squares("4k3/8/3N1N2/8/8/8/8/K6R b") == squares_of("e8 d6 f6"));
}

TEST_CASE("the move counters do not matter") {
    CHECK(line_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 77 2") == "ok");
    CHECK(line_of("4k3/8/8/8/4P3/8/8/4K3 b - e3 99 1") == "ok");
}

TEST_CASE("bishops are counted by the colour of their squares") {
    CHECK(codes_of("4k3/8/8/8/PPPPPPPP/8/8/2B1KB2 w") == "ok");
    CHECK(codes_of("4k3/8/8/8/PPPPPPPP/8/8/B1B1K3 w") == "too-many-promotions");
    CHECK(codes_of("4k3/8/8/8/PPPPPPP1/8/8/B1B1K3 w") == "ok");
}

TEST_CASE("a piece cannot pass pawns that have always been in its way") {
    CHECK(codes_of("4k3/8/8/8/8/8/P1P5/1B2K3 w") == "piece-cannot-arrive");
    CHECK(codes_of("4k3/8/8/8/8/8/P1P5/1b2K3 w") == "ok");
    CHECK(codes_of("4k3/8/8/8/8/8/PPP5/1b2K3 w") == "promotion-blocked");
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/1r2N2K w") == "promotion-blocked");
    CHECK(codes_of("K6k/pppppppp/8/8/8/8/8/8 w") == "piece-cannot-arrive");
    CHECK(codes_of("K6k/2pppppp/8/8/8/8/8/8 w") == "ok");
}

TEST_CASE("a rook gets out behind a pawn on the fourth rank, but not on the third") {
    CHECK(codes_of("4k3/8/8/3R4/8/P7/1PPPPPPP/4K3 w") == "piece-cannot-leave");
    CHECK(codes_of("4k3/8/8/3R4/P7/8/1PPPPPPP/4K3 w") == "ok");
    // Here the pawns may have captured crosswise.
    CHECK(codes_of("4k3/8/8/3R4/8/PP6/2PPPPPP/4K3 w") == "ok");
}

TEST_CASE("on a closed back rank only castling changes the order") {
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/R2Q1RK1 w") == "ok");
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/2KR3R w") == "ok");
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/2KRQ3 w") == "pieces-out-of-order");
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/RR1Q2K1 w") == "pieces-out-of-order");
}

TEST_CASE("pawn captures need victims that could reach them") {
    // The capture was on b3, a light square.
    CHECK(codes_of("rnbqk1nr/ppp2ppp/3pp3/8/8/1P6/1PPPPPPP/RNBQKBNR w") == "pawn-capture-victims");
    CHECK(codes_of("rn1qkbnr/ppp2ppp/3pp3/8/8/1P6/1PPPPPPP/RNBQKBNR w") == "ok");
    // The rook died behind its pawns.
    CHECK(codes_of("1nbqkbnr/pppp1ppp/4p3/8/8/1P6/1PPPPPPP/RNBQKBNR w") == "pawn-capture-victims");
    // The h-pawn could neither get to b3 nor promote without a capture, but the b-pawn could go there.
    CHECK(codes_of("rnbqkbnr/pppp1pp1/4p3/8/8/1P6/1PPPPPPP/RNBQKBNR w") == "pawn-structure");
    CHECK(codes_of("rnbqkbnr/p1pp1ppp/4p3/8/8/1P6/1PPPPPPP/RNBQKBNR w") == "ok");
}

TEST_CASE("a promoted pawn can be the victim") {
    // Black's h-pawn takes a knight on g2, promotes and is given up on b3.
    CHECK(codes_of("rnbqkbnr/pppp1pp1/4p3/8/6P1/1P6/1PPPPP1P/RNBQKB1R w") == "ok");
}

TEST_CASE("a pawn passes its opposite only by a capture") {
    CHECK(codes_of("rnbqkbnr/pppp1ppp/8/4P3/4p3/8/PPPP1PPP/RNBQKBNR w") == "pawn-structure");
    CHECK(codes_of("r1bqkbnr/pppp1ppp/8/4P3/4p3/8/PPPP1PPP/R1BQKBNR w") == "pawn-structure");
    CHECK(codes_of("r1bqkb1r/pppp1ppp/8/4P3/4p3/8/PPPP1PPP/RNBQKBNR w") == "ok");
    // With b2 closed, the a-pawn could promote by a2xb1 alone, but White's a-pawn has never let it by.
    CHECK(codes_of("rnbqkbnr/1ppppppp/8/4n3/P7/8/1PPPPPPP/R1BQKBNR w") == "pawn-structure");
    // After axb3 it can, and the second light-squared bishop shows that it did.
    CHECK(codes_of("r1bqkbnr/1ppppppp/8/5b2/8/1P6/1PPPPPPP/R1BQKBNR w") == "ok");
}

TEST_CASE("one capture of a pawn by a pawn frees three pawns to promote") {
    CHECK(codes_of("rnbqkbnr/2pppppp/2n5/8/8/1NN5/2PPPPPP/RNBQKBNR w") == "ok");
    // Two files apart, the pawns cannot capture each other.
    CHECK(codes_of("rnbqkbnr/3ppppp/2n5/1p6/1P6/1NN5/3PPPPP/RNBQKBNR w") == "pawn-structure");
}

TEST_CASE("a promoted bishop takes the colour of its promotion square") {
    // After axb, Black's a-pawn can promote only on a1, a dark square.
    CHECK(codes_of("r1bqkbnr/1ppp1ppp/4p3/4b3/1P6/1P6/2PPPPPP/RNBQKBNR w") == "ok");
    CHECK(codes_of("r1bqkbnr/1ppp1ppp/4p3/5b2/1P6/1P6/2PPPPPP/RNBQKBNR w") == "too-many-pawn-captures");
}

TEST_CASE("parity gives the turn while no piece can lose a tempo") {
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w") == "ok");
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKBR1 w") == "ok");
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKBR1 b") == "move-parity");
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR w") == "move-parity");
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR b") == "move-parity");
    // A pawn may take two moves to a4, and a bishop can lose one.
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/P7/8/1PPPPPPP/RNBQKBNR w") == "ok");
    CHECK(codes_of("rnbqkbnr/pppppppp/8/8/8/4P3/PPPP1PPP/RNBQKBNR w") == "ok");
    // The en passant square shows that it took one.
    CHECK(line_of("rnbqkbnr/pppppppp/8/8/P7/8/1PPPPPPP/RNBQKBNR b - a3") == "ok");
    CHECK(line_of("rnbqkb1r/pppppppp/5n2/8/P7/8/1PPPPPPP/RNBQKBNR b - a3").starts_with("unreachable"));
}

TEST_CASE("promotion and en passant give double checks that no other move does") {
    // Only exd8=R.
    CHECK(codes_of("3Rk3/8/8/8/8/8/8/K3R3 b") == "ok");
    CHECK(codes_of("R3k3/8/8/8/8/8/8/K3R3 b") == "impossible-double-check");
    // bxc3 e.p. opens both lines.
    CHECK(codes_of("8/8/8/1r1b4/8/1Kp5/8/3k4 w") == "ok");
    CHECK(codes_of("8/8/8/1r1b4/8/1Kp5/2P5/3k4 w") == "impossible-double-check");
}

TEST_CASE("a check may have been given by castling") {
    CHECK(codes_of("8/8/8/8/8/8/5PPP/k4RK1 b") == "ok");
    CHECK(codes_of("8/8/8/8/8/8/5PPP/k4RKN b") == "impossible-check");
}

TEST_CASE("a check must agree with the en passant square") {
    CHECK(codes_of("8/8/8/4k3/3P4/8/8/K7 b - d3") == "ok");
    CHECK(codes_of("8/8/7k/8/3P4/8/8/K1B5 b - d3") == "ok");
    CHECK(codes_of("4k3/8/8/8/3P4/8/8/K3R3 b - d3") == "impossible-en-passant");
    CHECK(codes_of("8/8/8/8/3P4/4k3/8/K7 b - d3") == "impossible-en-passant");
}

TEST_CASE("a missing en passant square does not rule out a double push") {
    // Only d2-d4 can have uncovered the bishop.
    CHECK(codes_of("8/8/7k/8/3P4/8/1P6/K1B5 b") == "ok");
    CHECK(codes_of("8/8/7k/3P4/8/8/1P6/K1B5 b") == "impossible-check");
}

TEST_CASE("moves are taken back for as long as they are forced") {
    // Black's last move can only have been Ka7xa8, after Nb6-a8 uncovered the bishop.
    CHECK(codes_of("k1K5/8/8/8/8/8/7P/6B1 w") == "ok");
    // Here the king on a7 would have been in check from two knights.
    CHECK(codes_of("k1K5/8/2N5/1N6/8/8/8/8 w") == "no-earlier-position");
    // The pawn gave check by its second capture, so two black pieces must be missing.
    CHECK(codes_of("r1bq1b1r/pppp1ppp/4p3/4k3/3P4/3Q4/PPP1PPPP/RNB1KBNR b") == "ok");
    CHECK(codes_of("r1bq1bnr/pppp1ppp/4p3/4k3/3P4/3Q4/PPP1PPPP/RNB1KBNR b") == "no-earlier-position");
}

TEST_CASE("castling rights pin the king and rook to their squares") {
    CHECK(codes_of("4k2r/8/8/8/8/8/8/4K3 w") == "ok");
    CHECK(codes_of("4k2r/8/8/8/8/8/8/4K3 w k") == "impossible-castling-right");
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/4KR1R w") == "ok");
    CHECK(codes_of("4k3/8/8/8/8/8/PPPPPPPP/4KR1R w K") == "impossible-castling-right");
    // The promoted knight came by way of f7, with check.
    CHECK(codes_of("rnbqk2r/ppppp1pp/8/8/8/2N5/PPPPP1PP/RNBQKBNR w") == "ok");
    CHECK(codes_of("rnbqk2r/ppppp1pp/8/8/8/2N5/PPPPP1PP/RNBQKBNR w k") == "impossible-castling-right");
}

TEST_CASE("Chess960 keeps the rules that hold for every array") {
    constexpr Variant chess960 = Variant::chess960;
    CHECK(codes_of("4k3/8/8/8/8/8/1P6/B3K3 w", chess960) == "ok");
    CHECK(codes_of("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w", chess960) == "ok");
    CHECK(codes_of("4k3/8/8/8/8/P7/PP6/4K3 w", chess960) == "pawn-origins");
    CHECK(codes_of("4k3/8/8/3R4/8/8/PPPPPPPP/4K3 w", chess960) == "piece-cannot-leave");
    CHECK(codes_of("4k3/8/3N1N2/8/8/8/8/K7 b", chess960) == "impossible-double-check");
}

TEST_CASE("a search that runs out of steps finds no fault") {
    const Setup setup = setup_of("rnbqkbnr/3ppppp/2n5/1p6/1P6/1NN5/3PPPPP/RNBQKBNR w");
    const auto faults_within = [&](std::uint64_t steps) {
        Budget budget({.node_limit = steps});
        detail::Meter meter(budget, steps);
        return detail::placement_faults(setup, meter).size();
    };
    CHECK(faults_within(10'000) == 1);
    CHECK(faults_within(2) == 0);
}

TEST_CASE("any setup at all gets a verdict that agrees with Position") {
    Random random(5);
    for (int round = 0; round < 5000; ++round) {
        Setup setup = round % 2 == 0 ? Setup::initial() : random_position(random).setup();
        for (std::size_t edits = below(random, 3) == 0 ? 40 : below(random, 4); edits > 0; --edits) {
            const Piece piece{all_colors[below(random, 2)], all_piece_types[below(random, 6)]};
            setup.board.remove(static_cast<Square>(below(random, 64)));
            setup.board.put(static_cast<Square>(below(random, 64)), piece);
        }
        const Validation validation = validate(setup);
        CAPTURE(to_fen(setup));
        REQUIRE((validation.verdict == Validity::unplayable) == !Position::from(setup));
        REQUIRE((validation.verdict == Validity::ok) == validation.faults.empty());
    }
}

}  // namespace matecore::test
