// What a search asks about one move, against playing the move or asking the generator.
#include <matecore/rules/engine.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

using namespace matecore;
using namespace matecore::test;

namespace {

int material(const Position& position, Color side, const PieceValues& values) {
    const std::array worth{values.pawn, values.knight, values.bishop, values.rook, values.queen, 0};
    int balance = 0;
    for (const Square square : position.board().occupied()) {
        const Piece piece = *position.board().piece_at(square);
        balance += (piece.color == side ? 1 : -1) * worth[index(piece.type)];
    }
    return balance;
}

// What a move gains when the legal captures on its square are really played.
int played_out(const Position& position, Move move, const PieceValues& values) {
    const Color us = position.side_to_move();
    const Position next = position.after(move);
    const int gain = material(next, us, values) - material(position, us, values);
    MoveList captures = next.legal_moves(all_squares, move.to());
    erase_if(captures,
             [](Move one) { return one.promoted_to().value_or(PieceType::queen) != PieceType::queen; });
    if (captures.empty() || move.kind() == MoveKind::castling) return gain;
    const Move least = *std::min_element(captures.begin(), captures.end(), [&](Move one, Move other) {
        return std::pair(next.board().type_at(one.from()), one.from()) <
               std::pair(next.board().type_at(other.from()), other.from());
    });
    return gain - std::max(0, played_out(next, least, values));
}

}  // namespace

TEST_CASE("exchange evaluation gives what playing the captures out gives") {
    int losing = 0;
    for (const Position& position : sample_positions(1'500, 31)) {
        for (const PieceValues values : {PieceValues{}, PieceValues{1, 4, 3, 0, 20}}) {
            for (const Move move : position.legal_moves()) {
                const int gain = played_out(position, move, values);
                losing += gain < 0 ? 1 : 0;
                if (see_at_least(position, move, gain, values) &&
                    !see_at_least(position, move, gain + 1, values))
                    continue;
                CAPTURE(position, move, gain, values.pawn);
                FAIL("the exchange is misjudged");
            }
        }
    }
    CHECK(losing > 1'000);
}

TEST_CASE("a pinned defender does not recapture, and no threshold overflows") {
    const Position position = position_of("4k3/4n3/8/3p4/8/8/8/3RR1K1 w");
    const Move capture = move_of(position, "d1d5");
    CHECK(see_at_least(position, capture, 100));
    CHECK(!see_at_least(position, capture, 101));
    CHECK(see_at_least(position, capture, INT32_MIN));
    CHECK(!see_at_least(position, capture, INT32_MAX));
}

TEST_CASE("check, key and board change of a move are those of the position after it") {
    for (const Position& position : sample_positions(4'000, 32)) {
        for (const Move move : position.legal_moves()) {
            const Position next = position.after(move);
            Board board = position.board();
            bool pieces_were_there = true;
            const auto remove = [&](Piece piece, Square square) {
                pieces_were_there &= board.piece_at(square) == piece;
                board.remove(square);
            };
            for_each_change(position, move, remove,
                            [&](Piece piece, Square square) { board.put(square, piece); });
            KeyHistory keys(position);
            const bool played = keys.play(position, move).setup() == next.setup() && keys.key() == key(next);
            if (played && pieces_were_there && board == next.board() &&
                position.gives_check(move) == next.in_check() &&
                key_after(key(position), position, move) == key(next))
                continue;
            CAPTURE(position, move);
            FAIL("a shortcut differs from playing the move");
        }
    }
}

TEST_CASE("trying a single move accepts what the generator lists, among all 16-bit values") {
    for (const Position& position : sample_positions(200, 33)) {
        MoveList accepted;
        for (unsigned bits = 0; bits <= UINT16_MAX; ++bits) {
            const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
            if (position.board().pieces(position.side_to_move()).contains(move.from()) &&
                position.is_legal(move))
                accepted.push_back(move);
        }
        CAPTURE(position);
        REQUIRE(sorted_uci(position, accepted) == sorted_uci(position, position.legal_moves()));
    }
}

TEST_CASE("target sets hold the moves of the full list") {
    for (const Position& position : sample_positions(3'000, 34)) {
        CAPTURE(position);
        std::array<Bitboard, 64> targets{};
        for (const Move move : position.legal_moves()) targets[index(move.from())] |= move.to();
        for (const PieceTargets& piece : legal_targets(position)) {
            REQUIRE((piece.targets && piece.type == position.board().type_at(piece.from)));
            REQUIRE(piece.targets == std::exchange(targets[index(piece.from)], Bitboard()));
        }
        REQUIRE(targets == std::array<Bitboard, 64>{});
    }
}

TEST_CASE("captures come with the most valuable victim first, and then the least valuable capturer") {
    std::vector<Position> positions = sample_positions(3'000, 36);
    // More captures of one kind of victim than are copied at once.
    positions.push_back(position_of("k7/2p1p3/1p3p2/3N4/1p3p2/2pQp3/1ppppp2/3R3K w"));
    for (const Position& position : positions) {
        const auto place = [&position](Move move) {
            const std::optional<PieceType> victim = position.captured_by(move);
            return std::tuple(victim ? -static_cast<int>(*victim) : 1, position.board().type_at(move.from()),
                              move.kind() == MoveKind::en_passant, move.from(), move.to(),
                              -static_cast<int>(move.promoted_to().value_or(PieceType::pawn)));
        };
        MoveList expected = position.legal_moves();
        erase_if(expected, [&](Move move) { return !position.is_capture(move) && !move.promoted_to(); });
        std::sort(expected.begin(), expected.end(),
                  [&](Move one, Move other) { return place(one) < place(other); });
        CAPTURE(position);
        REQUIRE(position.legal_captures_and_promotions() == expected);
        erase_if(expected, [&](Move move) { return !position.is_capture(move); });
        REQUIRE(position.legal_captures() == expected);
    }
}

TEST_CASE("a key history counts repetitions as a game does") {
    Random random(35);
    int repeated = 0;
    for (const char* fen : {"4k2r/8/8/8/8/8/8/4K3 w k", "k7/8/8/8/1p6/8/P7/7K w"}) {
        Game game(position_of(fen));
        KeyHistory keys(game.position());
        for (int step = 0; step < 3'000; ++step) {
            const MoveList moves = game.position().legal_moves();
            if (moves.empty() || (game.moves().size() > 12 && below(random, 2) == 0)) {
                game.undo();
                keys.pop();
            } else {
                const Move move = moves[below(random, std::min<std::size_t>(moves.size(), 3))];
                const Position current = game.position();
                REQUIRE(game.play(move));
                if (step % 2 == 0) {
                    keys.push(current, move);
                } else {
                    REQUIRE(keys.play(current, move) == game.position());
                }
            }
            REQUIRE(keys.key() == key(game.position()));
            REQUIRE(keys.occurrences() == game.occurrences());
            repeated += keys.occurrences() - 1;
        }
        CHECK(KeyHistory(game).key() == keys.key());
    }
    CHECK(repeated > 50);
}

TEST_CASE("no repetition is seen across a null move") {
    Position position;
    KeyHistory pushed(position);
    KeyHistory played(position);
    for (const char* text : {"g1f3", "", "f3g1", ""}) {
        const Move move = *text == 0 ? Move::null() : move_of(position, text);
        pushed.push(position, move);
        position = played.play(position, move);
    }
    for (const KeyHistory& keys : {pushed, played}) {
        CHECK(keys.key() == key(Position::initial()));
        CHECK(keys.occurrences() == 1);
    }
}

TEST_CASE("castling rights are told by colour and side, in Chess960 too") {
    const Position position = position_of("rk4r1/8/8/8/8/8/8/RK4R1 w Ga");
    CHECK(position.castling_rook(Color::white, CastlingSide::kingside) == Square::g1);
    CHECK(!position.castling_rook(Color::white, CastlingSide::queenside));
    CHECK(!position.castling_rook(Color::black, CastlingSide::kingside));
    CHECK(position.castling_rook(Color::black, CastlingSide::queenside) == Square::a8);
}
