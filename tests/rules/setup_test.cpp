// From a setup to a position: every fault, repair, and the Chess960 starts.
#include <matecore/notation/fen.hpp>
#include <matecore/rules/position.hpp>

#include "support/positions.hpp"

#include <array>
#include <set>
#include <thread>
#include <utility>

using namespace matecore;
using namespace matecore::test;

namespace {

Faults faults_of(const Setup& setup) {
    const Result<Position, Faults> position = Position::from(setup);
    return position ? Faults() : position.error();
}

void check_only_fault(std::string_view fen, FaultCode code, std::string_view squares,
                      std::string_view words) {
    const Faults faults = faults_of(setup_of(fen));
    CAPTURE(fen, faults.message());
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].code == code);
    CHECK(faults[0].squares == squares_of(squares));
    CHECK(faults[0].message.find(words) != std::string::npos);
}

Position start_number(int number) {
    const Result<Position> start = chess960_start(number);
    REQUIRE(start);
    return *start;
}

std::string back_rank_of(int number) {
    const std::string placement = to_fen(start_number(number).board());
    return placement.substr(placement.rfind('/') + 1);
}

}  // namespace

TEST_CASE("a setup built by hand becomes a position") {
    Setup setup;
    setup.board.put(Square::e1, {Color::white, PieceType::king});
    setup.board.put(Square::a1, {Color::white, PieceType::rook});
    setup.board.put(Square::g8, {Color::black, PieceType::king});
    setup.castling_rooks = Square::a1;
    setup.side_to_move = Color::black;
    const auto position = Position::from(setup);
    REQUIRE(position);
    CHECK(to_fen(*position) == "6k1/8/8/8/8/8/8/R3K3 b Q - 0 1");
    CHECK(position->setup() == setup);
}

TEST_CASE("each side needs exactly one king, away from the other") {
    check_only_fault("4k3/8/8/8/8/8/8/8 w", FaultCode::missing_king, "", "no white king");
    check_only_fault("8/8/8/8/8/8/8/4K3 w", FaultCode::missing_king, "", "no black king");
    check_only_fault("k6k/8/8/8/8/8/8/4K3 w", FaultCode::too_many_kings, "a8 h8", "2 black kings");
    check_only_fault("k7/8/8/8/8/8/8/K3K2K w", FaultCode::too_many_kings, "a1 e1 h1", "3 white kings");
    check_only_fault("8/8/8/3k4/4K3/8/8/8 b", FaultCode::adjacent_kings, "e4 d5", "touch");
    CHECK(faults_of(setup_of("3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2")).message() == "no white king; no black king");
}

TEST_CASE("no pawn of either colour stands on either end rank") {
    check_only_fault("P3k2p/8/8/8/8/8/8/p3K2P w", FaultCode::pawn_on_end_rank, "a1 h1 a8 h8", "pawns on a1");
    check_only_fault("4k3/8/8/8/8/8/8/4K2P w", FaultCode::pawn_on_end_rank, "h1", "a pawn on h1");
}

TEST_CASE("the waiting side is not in check from any kind of piece") {
    constexpr FaultCode code = FaultCode::waiting_side_in_check;
    check_only_fault("4k3/3P4/8/8/8/8/8/4K3 w", code, "d7 e8", "pawn on d7");
    check_only_fault("4k3/8/5N2/8/8/8/8/4K3 w", code, "f6 e8", "knight on f6");
    check_only_fault("4k3/8/8/8/B7/8/8/4K3 w", code, "a4 e8", "bishop on a4");
    check_only_fault("4k3/8/8/8/7q/8/8/r3K3 b", code, "a1 h4 e1", "rook on a1 and the queen on h4");
}

TEST_CASE("a castling right needs its king and rook at home") {
    constexpr FaultCode code = FaultCode::stale_castling_right;
    check_only_fault("4k2r/8/8/8/8/8/8/4K2R w KQk", code, "a1", "right Q but no white rook on a1");
    check_only_fault("4k2N/8/8/8/8/8/8/4K3 w k", code, "h8", "right k but no black rook on h8");
    check_only_fault("4k3/8/8/8/8/8/8/r3K3 w Q", code, "a1", "no white rook on a1");
    check_only_fault("4k3/8/8/8/8/8/8/4K2Q w K", code, "h1", "no white rook on h1");
    check_only_fault("r2k4/8/8/8/8/8/8/4K3 w q", code, "a8", "no black king on e8");
    check_only_fault("4k3/8/8/8/8/8/4K3/1R6 w B", code, "b1", "king on rank 1");
    check_only_fault("4k3/8/8/8/8/8/8/RR2K3 w AB", code, "b1", "another rook");

    Setup setup = setup_of("4k3/8/8/8/R7/8/8/1R2K3");
    setup.castling_rooks = squares_of("b1 a4");
    CHECK(faults_of(setup).message() ==
          "castling right B needs Chess960; castling right for a4, which is not on a back rank");
}

TEST_CASE("an en passant square needs a double push that could have left it") {
    constexpr FaultCode code = FaultCode::stale_en_passant;
    check_only_fault("6k1/8/8/1pP5/8/8/8/6K1 w - b5 0 30", code, "b5",
                     "must be on rank 6 when White moves (b6 was meant)");
    check_only_fault("6k1/8/8/8/1P6/8/8/6K1 w - b3", code, "b3", "must be on rank 6");
    check_only_fault("6k1/8/8/8/8/8/8/6K1 b - a1", code, "a1", "must be on rank 3");
    check_only_fault("6k1/8/8/8/8/8/8/6K1 b - h8", code, "h8", "must be on rank 3");
    check_only_fault("6k1/8/8/2P5/8/8/8/6K1 w - b6", code, "b6", "no black pawn on b5");
    check_only_fault("6k1/8/8/1PP5/8/8/8/6K1 w - b6", code, "b6", "no black pawn on b5");
    check_only_fault("6k1/8/1N6/1pP5/8/8/8/6K1 w - b6", code, "b6", "left b6 empty");
    check_only_fault("6k1/1n6/8/1pP5/8/8/8/6K1 w - b6", code, "b6", "left b7 empty");
}

TEST_CASE("every fault is listed at once") {
    const Faults faults = faults_of(setup_of("P3k2k/8/8/8/4R3/8/8/8 w K e6"));
    std::string names;
    for (const Fault& fault : faults) names += std::string(name(fault.code)) + ' ';
    CHECK(names == "missing-king too-many-kings pawn-on-end-rank waiting-side-in-check stale-castling-right "
                   "stale-en-passant ");
    CHECK((faults.contains(FaultCode::missing_king) && !faults.contains(FaultCode::adjacent_kings)));
}

TEST_CASE("a position that no game reaches can still be played") {
    CHECK(position_of("8/8/8/8/8/3k4/4P3/7K b - - 0 50").count_legal_moves() == 8);
}

TEST_CASE("repair drops the stale rights and nothing else") {
    Setup setup = setup_of("4k2r/8/8/8/8/8/8/4K2R w KQkq e6 3 20");
    CHECK(repair(setup).size() == 3);
    CHECK(to_fen(setup) == "4k2r/8/8/8/8/8/8/4K2R w Kk - 3 20");
    CHECK(repair(setup).empty());

    Setup kingless = setup_of("8/8/8/3pP3/8/8/8/R7 w Q d6");
    CHECK(repair(kingless).size() == 1);
    CHECK(to_fen(kingless) == "8/8/8/3pP3/8/8/8/R7 w - d6 0 1");
}

TEST_CASE("whatever rights a playable board claims, repair makes it playable and an error has a reason") {
    Random random(21);
    for (const Position& position : sample_positions(3'000, 21)) {
        Setup setup = position.setup();
        setup.castling_rooks = Bitboard(random()) & setup.board.pieces(PieceType::rook);
        setup.en_passant = static_cast<Square>(below(random, 64));
        CAPTURE(to_fen(setup));
        const std::size_t faults = faults_of(setup).size();
        REQUIRE(Position::from(setup).has_value() == (faults == 0));
        REQUIRE(repair(setup).size() == faults);
        REQUIRE(Position::from(setup));
    }
}

TEST_CASE("the Chess960 starts have their published numbers") {
    CHECK(back_rank_of(0) == "BBQNNRKR");
    CHECK(back_rank_of(1) == "BQNBNRKR");
    CHECK(back_rank_of(100) == "QBBNRNKR");
    CHECK(back_rank_of(534) == "RNBKQBNR");
    CHECK(back_rank_of(959) == "RKRNNQBB");
    CHECK(to_fen(start_number(518)) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1");
}

TEST_CASE("the 960 starts differ, follow the rules and give back their numbers") {
    std::set<std::string> seen;
    for (int number = 0; number < 960; ++number) {
        const Position start = start_number(number);
        const Bitboard bishops = start.board().pieces(Color::white, PieceType::bishop);
        const Bitboard rooks = start.board().pieces(Color::white, PieceType::rook);
        REQUIRE(seen.insert(back_rank_of(number)).second);
        REQUIRE(((bishops & light_squares).count() == 1 && (bishops & dark_squares).count() == 1));
        REQUIRE(between(rooks.first(), rooks.last()).contains(start.king(Color::white)));
        REQUIRE((Position::from(start.setup()) && start.castling_rooks().count() == 4));
        REQUIRE(chess960_number(start.board()) == number);
    }
}

TEST_CASE("other numbers and other boards are not Chess960 starts") {
    for (const int number : {-1, 960}) {
        const Result<Position> start = chess960_start(number);
        CHECK((!start && start.error().code() == ErrorCode::invalid_argument));
    }
    CHECK(!chess960_number(Board()));
    CHECK(!chess960_number(setup_of("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR").board));
    CHECK(!chess960_number(setup_of("knbqrbnr/pppppppp/8/8/8/8/PPPPPPPP/KNBQRBNR").board));
    CHECK(!chess960_number(setup_of("rbnqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKBNR").board));
}

TEST_CASE("a refusal gives the same faults when it is copied, moved, or first read by two threads") {
    const std::string message = "no black king";
    const Result<Position, Faults> refused = Position::from(setup_of("8/8/8/8/8/8/8/4K3 w"));
    Result<Position, Faults> unread = refused;

    std::array<const Faults*, 2> seen{};
    std::thread other([&] { seen[1] = &refused.error(); });
    seen[0] = &refused.error();
    other.join();
    CHECK(seen[0] == seen[1]);
    CHECK(seen[0]->message() == message);

    Result<Position, Faults> assigned = Position::from(setup_of("4k3/8/8/8/8/8/8/8 w"));
    CHECK(assigned.error().message() == "no white king");
    assigned = refused;
    CHECK(assigned.error().message() == message);
    assigned = std::move(unread);
    const Faults moved_out = std::move(assigned).error();
    CHECK(moved_out.message() == message);
    CHECK(Result<Position, Faults>(refused.error()).error().message() == message);
    CHECK_THROWS_WITH(refused.value(), message);
}
