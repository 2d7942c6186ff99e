// Unmoves against the moves that they take back.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/unmoves.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

using namespace matecore;
using namespace matecore::test;

namespace {

std::set<std::string> unmove_texts(const Position& position) {
    std::set<std::string> texts;
    for (const auto& [before, move] : unmoves(position))
        texts.insert(to_fen(before) + ' ' + to_uci(before, move));
    return texts;
}

// Random games seldom castle, so some start with nothing between the kings and their rooks.
std::vector<Position> positions_with_rights() {
    std::vector<Position> positions = sample_positions(150, 41);
    Random random(42);
    for (int game = 0; game < 40; ++game) {
        Setup setup =
            game % 2 == 0 ? Setup::initial() : chess960_start(static_cast<int>(below(random, 960)))->setup();
        setup.board.remove(setup.board.pieces(PieceType::knight) | setup.board.diagonal_sliders() |
                           (setup.board.pieces(PieceType::pawn) & Bitboard(random())));
        const Result<Position, Faults> start = Position::from(setup);
        if (!start) continue;
        for (const Position& position : random_game(random, *start, 4)) positions.push_back(position);
    }
    positions.push_back(position_of("r3k2r/1P6/8/2pP4/8/8/8/R3K2R w KQkq c6"));
    return positions;
}

}  // namespace

TEST_CASE("every legal move is an unmove of the position after it, once") {
    std::array<int, 4> kinds{};
    for (const Position& position : positions_with_rights()) {
        for (const Move move : position.legal_moves()) {
            const std::vector<Unmove> list = unmoves(position.after(move));
            const auto is_this = [&](const Unmove& unmove) {
                return unmove.move == move && unmove.before == position;
            };
            ++kinds[static_cast<std::size_t>(move.kind())];
            if (std::count_if(list.begin(), list.end(), is_this) == 1) continue;
            CAPTURE(position, move);
            FAIL("the move is not taken back exactly once");
        }
    }
    for (const int moves_of_kind : kinds) CHECK(moves_of_kind >= 2);
}

TEST_CASE("every unmove is a legal move of a playable position, and gives the position again") {
    for (const Position& position : positions_with_rights()) {
        CAPTURE(position);
        const std::vector<Unmove> list = unmoves(position);
        for (const auto& [before, move] : list) {
            if (Position::from(before.setup()) && before.is_legal(move) && before.after(move) == position)
                continue;
            FAIL(describe(move) << " in " << describe(before));
        }
        REQUIRE(unmove_texts(position).size() == list.size());
    }
}

TEST_CASE("a king that may have lost its right to castle is taken back with and without it") {
    const std::set<std::string> texts = unmove_texts(position_of("8/8/2k5/8/8/8/8/5KNR b - - 7 30"));
    CHECK(texts.contains("8/8/2k5/8/8/8/8/4K1NR w K - 6 30 e1f1"));
    CHECK(texts.contains("8/8/2k5/8/8/8/8/4K1NR w - - 6 30 e1f1"));
    CHECK(texts.contains("8/8/2k5/8/8/8/8/4KbNR w K - 0 30 e1f1"));
}

TEST_CASE(
    "an en passant capture that can be made fixes the last move, and its absence rules the double push out") {
    CHECK(unmove_texts(position_of("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2")) ==
          std::set<std::string>{"4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1 d7d5"});
    for (const Unmove& unmove : unmoves(position_of("4k3/8/8/3pP3/8/8/8/4K3 w - - 0 2")))
        CHECK(unmove.move != Move(Square::d7, Square::d5));
}
