#include <matecore/rules/perft.hpp>

#include "support/positions.hpp"

#include <cmath>
#include <map>
#include <thread>

using namespace matecore;
using namespace matecore::test;

namespace {

struct Published {
    std::string_view fen;
    int depth;
    std::uint64_t nodes;
};

// From the Chess Programming Wiki: "Perft Results" and "Chess960 Perft Results".
constexpr std::array<Published, 8> published{{
    {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4'865'609},
    {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4'085'603},
    {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11'030'083},
    {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 5, 15'833'292},
    {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2'103'487},
    {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3'894'594},
    {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 5, 8'146'062},
    {"b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -", 5, 6'417'013},
}};

std::uint64_t total(const Position& position, int depth, unsigned threads, std::size_t hash_bytes) {
    const auto branches = perft_divide(position, depth, {threads, hash_bytes, {}});
    REQUIRE(branches);
    std::uint64_t nodes = 0;
    for (const PerftBranch& branch : *branches) nodes += branch.nodes;
    return nodes;
}

}  // namespace

TEST_CASE("perft gives the published counts, for either colour") {
    for (const auto& [fen, depth, nodes] : published) {
        CAPTURE(fen);
        CHECK(perft(position_of(fen), depth) == nodes);
        CHECK(perft(position_of(fen).mirrored(), depth) == nodes);
    }
}

TEST_CASE("perft of depth 0 is the position itself, and of depth 1 its moves") {
    CHECK(perft(Position::initial(), 0) == 1);
    CHECK(perft(Position::initial(), 1) == 20);
}

TEST_CASE("two plies of perft are the replies to every move") {
    for (const Position& position : sample_positions(5'000, 5)) {
        std::uint64_t replies = 0;
        for (const Move move : position.legal_moves()) replies += position.after(move).legal_moves().size();
        CAPTURE(position);
        REQUIRE(perft(position, 2) == replies);
    }
}

TEST_CASE("threads and a hash table, however small, leave the count alone") {
    const auto& [fen, depth, nodes] = published[2];
    CHECK(total(position_of(fen), depth, 3, 0) == nodes);
    CHECK(total(position_of(fen), depth, 1, 1 << 20) == nodes);
    CHECK(total(position_of(fen), depth, 3, 200) == nodes);
}

TEST_CASE("a divided count names each first move") {
    const auto branches = perft_divide(Position::initial(), 2);
    REQUIRE(branches);
    CHECK(branches->size() == 20);
    for (const PerftBranch& branch : *branches) CHECK(branch.nodes == 20);
}

TEST_CASE("a divided count refuses a depth out of range") {
    CHECK(perft_divide(Position::initial(), 0).error().code() == ErrorCode::invalid_argument);
    CHECK(perft_divide(Position::initial(), 65).error().code() == ErrorCode::invalid_argument);
}

TEST_CASE("a divided count that would take years can be stopped") {
    const std::size_t hash_bytes = GENERATE(0U, 1U << 20U);
    StopSource source;
    std::thread stopper([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        source.request_stop();
    });
    const auto branches = perft_divide(Position::initial(), 20,
                                       {.threads = 2, .hash_bytes = hash_bytes, .stop = source.get_token()});
    stopper.join();
    REQUIRE(!branches);
    CHECK(branches.error().message() == "the count was stopped");
}

TEST_CASE("a count past 64 bits is an error, and those below it are right") {
    const Position kings = position_of("8/8/8/8/8/8/8/K6k w");
    // The plain way: how many lines lead to each position, ply by ply.
    std::map<std::pair<Square, Square>, long double> lines{{{Square::a1, Square::h1}, 1}};
    long double total = 0;
    int depth = 0;
    for (; total < 0x1p64L; ++depth) {
        if (depth > 0) {
            long double counted = 0;
            for (const PerftBranch& branch : perft_divide(kings, depth, {.hash_bytes = 4U << 20U}).value())
                counted += static_cast<long double>(branch.nodes);
            REQUIRE(std::abs(counted - total) <= total * 1e-12L);
        }
        decltype(lines) next;
        total = 0;
        for (const auto& [squares, count] : lines) {
            for (const Square to : king_attacks(squares.first) & ~king_attacks(squares.second)) {
                next[{squares.second, to}] += count;
                total += count;
            }
        }
        lines = next;
    }
    const auto too_many = perft_divide(kings, depth, {.hash_bytes = 4U << 20U});
    REQUIRE(!too_many);
    CHECK(too_many.error().code() == ErrorCode::limit_exceeded);
}
