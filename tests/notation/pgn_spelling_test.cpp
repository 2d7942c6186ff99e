// PGN as people type it and as sites, blogs and editors write it.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "support/positions.hpp"

#include <algorithm>

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace {

// Every game as its moves and annotations in standard notation, its result, and a word for each problem. The
// games are separated by " | ". The other ways to read a game must find the same moves.
std::string transcript(std::string_view text, Variant variant = Variant::standard) {
    std::string all;
    PgnReader reader(text);
    reader.set_default_variant(variant);
    while (reader.next_game()) {
        if (!all.empty()) all += " | ";
        while (const std::optional<PgnEvent> event = reader.next_event()) {
            switch (event->kind) {
            case PgnEvent::Kind::move: all += to_san(event->position, event->move); break;
            case PgnEvent::Kind::comment: all += '{' + std::string(event->comment) + '}'; break;
            case PgnEvent::Kind::nag: all += '$' + std::to_string(static_cast<int>(event->nag)); break;
            case PgnEvent::Kind::begin_variation: all += '('; break;
            case PgnEvent::Kind::end_variation: all += ')'; break;
            }
            all += ' ';
        }
        all += to_pgn(reader.result());
        const std::vector<PgnMove> steps = reader.game().main_line.moves;
        const std::span<const Move> moves = reader.main_line().moves();
        CHECK(std::equal(moves.begin(), moves.end(), steps.begin(), steps.end(),
                         [](Move move, const PgnMove& step) { return move == step.move; }));
        for (const Message& warning : reader.warnings())
            all += warning.code == ErrorCode::ambiguous_move ? " doubt" : " warning";
        if (reader.error()) all += " error";
    }
    return all;
}

std::string from_fen(std::string_view fen, std::string_view moves) {
    return transcript("[FEN \"" + std::string(fen) + "\"] " + std::string(moves) + " *");
}

// White's pawn on b2 and bishop on e1 can both take on c3.
constexpr std::string_view pawn_or_bishop = "4k3/7p/8/8/8/2n5/1P5P/4B1KN w - - 0 1";

}  // namespace

TEST_CASE("tag names match in any case") {
    const std::string text = "[event \"Lesson\"]\n[setup \"1\"]\n[fen \"7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\"]\n"
                             "[RESULT \"1-0\"]\n[eco \"a\"]\n\n1. Rc8# 1-0\n";
    CHECK(transcript(text) == "Rc8# 1-0");
    PgnReader reader(text);
    REQUIRE(reader.next_game());
    CHECK(reader.tag("Event") == "Lesson");
    CHECK(reader.tag("ECO") == "a");
    CHECK(reader.tags().front().name == "event");
    const std::string written = to_pgn(reader.game()).value();
    CHECK(written.starts_with("[Event \"Lesson\"]\n[Site"));
    CHECK(written.find("[fen") == std::string::npos);

    CHECK(transcript("[VARIANT \"atomic\"] 1. e4 *") == "* error");
    CHECK(transcript("[event \"a\"]\n[EVENT \"b\"] 1. e4 *") == "* warning | e4 *");
    reader = PgnReader("[Id \"a\"] [ID \"b\"] *");
    REQUIRE(reader.next_game());
    CHECK(reader.tag("Id") == "a");
    CHECK(reader.tag("id") == "b");
}

TEST_CASE("a default variant is for the games that name none") {
    const std::string game =
        "[FEN \"rbbqnkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBQNKRN w KQkq - 0 1\"] 1. O-O O-O *";
    CHECK(transcript(game, Variant::chess960) == "O-O O-O *");
    CHECK(transcript("[Variant \"\"]" + game, Variant::chess960) == "O-O O-O *");
    CHECK(transcript(game) == "O-O O-O *");
    for (const std::string name : {"Standard", "normal", "Regular", "Odds Chess", "FROM POSITION"}) {
        CHECK(
            transcript(fmt::format("[Variant \"{}\"]{}", name, game), Variant::chess960).ends_with("error"));
        CHECK(transcript("[Variant \"" + name + "\"] 1. e4 *") == "e4 *");
    }
}

TEST_CASE("German piece letters are read, in promotions and in lower case too") {
    CHECK(transcript("1. d4 Sf6 2. Lg5 e6 3. Dd2 Tg8 4. Kd1 *") == "d4 Nf6 Bg5 e6 Qd2 Rg8 Kd1 *");
    CHECK(transcript("Sg1-f3 Sb8c6 *") == "Nf3 Nc6 *");
    CHECK(transcript("1. d4 e5 2. dd2 sf6 3. dxe5 lb4 4. dxb4 *") == "d4 e5 Qd2 Nf6 dxe5 Bb4 Qxb4 *");
    for (const char* move : {"a8D", "a8=D", "a8(D)", "a8d"})
        CHECK(from_fen("8/P6k/8/8/8/8/8/K7 w", move) == "a8=Q *");
    CHECK(from_fen("8/P6k/8/8/8/8/8/K7 w", "a8S Kg6 Sb6") == "a8=N Kg6 Nb6 *");
}

TEST_CASE("English letters beside German ones are not read in silence") {
    // In French the king would go to f1, but French has no K.
    CHECK(from_fen("4k3/8/8/8/8/8/R7/4K2R w", "1. Ta3 Kd7 2. Rf1") == "Ra3 Kd7 Rf1 * doubt");
    CHECK(parse_san(Position::initial(), "Sf3").error().code() == ErrorCode::malformed);
}

TEST_CASE("piece letters may be in lower case") {
    CHECK(transcript("1. e4 e5 2. bc4 nc6 3. qh5 rb8 4. ke2 *") == "e4 e5 Bc4 Nc6 Qh5 Rb8 Ke2 *");
    CHECK(transcript("1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 bxc6 *") == "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6 *");
    CHECK(transcript("1. b4 e6 2. e3 a6 3. bb5 *") == "b4 e6 e3 a6 Bb5 *");
    CHECK(from_fen("4k3/8/8/8/8/8/8/1B2KB2 w", "bfd3") == "Bfd3 *");
    CHECK(from_fen("4k3/8/8/8/8/8/8/1B2KB2 w", "bd3") == "* error");
    CHECK(from_fen("4k3/8/8/8/8/8/8/4KB2 w", "b1d3") == "* error");
    CHECK(to_uci(Position::initial(), parse_san(Position::initial(), "nf3").value()) == "g1f3");
    CHECK_FALSE(parse_san(Position::initial(), "nf3", SanMode::strict));
}

TEST_CASE("a b that may be a pawn or a bishop is the pawn, and a doubt only in a game typed in lower case") {
    CHECK(from_fen(pawn_or_bishop, "1. bxc3 Kd7") == "bxc3 Kd7 *");
    CHECK(from_fen(pawn_or_bishop, "1. bxc3 kd7") == "bxc3 Kd7 * doubt");
    CHECK(from_fen(pawn_or_bishop, "1. ng3 h6 2. bxc3") == "Ng3 h6 bxc3 * doubt");
    CHECK(from_fen(pawn_or_bishop, "1. bc3 h6 2. bd2") == "bxc3 h6 Bd2 * doubt");
    CHECK(from_fen(pawn_or_bishop, "1. bxc3 kd7 2. Bd2") == "bxc3 Kd7 Bd2 *");
    // Among capitals it may be a pawn's move that is illegal.
    CHECK(transcript("1. e4 Nc6 2. bc4 *") == "e4 Nc6 Bc4 * doubt");
}

TEST_CASE("penalties are results with no winner") {
    for (const std::string result : {"0-0", "1/2-0", "0-1/2", "½-0", "0–½", "0–0"}) {
        CAPTURE(result);
        const std::string tag = "[Result \"" + result + "\"]\n\n";
        CHECK(transcript(fmt::format("{0}{1}\n\n{0}1. e4 {1} {{why}}\n", tag, result)) == "* | e4 {why} *");
        CHECK(transcript(fmt::format("{}1. e4 {}\nNext game\n\n1. d4 *", tag, result)) ==
              "e4 * | d4 * warning");
    }
    CHECK(transcript("1. e4 1:0 1. d4 0—1 1. c4 \xbd\x96\xbd") == "e4 1-0 | d4 0-1 | c4 1/2-1/2");
}

TEST_CASE("0-0 is a result only if the Result tag says so and no move follows") {
    const std::string moves = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ";
    const std::string tagged = "[Result \"0-0\"]\n\n" + moves;
    const std::string read = "e4 e5 Nf3 Nf6 Bc4 Bc5 ";
    CHECK(transcript(tagged + "0-0\n") == read + "*");
    CHECK(transcript(tagged + "4. 0-0\n") == read + "* doubt");
    CHECK(transcript(tagged + "4. 0-0 0-0") == read + "O-O *");
    CHECK(transcript(tagged + "4. 0-0\n{c}\n0-0 5. d3\n0-0") == read + "O-O {c} O-O d3 *");
    CHECK(transcript(tagged + "4. 0-0 *") == read + "O-O *");
    CHECK(transcript(tagged + "4. d3 (4. 0-0) 0-0") == read + "d3 ( O-O ) *");
    CHECK(transcript(moves + "4. 0-0") == read + "O-O * warning");
    CHECK(transcript("[Result \"0-0\"] 0-0 *") == "*");
}

TEST_CASE("braces that balance stay inside their comment") {
    CHECK(transcript("1. c4 {engine prefers {+0.20/18} } e5 *") == "c4 {engine prefers {+0.20/18}} e5 *");
    CHECK(transcript("1. c4 {{a {b}}; 1-0 c\n{d}} e5 *\n1. d4 *") == "c4 {{a {b}}; 1-0 c {d}} e5 * | d4 *");
    CHECK(transcript("1. c4 (1. d4 {a {b} ) c}) e5 *") == "c4 ( d4 {a {b} ) c} ) e5 *");
    CHECK(transcript("[Event \"a\"] {x {y} z} [FEN \"k7/8/8/8/8/8/8/K7 w\"] Kb1 *") == "Kb1 *");
}

TEST_CASE("a brace that nothing in its game balances is text, as in the standard") {
    CHECK(transcript("1. c4 {:-{} e5 {b} *") == "c4 {:-{} e5 {b} *");
    CHECK(transcript("1. c4 {:-{} e5 ; :-}\n2. g3 *") == "c4 {:-{} e5 {:-}} g3 *");
    CHECK(transcript("1. c4 {:-{} e5 1-0\n\n[Event \"}\"] 1. d4 *") == "c4 {:-{} e5 1-0 | d4 *");
}

TEST_CASE("editors' glyphs are read, apart from a move or joined to it") {
    CHECK(transcript("1. c4 RR {editor} e5 *") == "c4 $145 {editor} e5 *");
    CHECK(transcript("1. c4→ e5 ⇆ 2. g3 =/∞ g6+– 3. Bg2= Bg7⨀ 4. d3 +-- d6‼ *") ==
          "c4 $40 e5 $132 g3 $44 g6 $18 Bg2 $10 Bg7 $22 d3 $20 d6 $3 *");
    CHECK(transcript("1. c4 (RR 1. d4) (⌓1. e4 e5) ($143 {a} 1. g4) *") ==
          "c4 ( d4 $145 ) ( e4 $142 e5 ) ( {a} g4 $143 ) *");
    CHECK(transcript("1. e4 N e5 2. N f3 *") == "e4 $146 e5 $146 f3 * doubt");
    CHECK(transcript("1. e4 XY e5 *") == "e4 * error");
}

TEST_CASE("a blog's wrapper is no game, and costs none") {
    CHECK(transcript("[pgn]\n[Event \"Blog\"]\n\n1. c4 *\n[/pgn]\n") == "c4 *");
    CHECK(transcript("[PGN height=500 initialGame=\"2\"]1. c4 *[/PGN][pgn][Event \"b\"]1. d4 *[/pgn]") ==
          "c4 * | d4 *");
    CHECK(transcript("Look: [pgn]1. c4 e5[/pgn] and [pgnv]1. d4 *[/pgnv]") ==
          "c4 e5 * warning warning | d4 * warning");
    CHECK(transcript("[FEN \"k7/8/8/8/8/8/8/K7 w\"]\n[pgn]1. Kb1 *[/pgn]") == "Kb1 *");
    CHECK(transcript("[pgn][FEN “k7/8/8/8/8/8/8/K7 w”]\n1. Kb1 *[/pgn]") == "Kb1 *");
    CHECK(transcript("[Easy]\n[Event \"a\"] 1. c4 *\n[Diagram 2]\n") == "c4 * warning");
    PgnReader reader("[PGNVersion \"a=1\"] *");
    REQUIRE(reader.next_game());
    CHECK(reader.tag("PGNVersion") == "a=1");
}

TEST_CASE("positions that are listed as tags alone are each a game") {
    for (const std::string before : {"", "[White \"A\"]\n"}) {
        const std::string entry = before + "[FEN \"k7/8/8/8/8/8/8/K7 w\"]\n";
        CHECK(transcript(fmt::format("{0}{0}{0}Kb1 *", entry)) == "* warning | * warning | Kb1 *");
    }
}

TEST_CASE("a numbered label between games is a caption, and not a comment") {
    CHECK(transcript("1. e4 *\n#7 k7/8/8/8/8/8/8/K7 w\n1. d4 *") == "e4 * | d4 * warning");
    CHECK(transcript("1. e4 *\n# 7 k7/8/8/8/8/8/8/K7 w\n1. d4 *") == "e4 * | d4 *");
}

TEST_CASE("Latin-1 movetext reads as its UTF-8 does, and counts the same columns") {
    CHECK(transcript("1.\xa0"
                     "e2\x96"
                     "e4\xb1 1\x85"
                     "d5 2. e4\xd7"
                     "d5 *") == "e4 $16 d5 exd5 *");
    CHECK(transcript("1.\u00a0e2–e4± 1…d5 2. e4×d5 *") == "e4 $16 d5 exd5 *");
    CHECK(transcript("1. e4 f5 2. Qh5† *") == "e4 f5 Qh5+ *");
    for (const std::string_view text : {"{\xa9\xb0} 1. e5", "{©°} 1. e5"}) {
        PgnReader reader(text);
        REQUIRE(reader.next_game());
        CHECK(reader.main_line().empty());
        CHECK(reader.error()->column == 9);
    }
}
