// Games whose language or variant only their moves can tell.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "support/positions.hpp"

#include <memory>

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace {

// What to write for each character of English notation that changes.
struct Translation {
    std::string_view from;
    std::vector<std::string_view> to;
};

std::string translated(std::string_view english, const Translation& translation) {
    std::string text;
    for (const char& letter : english) {
        const std::size_t found = translation.from.find(letter);
        text += found == std::string_view::npos ? std::string_view(&letter, 1) : translation.to[found];
    }
    return text;
}

PgnLine line_with_variations(Random& random, Position position, std::size_t plies) {
    PgnLine line;
    while (line.moves.size() < plies && position.has_legal_move()) {
        const MoveList moves = position.legal_moves();
        PgnMove step{moves[below(random, moves.size())]};
        if (below(random, 20) == 0) step.variations.push_back(line_with_variations(random, position, 3));
        position = position.after(step.move);
        line.moves.push_back(std::move(step));
    }
    return line;
}

PgnReader reader_at(std::string_view game) {
    PgnReader reader;
    reader.open({game});
    return reader;
}

// The main line in English. Each way to read it is the first on a reader of its own, and all must agree.
std::string main_line_of(std::string_view game) {
    std::string sans;
    std::vector<Move> moves;
    PgnReader plain = reader_at(game);
    Position last = plain.start().value();
    for (const auto& [position, move] : plain.main_line()) {
        sans += (sans.empty() ? "" : " ") + to_san(position, move);
        moves.push_back(move);
        last = position.after(move);
    }
    CHECK(reader_at(game).final_position() == last);

    std::vector<Move> commented;
    PgnReader reader = reader_at(game);
    for (const PgnCommentedPly& ply : reader.commented_main_line()) commented.push_back(ply.move);
    CHECK(commented == moves);

    std::vector<Move> in_tree;
    const PgnGame tree = reader_at(game).game();
    in_tree.reserve(tree.main_line.moves.size());
    for (const PgnMove& step : tree.main_line.moves) in_tree.push_back(step.move);
    CHECK(in_tree == moves);

    std::vector<Move> in_events;
    reader = reader_at(game);
    while (const std::optional<PgnEvent> event = reader.next_event()) {
        if (event->kind == PgnEvent::Kind::begin_variation) reader.skip_variation();
        if (event->kind == PgnEvent::Kind::move) in_events.push_back(event->move);
    }
    CHECK(in_events == moves);
    CHECK(reader.warnings().size() == plain.warnings().size());
    return sans + (plain.error() ? " error" : "") + (plain.warnings().empty() ? "" : " warning");
}

std::string first_error(std::string_view game) {
    return parse_pgn(game).error().message();
}

std::string after_fen(std::string_view fen, std::string_view moves) {
    return fmt::format("[FEN \"{}\"] {} *", fen, moves);
}

constexpr std::string_view king_or_rook = "4k3/7p/8/8/8/8/P7/4K2R w - - 0 1";  // both can go to f1
constexpr std::string_view shuffled = "rbbqnkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBQNKRN w KQkq - 0 1";

}  // namespace

TEST_CASE("random games read the same in each language") {
    const std::vector<Translation> translations{
        {"KQRBN", {"K", "D", "T", "L", "S"}},  // German and Scandinavian
        {"KQRBN", {"R", "D", "T", "F", "C"}},  // French
        {"KQRBN", {"R", "D", "T", "A", "C"}},  // Spanish and Italian
        {"KQRBN", {"R", "D", "T", "B", "C"}},  // Portuguese
        {"KQRBN", {"K", "D", "T", "L", "P"}},  // Dutch
        {"KQRBN", {"K", "H", "W", "G", "S"}},  // Polish
        {"KQRBN", {"K", "D", "V", "S", "J"}},  // Czech
        {"KQRBN", {"Кр", "Ф", "Л", "С", "К"}},
        {"KQRBNxace=O", {"Кр", "Ф", "Л", "С", "К", ":", "а", "с", "е", "", "0"}},
        {"KQRBNxO", {"Kp", "Ф", "Л", "C", "K", "х", "О"}}};
    Random random(31);
    for (int round = 0; round < 24; ++round) {
        // Every other game starts with promotions at hand.
        PgnGame game;
        if (round % 2 == 1) game.start = position_of("r1bqk1n1/1PP4P/8/8/8/8/1pp4p/R1BQK1N1 w Qq - 0 1");
        game.main_line = line_with_variations(random, game.start, 60);
        const std::string english = to_pgn(game).value();
        const std::size_t moves = english.find("\n\n");
        const std::string tags = round % 2 == 1 ? english.substr(0, moves) : "";
        const std::string expected = main_line_of(english);
        for (const Translation& translation : translations) {
            const std::string text = tags + translated(english.substr(moves), translation);
            CAPTURE(text);
            REQUIRE(parse_pgn(text).value().main_line == game.main_line);
            REQUIRE(main_line_of(text) == expected);
        }
    }
}

TEST_CASE("a later move or a variation tells what an earlier letter means") {
    CHECK(main_line_of("1. d4 Cf6 2. Fg5 e6 3. Dd2 Re7 *") == "d4 Nf6 Bg5 e6 Qd2 Ke7");
    CHECK(main_line_of("1. d4 Pf6 2. Lf4 Pc6 *") == "d4 Nf6 Bf4 Nc6");
    CHECK(main_line_of("1. e4 e5 2. Se2 Jf6 *") == "e4 e5 Be2 Nf6");
    CHECK(main_line_of(after_fen(king_or_rook, "1. Rf1 h6")) == "Rf1 h6");
    CHECK(main_line_of(after_fen(king_or_rook, "1. Rf1 {Nf3} h6 2. Th2")) == "Kf1 h6 Rh2");
    CHECK(main_line_of(after_fen(king_or_rook, "1. Rf1 ; Nf3\n% Qd1\nRd7")) == "Kf1 Kd7");
    CHECK(main_line_of(after_fen(king_or_rook, "1. Rf1 (1. Tf1) h6")) == "Kf1 h6");
    CHECK(main_line_of(after_fen(king_or_rook, "1. Rf1 (1. Kf1) h6")) == "Rf1 h6");
    CHECK(main_line_of("1. e4 N e5 2. Re2 *") == "e4 e5 Ke2");
    CHECK(main_line_of("1. d4 e5 2. dd2 pf6 3. pf3 *") == "d4 e5 Qd2 Nf6 Nf3");
    for (const char* move : {"a8=C", "a8(J)", "a8P", "a8К", "a8(К)"})
        CHECK(main_line_of(after_fen("8/P6k/8/8/8/8/8/K7 w", move)) == "a8=N");
}

TEST_CASE("P is a pawn, and English is mixed with German, only where no one language fits") {
    CHECK(main_line_of("1. e4 e5 2. Pf3 Pc6 *") == "e4 e5 Nf3 Nc6");
    CHECK(main_line_of("1. Pe4 Pe5 2. Pf3 *") == "e4 e5 f3");
    CHECK(main_line_of("1. Sf3 Nf6 *") == "Nf3 Nf6");
    CHECK(main_line_of("1. Nf3 Sf6 *") == "Nf3 Nf6");
}

TEST_CASE("a game that is legal in two languages with different moves is an error") {
    CHECK(main_line_of("1. e4 e5 2. Se2 *") == "e4 e5 error");
    CHECK(first_error("1. e4 e5 2. Se2 *").find("'Se2' is Ne2 in German and Be2 in Czech") !=
          std::string::npos);
    CHECK(parse_pgn("1. e4 e5 2. d4 (2. Se2) *").error().code() == ErrorCode::ambiguous_move);
    CHECK(main_line_of("1. e4 e5 2. Se2 (2. Sf3 Sf3) *") == "e4 e5 Ne2");
    CHECK(main_line_of("1. e4 e5 2. Dh5 *") == "e4 e5 Qh5");
}

TEST_CASE("a game that is legal in no language has the error of the reading that got furthest") {
    CHECK(main_line_of("1. d4 Cf6 2. Fg5 e6 3. Fg8 *") == "d4 Nf6 Bg5 e6 error");
    CHECK(first_error("1. e4 e5 2. Cf5 *").find("no knight") != std::string::npos);
    CHECK(main_line_of("1. d4 Cf6 (1... Nf6) 2. Fg5 *") == "d4 Nf6 Bg5");
    CHECK(first_error("1. d4 Cf6 (1... Nf6) 2. Fg5 *").find("'Nf6' is not a move") != std::string::npos);
    CHECK(main_line_of("1. Nf3 Cf6 *") == "Nf3 error");
}

TEST_CASE("a slip in an English game does not make it foreign") {
    CHECK(main_line_of("1. e4 e5 2. Kf3 *") == "e4 e5 error");
    CHECK(main_line_of("1. e4 e5 2. cf3 *") == "e4 e5 error");
    CHECK(main_line_of("1. e4 e5 2. dh5 *") == "e4 e5 error");
    CHECK(main_line_of("1. e4 e5 2. Re2 Nf6 *") == "e4 e5 error");
    CHECK(parse_pgn(after_fen("4k3/8/8/8/8/8/4K3/R6R w", "Rd1")).error().code() == ErrorCode::ambiguous_move);
}

TEST_CASE("a game without a Variant tag is Chess960 if its rights and its moves need that") {
    CHECK(main_line_of(after_fen(shuffled, "1. O-O O-O")) == "O-O O-O");
    CHECK(main_line_of(after_fen(shuffled, "1. Cf3 O-O")) == "Nf3 O-O");
    CHECK(main_line_of(after_fen(shuffled, "1. e4 (1. O-O)")) == "e4");
    CHECK(main_line_of(after_fen(shuffled, "1. O-O Ke5")) == "O-O error");
    CHECK(main_line_of(after_fen(shuffled, "1. e4")) == "e4 warning");
    CHECK(reader_at(after_fen(shuffled, "1. e4")).start().value().variant() == Variant::standard);
    // White has no rook on the kingside, so these rights are stale in either variant.
    CHECK(main_line_of(after_fen("4k3/8/8/8/8/8/8/R5K1 w KQ - 0 1", "1. O-O-O")) == " error warning");
}

TEST_CASE("the variant can be chosen after a game's tags or moves have been seen") {
    const std::string text = "Round 1\n[Event \"Chess960\"]" + after_fen(shuffled, "1. e4");
    PgnReader reader(text);
    REQUIRE(reader.next_game());
    REQUIRE(reader.tag("Event") == "Chess960");
    REQUIRE(reader.next_event());
    CHECK(to_fen(reader.final_position().value()).ends_with(" b - - 0 1"));

    reader.set_default_variant(Variant::chess960);
    CHECK(reader.warnings().size() == 1);  // the caption
    CHECK(to_fen(reader.start().value()).ends_with(" w GAga - 0 1"));
    CHECK(to_fen(reader.final_position().value()).ends_with(" b GAga - 0 1"));
    CHECK(reader.next_event().value().position == reader.start());

    reader.set_default_variant(Variant::standard);
    CHECK(reader.game().start.variant() == Variant::standard);
    CHECK(reader.warnings().size() > 1);
}

TEST_CASE("choosing the variant for the next game does not need the text of the last") {
    auto gone = std::make_unique<std::string>(after_fen(shuffled, "1. e4"));
    PgnReader reader = reader_at(*gone);
    gone.reset();
    reader.set_default_variant(Variant::chess960);
    reader.open({"1. e4 *"});
    CHECK(reader.start().value().variant() == Variant::chess960);
}
