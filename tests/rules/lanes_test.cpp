// Counting replies in lanes, against the generator, move by move.
#include "rules/movegen/lanes/replies.hpp"

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

void expect_generators_counts(CountedMoves (*count)(const Position&)) {
    static const std::vector<Position> positions = [] {
        std::vector<Position> all = sample_positions(6'000, 41);
        for (const char* fen : {"qqqqqqqk/q6q/q6q/q6q/q6q/q6q/nr5q/Kbqqqqqq w",  // 268 replies
                                "qqqqqqqk/q6q/q6q/q6q/q6q/q6q/nr5q/Kbqqqqqq b",
                                "k7/8/8/8/8/8/1P3r2/1RK5 b B",  // the rook may be pinned before it castles
                                "2k5/8/8/8/8/8/r7/1RK5 b B", "nnnnnnnn/PPPPPPPP/8/8/8/k7/8/7K b",
                                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"}) {
            all.push_back(position_of(fen));
            all.push_back(all.back().mirrored());
        }
        return all;
    }();
    for (const Position& position : positions) {
        MoveList moves;
        for (const auto& [move, replies, gives_check] : count(position)) {
            moves.push_back(move);
            const Position next = position.after(move);
            if (replies == next.legal_moves().size() && gives_check == next.in_check()) continue;
            CAPTURE(position, move, replies, gives_check);
            FAIL("the generator differs");
        }
        MoveList expected = position.legal_moves();
        std::sort(moves.begin(), moves.end());
        std::sort(expected.begin(), expected.end());
        REQUIRE((moves == expected));
    }
}

}  // namespace

TEST_CASE("the replies to each move are counted as the generator counts them") {
    expect_generators_counts([](const Position& position) { return count_replies(position); });
}

#if defined(__GNUC__)
namespace {

// What AVX2 and AVX-512 give the lanes, in the compiler's own vector types.
template <class Words>
struct PortableVectors {
    static constexpr std::size_t width = sizeof(Words) / 8;
    using Vector = Words;

    static void broadcast(Vector& out, std::uint64_t word) noexcept { out = Vector{} + word; }
    static void widen(Vector& out, const Move* moves) noexcept {
        for (std::size_t lane = 0; lane < width; ++lane) out[lane] = moves[lane].bits();
    }
    static void keep_if_any(Vector& value, const Vector& test) noexcept { value &= Vector(test != 0); }
    static void keep_if_none(Vector& value, const Vector& test) noexcept { value &= Vector(test == 0); }
    static void count(Vector& sets) noexcept {
        for (std::size_t lane = 0; lane < width; ++lane)
            sets[lane] = static_cast<std::uint64_t>(Bitboard(sets[lane]).count());
    }
    static void total(Vector&) noexcept {}
    static std::uint64_t sum(const Vector& numbers) noexcept {
        std::uint64_t all = 0;
        for (std::size_t lane = 0; lane < width; ++lane) all += numbers[lane];
        return all;
    }
};

using Words2 [[gnu::vector_size(16)]] = std::uint64_t;
using Words4 [[gnu::vector_size(32)]] = std::uint64_t;
using Words8 [[gnu::vector_size(64)]] = std::uint64_t;

template <class Words, Color Us>
CountedMoves count_for(const Position& position) {
    MoveList usual, rare;
    detail::sort_moves<detail::PortableKernel, Us>(position, usual, rare);
    CountedMoves counted;
    detail::count_in_lanes<PortableVectors<Words>, Us>(position, usual, &counted);
    detail::count_one_by_one(position, rare, &counted);
    return counted;
}

template <class Words>
CountedMoves count_in_lanes(const Position& position) {
    return position.side_to_move() == Color::white ? count_for<Words, Color::white>(position)
                                                   : count_for<Words, Color::black>(position);
}

}  // namespace

TEST_CASE("every lane width gives those counts, on any CPU") {
    expect_generators_counts(count_in_lanes<Words2>);
    expect_generators_counts(count_in_lanes<Words4>);
    expect_generators_counts(count_in_lanes<Words8>);
}
#endif
