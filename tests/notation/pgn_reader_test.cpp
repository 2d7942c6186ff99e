#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "support/positions.hpp"

#include <sstream>

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace {

using Texts = std::vector<std::string>;

std::string spelled(const PgnEvent& event) {
    switch (event.kind) {
    case PgnEvent::Kind::move: return to_san(event.position, event.move);
    case PgnEvent::Kind::comment: return fmt::format("{{{}}}", event.comment);
    case PgnEvent::Kind::nag: return fmt::format("${}", static_cast<int>(event.nag));
    case PgnEvent::Kind::begin_variation: return "(";
    default: return ")";
    }
}

// Each game as its Event tag, its events, its result, and the places of its warnings and its error.
Texts games_in(std::string_view text) {
    Texts games;
    for (PgnReader reader(text); reader.next_game();) {
        std::string game = reader.tag("Event") ? *reader.tag("Event") + ": " : "";
        while (const std::optional<PgnEvent> event = reader.next_event()) game += spelled(*event) + ' ';
        game += to_pgn(reader.result());
        for (const Message& warning : reader.warnings())
            game += fmt::format(" warning {}:{}", warning.line, warning.column);
        if (reader.error()) game += fmt::format(" error {}:{}", reader.error()->line, reader.error()->column);
        games.push_back(game);
    }
    return games;
}

PgnReader first_game(std::string_view text) {
    PgnReader reader(text);
    REQUIRE(reader.next_game());
    return reader;
}

Message error_in(std::string_view text) {
    PgnReader reader = first_game(text);
    static_cast<void>(reader.main_line());
    REQUIRE(reader.error());
    return *reader.error();
}

std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
}

}  // namespace

TEST_CASE("the main line gives each move with the position before it") {
    PgnReader reader = first_game("[White \"A\"]\n\n1. f3 {?} e5 (1... d5 2. e4) 2. g4 $4 Qh4# 0-1\n");
    Texts plies;
    for (const auto& [position, move] : reader.main_line()) plies.push_back(to_san(position, move));
    CHECK(plies == Texts{"f3", "e5", "g4", "Qh4#"});
    CHECK(to_fen(*reader.final_position()) ==
          "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
    CHECK(reader.result() == PgnResult::black_wins);
    CHECK(reader.tag("White") == "A");
    CHECK_FALSE(reader.tag("Black"));
    CHECK_FALSE(reader.error());
    CHECK_FALSE(reader.next_game());
}

TEST_CASE("a game with no moves does not swallow the tags of the next") {
    CHECK(games_in("[Event \"a\"]\n *\n\n[Event \"b\"]\n *\n\n[Event \"c\"]\n\n1. c4 *\n") ==
          Texts{"a: *", "b: *", "c: c4 *"});
    CHECK(games_in("[Event \"a\"]\n[Event \"b\"]\n1. c4 *") == Texts{"a: * warning 1:12", "b: c4 *"});
    CHECK(games_in("[White \"a\"]\n\n{none}\n\n[White \"b\"] *") == Texts{"{none} * warning 3:7", "*"});
}

TEST_CASE("tags may share a line, span lines, or have blank lines and comments among them") {
    PgnReader reader = first_game("[Event \"a\"][ Site\n\"b\"\n]\n\n; note\n{x}\n[My-Tag \"]\"] 1. e4 *");
    CHECK(reader.tags() == std::vector<PgnTag>{{"Event", "a"}, {"Site", "b"}, {"My-Tag", "]"}});
    CHECK(reader.main_line().moves().size() == 1);
    CHECK(reader.warnings().empty());
    CHECK(games_in("[Event \"a\"]\n[Round \"1\"]\n[Round \"2\"]\n*") == Texts{"a: * warning 3:1"});
}

TEST_CASE("escapes in a tag are decoded") {
    CHECK(games_in(R"([Event "Club \"B\" [x] c:\\g"] 1. g3 *)") == Texts{R"(Club "B" [x] c:\g: g3 *)"});
    CHECK(games_in(R"([Event "a\"] b"] *)") == Texts{R"(a"] b: *)"});
    CHECK(games_in(R"([Event "c:\games\\"] *)") == Texts{R"(c:\games\: *)"});
}

TEST_CASE("a badly written tag is a warning, and costs no game") {
    const auto with_tag = [](const std::string& tag) {
        return games_in(tag + "\n\n1. b3 *\n\n[Event \"next\"]\n\n1. f4 *\n");
    };
    CHECK(with_tag(R"([Event "The "Big" Cup"])") ==
          Texts{R"(The "Big" Cup: b3 * warning 1:1)", "next: f4 *"});
    CHECK(with_tag(R"([Event "Cup \"])") == Texts{R"(Cup \: b3 * warning 1:1)", "next: f4 *"});
    for (const char* tag : {R"([Event "Cup])", R"([Event "Cup")", R"([Event "Cup)", "[Event Cup]"}) {
        CHECK(with_tag(tag) == Texts{"Cup: b3 * warning 1:1", "next: f4 *"});
    }
    CHECK(with_tag("[]") == Texts{"b3 * warning 1:1", "next: f4 *"});
}

TEST_CASE("Latin-1 tags and comments come out as UTF-8") {
    CHECK(games_in("[Event \"Z\xfcrich\"] 1. e4 {\xe9lan} \xbd-\xbd") == Texts{"Zürich: e4 {élan} 1/2-1/2"});
    CHECK(games_in("[Event \"Zürich\"] 1. e4 {élan} ½–½") == Texts{"Zürich: e4 {élan} 1/2-1/2"});
}

TEST_CASE("games need no blank line between them, no tags and no result") {
    CHECK(games_in("[Event \"a\"]\n1. c4 c5 1-0\n[Event \"b\"]\n1. g3 g6 0-1\n") ==
          Texts{"a: c4 c5 1-0", "b: g3 g6 0-1"});
    CHECK(games_in("1. c4 1-0 1. d4 1/2-1/2[Event \"c\"]e4*") == Texts{"c4 1-0", "d4 1/2-1/2", "c: e4 *"});
    CHECK(games_in("1. e4 e5\n1. d4 d5 *") == Texts{"e4 e5 * warning 1:9", "d4 d5 *"});
    CHECK(games_in("[Event \"a\"] 1. e4 e5\n\n1. d4 d5 *") == Texts{"a: e4 e5 * warning 1:21", "d4 d5 *"});
    CHECK(games_in("[Result \"1-0\"] 1. e4\n[Event \"b\"] *") == Texts{"e4 1-0 warning 1:21", "b: *"});
    CHECK(games_in("").empty());
    CHECK(games_in(" \n{only a comment}\n").empty());
}

TEST_CASE("a move number 1 splits a game only where it must be White's") {
    CHECK(games_in("1. e4\n1... e5 *") == Texts{"e4 e5 *"});
    CHECK(games_in("1. e4\n\n1. ... e5 *") == Texts{"e4 e5 *"});
    CHECK(games_in("[Event \"a\"]\n1. e4\n1. e5 *") == Texts{"a: e4 e5 *"});
    CHECK(games_in("1. e4 (\n\n1. d4) *") == Texts{"e4 ( d4 ) *"});
    CHECK(games_in("1. e4 e5 1. d4 d5 *") == Texts{"e4 e5 d4 d5 * warning 1:10"});
}

TEST_CASE("a file that was cut off and joined to another loses only the broken game") {
    CHECK(games_in("[Event \"a\"] 1. e4 N[Event \"b\"] 1. d4 *") ==
          Texts{"a: e4 $146 * warning 1:20", "b: d4 *"});
    CHECK(games_in("[Event \"a\"] 1. e4 Nf[Event \"b\"] 1. d4 *") == Texts{"a: e4 * error 1:19", "b: d4 *"});
    CHECK(games_in("1. e4 *\n\x1a\xef\xbb\xbf[Event \"b\"] *") == Texts{"e4 *", "b: *"});
}

TEST_CASE("nothing in a comment or an escape line ends a game") {
    CHECK(games_in("1. e4 {see\n\n[Event \"x\"]\n\n1. d4 1-0 ( ;} e5 *") ==
          Texts{"e4 {see\n\n[Event \"x\"]\n\n1. d4 1-0 ( ;} e5 *"});
    CHECK(games_in("1. e4 ; { 1-0 [Event \"x\"]\ne5 *") == Texts{"e4 {{ 1-0 [Event \"x\"]} e5 *"});
    CHECK(games_in("% 1. d4 *\n# mine\n1. e4\n% { 1-0\ne5 *") == Texts{"e4 e5 *"});
    CHECK(games_in("1. e4 {a {b} e5 *") == Texts{"e4 {a {b} e5 *"});
    CHECK(games_in("1. e4 (1. d4 0-1) e5 1-0") == Texts{"e4 ( d4 ) e5 1-0"});
}

TEST_CASE("comments next to a game without tags, or on the line of its result, belong to it") {
    CHECK(games_in("{first}\n1. e4 1-0 {resigns} 1-0\n{second} 1. d4 *") ==
          Texts{"{first} e4 {resigns} 1-0", "{second} d4 *"});
    CHECK(games_in("{about this file}\n[Event \"a\"] *") == Texts{"a: *"});
}

TEST_CASE("an unclosed comment or variation is an error, and the later games are read") {
    CHECK(games_in("[Event \"a\"]\n1. e4 {oops 1-0\n\n[Event \"b\"]\n1. d4 {c} *\n") ==
          Texts{"a: e4 * error 2:7", "b: d4 {c} *"});
    CHECK(games_in("1. e4 {oops 1-0 [Event \"b\"] 1. d4 * [Event \"c\"] *") ==
          Texts{"e4 * error 1:7", "b: d4 *", "c: *"});
    CHECK(games_in("1. e4 {oops 1-0\n1. d4 {c} d5 *") == Texts{"e4 * error 1:7", "d4 {c} d5 *"});
    CHECK(games_in("1. e4 (1. d4 1-0\n[Event \"b\"] *") == Texts{"e4 ( d4 ) * error 1:7", "b: *"});
    CHECK(games_in("1. e4 (1. d4 1-0\n1. c4 *") == Texts{"e4 ( d4 ) * error 1:7", "c4 *"});
    CHECK(games_in("1. e4 ) e5 *\n1. c4 *") == Texts{"e4 * error 1:7", "c4 *"});
}

TEST_CASE("a caption between games is skipped with a warning, but mistyped moves are a game") {
    CHECK(games_in("Game 1\n1. e4 *\n-----\n2024.01.02 club [Event \"b\"] *") ==
          Texts{"e4 * warning 1:1", "b: * warning 3:1 warning 4:1"});
    CHECK(games_in("1. e9 e5 *") == Texts{"* error 1:4"});
    CHECK(games_in("l. e4 e5 2. Nf3 *") == Texts{"* error 1:1"});
    CHECK(games_in("1. e4 ef\n2. d4 d5 *") == Texts{"e4 * error 1:7"});
    CHECK(games_in("1. Qh5 mate *") == Texts{"* error 1:4"});
}

TEST_CASE("paragraphs of prose after a game with no result are not its moves") {
    CHECK(games_in("[Event \"a\"] 1. e4\n\nRound 2\nof the match\n\n[Event \"b\"]\n\nThe end\n") ==
          Texts{"a: e4 * warning 1:18", "b: * warning 3:1 warning 4:1 warning 6:12"});
    CHECK(games_in("1. e4\n\nNext game\n\n1. d4 *") == Texts{"e4 * warning 1:6", "d4 * warning 3:1"});
    CHECK(games_in("1. e4 {long\n\ncomment}") == Texts{"e4 {long\n\ncomment} * warning 3:9"});
    CHECK(games_in("1. e4\n\nthen e5") == Texts{"e4 * error 3:1"});
}

TEST_CASE("null moves are read, in nested variations too, but not in check") {
    CHECK(games_in("[Event \"a\"]\n\n1. c4 e5 (1... Z0 2. d4 (2. Nc3 -- 3. e4)) 2. g3 *\n") ==
          Texts{"a: c4 e5 ( -- d4 ( Nc3 -- e4 ) ) g3 *"});
    CHECK(to_fen(*first_game("1. e4 0000 2. d4 *").final_position()) ==
          "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2");
    CHECK(error_in("1. e4 f5 2. Qh5+ -- *").message ==
          "Black's move 2: illegal move '--': Black is in check and cannot pass");
}

TEST_CASE("moves and glyphs are read as people write them") {
    CHECK(games_in("1.e4!? 1…a6?? 2 e5$14 d5 +- 3.exd6 e.p. = Ng8-f6± 4.dxc7, e6 5.cxb8(Q) ♜xb8 *") ==
          Texts{"e4 $5 a6 $4 e5 $14 d5 $18 exd6 $10 Nf6 $16 dxc7 e6 cxb8=Q Rxb8 *"});
    CHECK(games_in("1. f3 e5 2. g4 Qh4#0-1") == Texts{"f3 e5 g4 Qh4# 0-1"});
    CHECK(games_in("1. e4 { [%eval 0.2] [%clk 0:05:00] } 1... e5 *") ==
          Texts{"e4 {[%eval 0.2] [%clk 0:05:00]} e5 *"});
    CHECK(games_in("[Event \"a\"] $1 (1. d4) 1. e4 $256 *") ==
          Texts{"a: e4 * warning 1:13 warning 1:16 warning 1:30"});
}

TEST_CASE("an error gives the line and character, whatever the line ends are") {
    for (const char* end : {"\n", "\r\n", "\r"}) {
        const std::string text = fmt::format(
            "\xef\xbb\xbf[Event \"a\"]{0}{0}1. e4 *{0}{0}1. e4 e5{0}{{é}} 2. Ke3 *{0}1. d4 *", end);
        CHECK(games_in(text) == Texts{"a: e4 *", "e4 e5 {é} * error 6:8", "d4 *"});
    }
    const Message error = error_in("1. e4 e5 2. Ke3 *");
    CHECK(error.code == ErrorCode::illegal_move);
    CHECK(error.message == "White's move 2: illegal move 'Ke3': the king on e1 cannot go to e3");
}

TEST_CASE("the main line refuses castling without the right or through check") {
    CHECK(error_in("[FEN \"4k3/8/8/8/8/8/8/R3K2R w Q\"] 1. O-O *").code == ErrorCode::illegal_move);
    CHECK(error_in("[FEN \"4k3/8/8/8/8/8/8/R3K2R w K\"] 1. O-O-O *").code == ErrorCode::illegal_move);
    CHECK(error_in("[FEN \"4kr2/8/8/8/8/8/8/R3K2R w KQ\"] 1. O-O *").code == ErrorCode::illegal_move);
    CHECK(error_in("[FEN \"4k3/8/8/8/8/8/8/R3K2R w KQ\"] 1. Kd1 Kd8 2. Ke1 Ke8 3. O-O *").code ==
          ErrorCode::illegal_move);
}

TEST_CASE("an error in a variation ends only that variation, and the main line never meets it") {
    constexpr std::string_view text = "1. e4 (1. Ke2 {)} (1. c4) d5) e5 *";
    CHECK(games_in(text) == Texts{"e4 ( ) e5 * error 1:11"});
    PgnReader reader = first_game(text);
    CHECK(reader.main_line().moves().size() == 2);
    CHECK_FALSE(reader.error());
}

TEST_CASE("a variation can be skipped from any point") {
    PgnReader reader = first_game("1. e4 (1. d4 d5 (1... f5) ; )\n nonsense) e5 *");
    std::string seen;
    while (const std::optional<PgnEvent> event = reader.next_event()) {
        seen += spelled(*event) + ' ';
        if (seen.ends_with("d4 ")) reader.skip_variation();
    }
    CHECK(seen == "e4 ( d4 e5 ");
    CHECK_FALSE(reader.error());
}

TEST_CASE("a result that contradicts its tag is a warning") {
    CHECK(games_in("[Result \"1-0\"] 0-1") == Texts{"0-1 warning 1:16"});
    CHECK(games_in("[Result \"1-0\"] *") == Texts{"1-0 warning 1:16"});
}

TEST_CASE("a FEN tag sets the start, and its stale rights are dropped with a warning") {
    CHECK(games_in("[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 7\"] 7... Kf7 8. 0-0-0 *") == Texts{"Kf7 O-O-O *"});
    PgnReader reader = first_game("[FEN \"4k3/8/8/8/8/8/8/R3K3 w KQ e6 0 1\"] *");
    CHECK(to_fen(*reader.start()) == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    REQUIRE(reader.warnings().size() == 2);
    CHECK(reader.warnings()[0].message.find("castling") != std::string::npos);
    CHECK(reader.warnings()[1].message.find("en passant") != std::string::npos);
    CHECK(games_in("[SetUp \"1\"] 1. e4 *") == Texts{"e4 * warning 1:9"});
}

TEST_CASE("a game whose FEN is refused has no positions") {
    CHECK(error_in("[FEN \"8/8/8 w\"] 1. e4 *").code == ErrorCode::malformed);
    PgnReader reader = first_game("[FEN \"8/8/8/8/8/8/4P3/4K3 w\"] 1. e4 *");
    CHECK(reader.error()->code == ErrorCode::unplayable);
    CHECK_FALSE(reader.start());
    CHECK_FALSE(reader.final_position());
    CHECK(reader.main_line().moves().empty());
    CHECK_FALSE(reader.next_event());
}

TEST_CASE("the Variant tag chooses the castling rules, or refuses the game") {
    const auto game = [](std::string_view variant) {
        return fmt::format("[Variant \"{}\"] [FEN \"1k6/8/8/8/8/8/8/1K4R1 w K - 0 1\"] 1. O-O *", variant);
    };
    for (const char* name :
         {"Chess960", "chess 960", "Fischer Random", "fischerandom", "Fischer-Random Chess", ""}) {
        CHECK(games_in(game(name)) == Texts{"O-O *"});
    }
    for (const char* name : {"Standard", "NORMAL", "From Position"})
        CHECK(error_in(game(name)).code == ErrorCode::illegal_move);
    for (const char* name : {"Atomic", "Antichess", "Crazyhouse 960", "Шведки"})
        CHECK(error_in(game(name)).code == ErrorCode::unsupported);
}

TEST_CASE("variations may nest 1,000 levels and no more") {
    const auto nested = [](std::size_t depth) {
        return "1. e4 " + repeated("(1. d4 ", depth) + repeated(")", depth) + " *\n1. c4 *";
    };
    const std::string deepest = nested(1000);
    const std::string too_deep = nested(1001);
    CHECK(games_in(deepest).front().ends_with(") *"));
    CHECK(games_in(too_deep).front().ends_with(" error 1:7007"));
    CHECK(games_in(too_deep).back() == "c4 *");
    CHECK(error_in(too_deep).message == "variations nest deeper than the limit of 1000 levels");
    PgnReader reader = first_game(deepest);
    CHECK(reader.result() == PgnResult::unknown);
    CHECK(to_pgn(reader.game()));
    CHECK_FALSE(reader.error());
}

TEST_CASE("a game may take 16 MiB and no more") {
    const auto sized = [](std::size_t bytes) {
        return "1. e4 {" + std::string(bytes - 10, 'x') + "} *\n\n[Event \"b\"] 1. Ke2 *";
    };
    const std::string longest = sized(max_pgn_game_bytes);
    CHECK(first_game(longest).main_line().moves().size() == 1);
    for (const std::size_t excess : {1U, 100'000U}) {
        const std::string text = sized(max_pgn_game_bytes + excess);
        CHECK(games_in(text) == Texts{"* error 1:1", "b: * error 3:16"});
        CHECK(error_in(text).message == "the game is longer than the limit of 16 MiB, and is skipped");
    }
}

TEST_CASE("a stream gives the same games as a text, and its failure is an error") {
    const std::string text = repeated("[Event \"a\"]\r\n\r\n1. e4 {some words} e5 1-0\r\n\r\n", 4000);
    std::istringstream stream(text);
    PgnReader reader(stream);
    std::size_t plies = 0;
    while (reader.next_game()) plies += reader.main_line().moves().size();
    CHECK(plies == 8000);
    CHECK(reader.source().number == 4000);
    CHECK(reader.source().line == 15997);
    CHECK_FALSE(reader.error());

    std::istream broken(nullptr);
    reader = PgnReader(broken);
    CHECK_FALSE(reader.next_game());
    CHECK(reader.error()->code == ErrorCode::io);
}

TEST_CASE("a stream that has nothing ready is read no further than the end of the game's line") {
    // Gives one byte at a time, as the standard input does.
    struct Trickle : std::streambuf {
        std::string_view rest = "1. e4 *\n1. d4 *\n";
        int_type underflow() override { return rest.empty() ? traits_type::eof() : rest.front(); }
        int_type uflow() override {
            const int_type byte = underflow();
            if (!rest.empty()) rest.remove_prefix(1);
            return byte;
        }
    } trickle;
    std::istream stream(&trickle);
    PgnReader reader(stream);
    REQUIRE(reader.next_game());
    CHECK(trickle.rest == "1. d4 *\n");
    CHECK(reader.next_game());
    CHECK_FALSE(reader.next_game());
    CHECK_FALSE(reader.error());
}
