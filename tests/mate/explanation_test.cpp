#include <matecore/mate/mate_in_one.hpp>

#include "support/mailbox.hpp"
#include "support/positions.hpp"

#include <cstdlib>
#include <set>

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace {

CheckExplanation explain(std::string_view fen, std::string_view uci) {
    const Position position = position_of(fen);
    return explain_check(position, move_of(position, uci));
}

int number(Square square) {
    return static_cast<int>(square);
}

// One fact as text, so that a failure shows which.
using Facts = std::set<std::string>;

std::string guard_fact(Square square, Bitboard guards, Bitboard x_rays) {
    return fmt::format("{} guarded by {}, x-rays {}", to_string(square), describe(guards), describe(x_rays));
}

std::string defence_fact(Square from, Square to, DefenceKind kind, Bitboard attackers) {
    return fmt::format("{}{} of kind {} leaves {}", to_string(from), to_string(to), static_cast<int>(kind),
                       describe(attackers));
}

Facts facts_of(const CheckExplanation& explanation) {
    Facts facts;
    for (const Square square : explanation.self_blocks) facts.insert(to_string(square) + " self-blocked");
    for (const auto& [square, guards, x_rays] : explanation.guarded_squares) {
        facts.insert(guard_fact(square, guards, x_rays));
    }
    for (const auto& [defence, obstacle, attackers] : explanation.failed_defences) {
        facts.insert(defence_fact(defence.move.from(), defence.move.to(), defence.kind, attackers));
    }
    for (const auto& [move, kind] : explanation.replies) {
        facts.insert(defence_fact(move.from(), move.to(), kind, {}));
    }
    return facts;
}

// Finds the same facts by trying every move on the mailbox board.
class Reference {
public:
    explicit Reference(const Position& checked)
        : checked_(checked), mailbox_(checked), king_(checked.king(checked.side_to_move())),
          own_(checked.board().pieces(checked.side_to_move())), enemies_(checked.board().occupied() ^ own_) {}

    [[nodiscard]] Bitboard checkers() const { return attackers(mailbox_, enemies_, king_); }

    [[nodiscard]] Facts facts() const {
        Facts facts;
        for (const Square from : own_) {
            for (const Square to : all_squares) {
                if (!may_go(from, to)) continue;
                const std::string fact = from == king_ ? king_step(to) : other_move(from, to);
                if (!fact.empty()) facts.insert(fact);
            }
        }
        return facts;
    }

private:
    static Bitboard attackers(const Mailbox& mailbox, Bitboard candidates, Square target) {
        Bitboard found;
        for (const Square from : candidates) {
            if (mailbox.attacks(number(from), number(target))) found |= from;
        }
        return found;
    }

    [[nodiscard]] bool is_pawn(Square square) const {
        return checked_.board().type_at(square) == PieceType::pawn;
    }

    [[nodiscard]] bool may_go(Square from, Square to) const {
        const bool attacks = mailbox_.attacks(number(from), number(to));
        if (!is_pawn(from)) return attacks && (from == king_ || !own_.contains(to));
        if (attacks) return enemies_.contains(to) || to == checked_.en_passant_square();
        const Color us = checked_.side_to_move();
        const Bitboard occupied = own_ | enemies_;
        const Square ahead = from + forward(us);
        if (occupied.contains(ahead) || occupied.contains(to)) return false;
        return to == ahead || (rank_of(from) == relative_rank(us, Rank::second) && to == ahead + forward(us));
    }

    [[nodiscard]] std::string king_step(Square to) const {
        if (own_.contains(to)) return to_string(to) + " self-blocked";
        const Bitboard left = enemies_ & ~Bitboard(to);
        const Bitboard guards = attackers(mailbox_.after({number(king_), number(to)}), left, to);
        if (guards) return guard_fact(to, guards, guards & ~attackers(mailbox_, left, to));
        return defence_fact(king_, to, checkers().contains(to) ? DefenceKind::capture : DefenceKind::flight,
                            {});
    }

    [[nodiscard]] std::string other_move(Square from, Square to) const {
        const bool en_passant = is_pawn(from) && to == checked_.en_passant_square();
        const Square victim = en_passant ? square_at(file_of(to), rank_of(from)) : to;
        const Bitboard remaining =
            attackers(mailbox_.after({number(from), number(to)}), enemies_ & ~Bitboard(victim), king_);
        if (!(checkers() & ~remaining)) return {};
        return defence_fact(from, to, checkers().contains(victim) ? DefenceKind::capture : DefenceKind::block,
                            remaining);
    }

    Position checked_;
    Mailbox mailbox_;
    Square king_;
    Bitboard own_;
    Bitboard enemies_;
};

}  // namespace

TEST_CASE("the facts of a check agree with trying every move on the mailbox reference") {
    int mates = 0;
    int pins = 0;
    int double_checks = 0;
    for (const Position& position : sample_positions(6'000, 81)) {
        for (const Move check : position.legal_checks()) {
            const Position checked = position.after(check);
            const CheckExplanation explanation = explain_check(position, check);
            const Reference reference(checked);
            CAPTURE(position, check);
            REQUIRE(explanation.checkers == reference.checkers());
            REQUIRE(facts_of(explanation) == reference.facts());
            REQUIRE(explanation.replies.size() == Mailbox(checked).legal_moves().size());
            mates += explanation.is_mate() ? 1 : 0;
            for (const FailedDefence& failed : explanation.failed_defences) {
                const bool another_check = !(failed.attackers & reference.checkers()).empty();
                REQUIRE((failed.obstacle == Obstacle::double_check) == another_check);
                ++(another_check ? double_checks : pins);
            }
        }
    }
    CHECK(mates > 50);
    CHECK(pins > 20);
    CHECK(double_checks > 20);
}

TEST_CASE("a rook guards the square behind the king that it checks") {
    const CheckExplanation mate = explain("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8");
    CHECK(mate.is_mate());
    CHECK(mate.self_blocks == squares_of("f7 g7 h7"));
    REQUIRE(mate.guarded_squares.size() == 2);
    CHECK(mate.guarded_squares[0].x_rays.empty());
    CHECK(mate.guarded_squares[1].square == Square::h8);
    CHECK(mate.guarded_squares[1].x_rays == squares_of("a8"));
}

TEST_CASE("a checker is discovered only if it did not move") {
    CHECK(explain("4k3/8/8/8/4N3/8/8/K3R3 w", "e4c3").discovered == squares_of("e1"));
    CHECK(explain("4k3/8/8/8/4N3/8/8/K3R3 w", "e4f6").discovered == squares_of("e1"));
    CHECK(explain("4k3/8/8/8/4N3/8/8/K3R3 w", "e4f6").checkers == squares_of("e1 f6"));
    CHECK(explain("8/8/8/8/8/8/8/R3K2k w Q -", "e1c1").discovered.empty());
    CHECK(explain("8/8/8/8/8/8/8/k3KR2 w F -", "e1f1").discovered == squares_of("f1"));
}

TEST_CASE("en passant by a pinned pawn is a failed capture") {
    const CheckExplanation mate = explain("2r4q/3N3p/1N4q1/5nP1/6K1/8/bR2nBkN/4n3 b", "h7h5");
    CHECK(mate.is_mate());
    REQUIRE(mate.failed_defences.size() == 1);
    const FailedDefence& failed = mate.failed_defences.front();
    CHECK(failed.defence.move == Move::en_passant(Square::g5, Square::h6));
    CHECK(failed.defence.kind == DefenceKind::capture);
    CHECK(failed.obstacle == Obstacle::pin);
    CHECK(failed.attackers == squares_of("g6"));
}

TEST_CASE("castling seems possible only with the right and a clear way") {
    CHECK(explain("rn2k2r/8/8/8/8/8/8/1K1R4 w kq -", "d1e1").castling_rooks == squares_of("h8"));
    CHECK(explain("rn2k2r/8/8/8/8/8/8/1K1R4 w - -", "d1e1").castling_rooks.empty());
}

TEST_CASE("the first reply is one that a player would choose") {
    const auto first_reply = [](std::string_view fen, std::string_view check) {
        return explain(fen, check).replies.front().move;
    };
    // A capture before a flight, and with the least piece.
    CHECK(first_reply("3q2k1/5p2/8/8/8/8/8/K3R3 w", "e1e8") == Move(Square::d8, Square::e8));
    CHECK(first_reply("3q2k1/2n2p2/8/8/8/8/8/K3R3 w", "e1e8") == Move(Square::c7, Square::e8));
    CHECK(first_reply("7K/8/8/8/8/R7/1p6/7k w", "a3a1").promoted_to() == PieceType::queen);
    // Qxd8 would be met by Rxd8#.
    CHECK(first_reply("6k1/4qppp/8/8/8/8/3R4/1K1R4 w", "d2d8") == Move(Square::e7, Square::f8));
}
