// Games, their outcomes, and the keys that tell positions apart.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/key.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view knights_out_and_back = "Nf3 Nf6 Ng1 Ng8";
constexpr std::string_view pinned_capturer = "k3r3/3p4/8/4P3/8/8/8/4K2N b - - 0 40";

void play(Game& game, std::string_view moves) {
    while (!moves.empty()) {
        const std::string_view text = moves.substr(0, moves.find(' '));
        const Result<Move> move = game.play(parse_san(game.position(), text));
        if (!move) FAIL(move.error().message());
        moves.remove_prefix(std::min(moves.size(), text.size() + 1));
    }
}

Game played(std::string_view moves, const Position& start = Position::initial()) {
    Game game(start);
    play(game, moves);
    return game;
}

// The sides that can never mate, as "w", "b", "wb" or "".
std::string short_of_material(std::string_view fen) {
    const Position position = position_of(fen);
    std::string sides;
    for (const Color side : all_colors) {
        if (has_insufficient_material(position, side)) sides += name(side).front();
    }
    CHECK(has_insufficient_material(position) == (sides == "wb"));
    return sides;
}

// Whether White's piece and king can mate a black king that has this one piece beside it. Such a mate needs
// the edge, so by symmetry the king is tried on four squares.
bool some_mate_exists(PieceType attacker, PieceType defender) {
    for (const Square king : squares_of("a8 b8 c8 d8")) {
        for (const Square other_king : ~king_attacks(king) & Bitboard(0xffffff0000000000)) {
            for (const Square self_block : king_attacks(king)) {
                for (const Square checker : attacks({Color::white, attacker}, king, Bitboard())) {
                    Setup setup;
                    setup.side_to_move = Color::black;
                    setup.board.put(self_block, {Color::black, defender});
                    setup.board.put(checker, {Color::white, attacker});
                    setup.board.put(other_king, {Color::white, PieceType::king});
                    setup.board.put(king, {Color::black, PieceType::king});
                    const auto position = Position::from(setup);
                    if (!position || !position->is_checkmate()) continue;
                    CHECK(!has_insufficient_material(*position, Color::white));
                    return true;
                }
            }
        }
    }
    return false;
}

}  // namespace

TEST_CASE("a game refuses an illegal move and stays as it was") {
    Game game(position_of("4k3/P7/8/8/8/8/8/4K2R w K -"));
    const auto error_of = [&](const Result<Move>& move) {
        const Result<Move> result = game.play(move);
        REQUIRE(!result);
        CHECK(result.error().code() == ErrorCode::illegal_move);
        return result.error().message();
    };
    CHECK(error_of(Move(Square::e8, Square::e7)) == "the move from e8 to e7 is illegal for White");
    CHECK(error_of(Move(Square::e1, Square::g1)).find("Move::castling") != std::string::npos);
    CHECK(error_of(Move(Square::a7, Square::a8)).find("MoveKind") != std::string::npos);
    CHECK(!error_of(Move::null()).empty());
    CHECK(!error_of(Move::from_bits(0xffff)).empty());
    CHECK(error_of(parse_san(game.position(), "Qd4")).find("Qd4") != std::string::npos);
    CHECK((game.moves().empty() && game.position() == game.start() && !game.undo()));
}

TEST_CASE("undo restores everything, and repetitions are those that a full search finds") {
    Random random(31);
    for (int round = 0; round < 100; ++round) {
        Game game(random_position(random));
        std::vector<Position> positions{game.position()};
        std::vector<Move> moves;
        while (moves.size() < 80 && game.position().has_legal_move()) {
            const MoveList legal = game.position().legal_moves();
            // Going back to where a piece came from makes repetitions common.
            const Move earlier = moves.size() >= 2 ? moves[moves.size() - 2] : Move::null();
            const Move back(earlier.to(), earlier.from());
            moves.push_back(
                legal.contains(back) && below(random, 4) > 0 ? back : legal[below(random, legal.size())]);
            positions.push_back(positions.back().after(moves.back()));
            REQUIRE(game.play(moves.back()));
        }
        REQUIRE((game.moves() == moves && game.start() == positions.front()));
        for (; !moves.empty(); moves.pop_back()) {
            REQUIRE(game.occurrences() == std::count(positions.begin(), positions.end(), positions.back()));
            positions.pop_back();
            REQUIRE((game.history() == positions));
            REQUIRE(game.undo() == moves.back());
            REQUIRE(game.position().setup() == positions.back().setup());
        }
    }
}

TEST_CASE("mate names the winner, and stalemate is a draw") {
    const std::optional<Outcome> mate = played("f3 e5 g4 Qh4#").outcome();
    REQUIRE(mate);
    CHECK((mate->termination() == Termination::checkmate && mate->winner() == Color::black));
    CHECK(mate->result() == "0-1");
    const std::optional<Outcome> stalemate = outcome(position_of("7k/5Q2/8/8/8/8/8/K7 b"));
    REQUIRE(stalemate);
    CHECK(
        (name(stalemate->termination()) == "stalemate" && !stalemate->winner() && !stalemate->needs_claim()));
    CHECK(stalemate->result() == "1/2-1/2");
    CHECK(!Game().outcome(DrawClaims::made));
}

TEST_CASE("a third occurrence may be claimed, and a fifth ends the game") {
    Game game = played(knights_out_and_back);
    CHECK(!game.outcome(DrawClaims::made));
    play(game, knights_out_and_back);
    CHECK(!game.outcome());
    CHECK(game.outcome(DrawClaims::made) == Outcome::draw(Termination::threefold_repetition));
    CHECK(Outcome::draw(Termination::threefold_repetition).needs_claim());
    play(game, knights_out_and_back);
    CHECK(!game.outcome());
    play(game, knights_out_and_back);
    CHECK(game.outcome() == Outcome::draw(Termination::fivefold_repetition));
    CHECK(game.outcome(DrawClaims::made) == game.outcome());
}

TEST_CASE("lost rights make a position different, but an en passant capture that a pin bars does not") {
    CHECK(played("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Ng1 Ng8").occurrences() == 1);
    constexpr std::string_view moves = "d5 Ng3 Kb8 Nh1 Ka8 Ng3 Kb8 Nh1 Ka8";
    CHECK(played(moves, position_of(pinned_capturer)).occurrences() == 3);
    CHECK(played(moves, position_of("k4r2/3p4/8/4P3/8/8/8/4K2N b - - 0 40")).occurrences() == 2);
}

TEST_CASE("fifty moves may be claimed, and seventy-five end the game") {
    const auto at_clock = [](int clock, DrawClaims claims) {
        return outcome(position_of("k7/8/8/8/8/8/8/K5R1 w - - " + std::to_string(clock) + " 120"), claims);
    };
    CHECK(!at_clock(99, DrawClaims::made));
    CHECK(at_clock(100, DrawClaims::made) == Outcome::draw(Termination::fifty_moves));
    CHECK(!at_clock(149, DrawClaims::none));
    CHECK(at_clock(150, DrawClaims::none) == Outcome::draw(Termination::seventy_five_moves));
}

TEST_CASE("mate on the half-move that reaches a limit wins") {
    for (const char* const fen :
         {"k7/8/1K6/8/8/8/8/6R1 w - - 99 120", "k7/8/1K6/8/8/8/8/6R1 w - - 149 120"}) {
        CHECK(played("Rg8#", position_of(fen)).outcome(DrawClaims::made) == Outcome::mate_by(Color::white));
    }
}

TEST_CASE("a draw can be claimed by announcing the move that brings it about") {
    const Game repeating = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    CHECK(sorted_uci(repeating.position(), repeating.draw_claiming_moves()) == "f6g8");
    const Game slow(position_of("k7/8/8/8/8/8/P7/K7 w - - 99 120"));
    CHECK(sorted_uci(slow.position(), slow.draw_claiming_moves()) == "a1b1 a1b2");
    const Game mating(position_of("k7/8/1K6/8/8/8/8/6R1 w - - 99 120"));
    CHECK(mating.draw_claiming_moves().size() == mating.position().count_legal_moves() - 1);
    const Game last_move(position_of("k7/8/8/8/8/8/P7/K7 w - - 149 120"));
    CHECK(last_move.draw_claiming_moves() == slow.draw_claiming_moves());
    CHECK(Game().draw_claiming_moves().empty());
}

TEST_CASE("material is insufficient when no help could lead to mate") {
    CHECK(short_of_material("7k/8/8/8/8/8/8/K7") == "wb");
    CHECK(short_of_material("7k/8/8/8/8/8/8/KN6") == "wb");
    CHECK(short_of_material("6bk/8/8/8/8/8/8/K7") == "wb");
    CHECK(short_of_material("7k/4b3/8/8/8/4B3/8/2B4K w - - 0 70") == "wb");
    CHECK(short_of_material("7k/8/8/8/8/8/8/KNN5") == "b");
    CHECK(short_of_material("7k/8/8/8/8/8/8/KBB5") == "b");
    CHECK(short_of_material("7k/8/8/8/8/8/8/KBN5") == "b");
    CHECK(short_of_material("7k/p7/8/8/8/8/8/K7") == "w");
    CHECK(short_of_material("6qk/8/8/8/8/8/8/KN6") == "w");
    CHECK(short_of_material("6rk/8/8/8/8/8/8/KB6") == "w");
    for (const char* const fen : {"6bk/8/8/8/8/8/8/K1B5", "6nk/8/8/8/8/8/8/KB6", "7k/p7/8/8/8/8/8/KB6",
                                  "6rk/8/8/8/8/8/8/KN6", "7k/p7/8/8/8/8/8/KN6", "6qk/8/8/8/8/8/8/KR6"}) {
        CHECK(short_of_material(fen).empty());
    }
    CHECK(outcome(position_of("7k/8/8/8/8/8/8/KN6")) == Outcome::draw(Termination::insufficient_material));
}

TEST_CASE("a search for mates confirms which defenders let a lone minor piece win") {
    using enum PieceType;
    for (const PieceType defender : {pawn, knight, bishop, rook}) CHECK(some_mate_exists(knight, defender));
    for (const PieceType defender : {pawn, knight, bishop}) CHECK(some_mate_exists(bishop, defender));
    CHECK(!some_mate_exists(knight, queen));
    CHECK(!some_mate_exists(bishop, rook));
    CHECK(!some_mate_exists(bishop, queen));
}

TEST_CASE("an updated key equals a recomputed one") {
    for (const Position& position : sample_positions(6'000, 32)) {
        CAPTURE(position);
        const std::uint64_t before = key(position);
        for (const Move move : position.legal_moves()) {
            if (key_after(before, position, move) != key(position.after(move))) FAIL(describe(move));
        }
        const std::optional<Position> passed = position.after_null_move();
        if (passed) REQUIRE(key_after(before, position, Move::null()) == key(*passed));
    }
}

TEST_CASE("positions share a key exactly when they are equal") {
    std::unordered_map<std::uint64_t, Position> by_key;
    std::unordered_set<std::string> different;
    for (const Position& position : sample_positions(3'000, 33)) {
        std::array<Setup, 4> variations;
        variations.fill(position.setup());
        variations[1].en_passant.reset();
        variations[2].castling_rooks &= light_squares;
        variations[3].side_to_move = opponent(position.side_to_move());
        for (const Setup& setup : variations) {
            const auto varied = Position::from(setup);
            if (!varied) continue;
            REQUIRE(by_key.try_emplace(key(*varied), *varied).first->second == *varied);
            const std::string fen = to_fen(*varied, CastlingStyle::shredder);
            different.insert(fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1)));
        }
    }
    CHECK(by_key.size() == different.size());
}

TEST_CASE("a set of positions follows the repetition rule") {
    const std::unordered_set<Position> positions{
        played("d5", position_of(pinned_capturer)).position(),
        position_of("k3r3/8/8/3pP3/8/8/8/4K2N w - - 7 9"), position_of("4k3/8/8/8/8/8/8/RR2K3 w A"),
        position_of("4k3/8/8/8/8/8/8/RR2K3 w Q"), position_of("4k3/8/8/8/8/8/8/RR2K3 w B")};
    CHECK(positions.size() == 3);
}

TEST_CASE("Polyglot keys are those of the format's own examples") {
    const auto key_of = [](std::string_view moves) { return polyglot_key(played(moves).position()); };
    CHECK(key_of("") == 0x463b96181691fc9c);
    CHECK(key_of("e4") == 0x823c9b50fd114196);
    CHECK(key_of("e4 d5") == 0x0756b94461c50fb0);
    CHECK(key_of("e4 d5 e5") == 0x662fafb965db29d4);
    CHECK(key_of("e4 d5 e5 f5") == 0x22a48b5a8e47ff78);
    CHECK(key_of("e4 d5 e5 f5 Ke2") == 0x652a607ca3f242c1);
    CHECK(key_of("e4 d5 e5 f5 Ke2 Kf7") == 0x00fdd303c946bdd9);
    CHECK(key_of("a4 b5 h4 b4 c4") == 0x3c8123ea7b067637);
    CHECK(key_of("a4 b5 h4 b4 c4 bxc3 Ra3") == 0x5c3f9b829b279560);
}

TEST_CASE("a Polyglot key counts a pinned en passant capturer") {
    CHECK(polyglot_key(played("d5", position_of(pinned_capturer)).position()) == 0xc729f3f709a4bad3);
    CHECK(polyglot_key(position_of("k3r3/8/8/3pP3/8/8/8/4K2N w - - 0 41")) == 0xdbb02d24351c2a72);
}
