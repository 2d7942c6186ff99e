// What a data tool or an editor uses: comments as values, ranges, layout, and the tree of a game.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <thread>

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

#if defined(__cpp_lib_ranges)
static_assert(std::ranges::forward_range<PgnPlies<PgnPly>> && std::ranges::sized_range<PgnPlies<PgnPly>> &&
              std::ranges::borrowed_range<PgnPlies<PgnPly>> && std::ranges::common_range<PgnPlies<PgnPly>>);
static_assert(std::ranges::forward_range<PgnPlies<PgnCommentedPly>> &&
              std::ranges::borrowed_range<PgnPlies<PgnCommentedPly>>);
#endif

namespace {

using Path = std::vector<Move>;

Path path_of(const std::string& sans) {
    Game game;
    std::istringstream words(sans);
    for (std::string san; words >> san;) REQUIRE(game.play(parse_san(game.position(), san)));
    return game.moves();
}

std::string movetext_of(const PgnGame& game, const PgnFormat& format = {.line_width = 0}) {
    const std::string text = to_pgn(game, format).value();
    const std::size_t start = text.find("\n\n") + 2;
    return text.substr(start, text.size() - start - 2);
}

// Every node of a tree, as its path.
void collect_paths(const PgnLine& line, Path path, std::set<Path>& paths) {
    for (const PgnMove& step : line.moves) {
        for (const PgnLine& variation : step.variations) collect_paths(variation, path, paths);
        path.push_back(step.move);
        paths.insert(path);
    }
}

bool leads_through(const Path& path, const Path& start) {
    return path.size() >= start.size() && std::equal(start.begin(), start.end(), path.begin());
}

// The events that a tree was read from.
void flatten(const PgnLine& line, Position position, std::vector<std::string>& events) {
    const auto add_comments = [&](const std::vector<std::string>& comments) {
        for (const std::string& comment : comments) events.push_back(to_fen(position) + comment);
    };
    add_comments(line.comments_before);
    for (const PgnMove& step : line.moves) {
        const Position before = position;
        events.push_back(to_fen(before) + to_san(before, step.move));
        position = before.after_move_or_pass(step.move);
        add_comments(step.comments);
        for (const PgnLine& variation : step.variations) {
            flatten(variation, before, events);
            add_comments(variation.comments_after);
        }
    }
}

// Random moves, with random filler and comments of every width between them.
std::string commented_moves(Random& random, Position position, std::size_t plies) {
    constexpr std::array gaps{" ", " ", " ", "\n", "\r\n", "  ", " 12... ", "              ", " 7.", "! "};
    constexpr std::array words{"[%clk 0:05:00]", " ", " ", "x", "\n", "\n\n", "\t", "é", "\xe9", "{a}", "("};
    std::string text;
    for (; plies > 0 && position.has_legal_move(); --plies) {
        const MoveList moves = position.legal_moves();
        const Move move = moves[below(random, moves.size())];
        text += to_san(position, move) + gaps[below(random, gaps.size())];
        while (below(random, 2) == 0) {
            text += '{';
            for (std::size_t count = below(random, 6); count > 0; --count)
                text += words[below(random, words.size())];
            text += below(random, 4) == 0 ? "}" : "} ";
            if (below(random, 12) == 0)
                text += '(' + commented_moves(random, position, below(random, 4)) + ')';
        }
        position = position.after(move);
    }
    return text;
}

}  // namespace

TEST_CASE("each move of the main line comes with its comments") {
    PgnReader reader(
        "{before} 1. e4 { [%clk 0:05:00] } e5 2. Nf3?! { a\n b } { \xe9 } (2. f4 {no}) {c} Nc6 ; d\n"
        "3. Bb5 {} 1-0 {e}");
    REQUIRE(reader.next_game());
    const std::span<const Move> moves = reader.main_line().moves();
    std::vector<std::string> plies;
    for (const auto& [position, move, comment] : reader.commented_main_line())
        plies.push_back(to_san(position, move) + ':' + std::string(comment));
    CHECK(plies == std::vector<std::string>{"e4:[%clk 0:05:00]", "e5:", "Nf3:a b é c", "Nc6:d", "Bb5:e"});
    CHECK(moves.data() == reader.commented_main_line().moves().data());
}

TEST_CASE("events and commented moves, which take the fast path, agree with the tree, which does not") {
    Random random(29);
    for (int round = 0; round < 300; ++round) {
        const std::string text =
            "[Event \"a\"] " + commented_moves(random, Position::initial(), below(random, 40)) + '*';
        CAPTURE(text);
        PgnReader reader(text);
        REQUIRE(reader.next_game());
        const PgnGame game = reader.game();
        REQUIRE_FALSE(reader.error());
        std::vector<std::string> expected;
        flatten(game.main_line, game.start, expected);
        std::vector<std::string> events;
        while (const std::optional<PgnEvent> event = reader.next_event()) {
            const std::string fen = to_fen(event->position);
            if (event->kind == PgnEvent::Kind::move)
                events.push_back(fen + to_san(event->position, event->move));
            if (event->kind == PgnEvent::Kind::comment) events.push_back(fen + std::string(event->comment));
        }
        REQUIRE(events == expected);

        std::vector<std::string> joined;
        for (const PgnMove& step : game.main_line.moves) {
            std::vector<std::string> parts = step.comments;
            for (const PgnLine& line : step.variations)
                parts.insert(parts.end(), line.comments_after.begin(), line.comments_after.end());
            std::string& all = joined.emplace_back();
            for (const std::string& part : parts) all += all.empty() || part.empty() ? part : ' ' + part;
        }
        const std::span<const std::string_view> comments = reader.commented_main_line().comments();
        REQUIRE(std::vector<std::string>(comments.begin(), comments.end()) == joined);
    }
}

TEST_CASE("a loop that stops anywhere gets the plies of the whole line, and can go on later") {
    Random random(41);
    PgnReader lazy;  // how far it reads ahead depends on the games before
    for (int round = 0; round < 300; ++round) {
        const std::string text = commented_moves(random, Position::initial(), below(random, 60)) + '*';
        CAPTURE(text);
        PgnReader whole;
        whole.open({text});
        const std::span<const Move> moves = whole.commented_main_line().moves();
        const std::span<const std::string_view> comments = whole.commented_main_line().comments();
        if (round % 8 == 0) lazy = PgnReader();
        lazy.open({text});

        // A loop without comments may be under way when they are asked for.
        const std::size_t earlier = below(random, 2) == 0 ? 0 : below(random, moves.size() + 1);
        auto plain = earlier == 0 ? PgnPlies<PgnPly>::Iterator()
                                  : std::next(lazy.main_line().begin(), static_cast<std::ptrdiff_t>(earlier));
        std::vector<PgnCommentedPly> plies;
        const std::size_t limit = below(random, 30);
        for (const PgnCommentedPly& ply : lazy.commented_main_line()) {
            if (plies.size() == limit) break;
            REQUIRE(ply.comment == comments[plies.size()]);
            plies.push_back(ply);
        }
        REQUIRE(plies.size() == std::min(limit, moves.size()));
        for (std::size_t ply = earlier; earlier > 0 && ply < moves.size(); ++ply)
            REQUIRE((*plain++).move == moves[ply]);
        REQUIRE(plain == lazy.main_line().end());

        if (round % 2 == 0) REQUIRE(lazy.final_position()->setup() == whole.final_position()->setup());
        for (std::size_t ply = 0; ply < plies.size(); ++ply) {
            REQUIRE(plies[ply].move == moves[ply]);
            REQUIRE(plies[ply].comment == comments[ply]);
        }
    }
}

TEST_CASE("an error in the main line is found unless a loop stops short of it") {
    PgnReader reader;
    const auto line = [&reader] {
        reader.open({"1. Nf3 d5 2. d4 Nf6 3. c4 e6 4. Ke3 *"});
        return reader.main_line();
    };
    const PgnPlies<PgnPly> whole = line();
    CHECK(std::distance(whole.begin(), whole.end()) == 6);
    CHECK(reader.error().value().column == 33);
    // Having gone further in one game does not bring errors forward in the next.
    CHECK(to_fen((*std::next(line().begin(), 5)).after()) ==
          "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/5N2/PP2PPPP/RNBQKB1R w KQkq - 0 4");
    CHECK_FALSE(reader.error());
    CHECK(reader.result() == PgnResult::unknown);
    CHECK(reader.error());

    CHECK(line().size() == 6);
    CHECK(reader.error());
    CHECK_FALSE(line().empty());
    CHECK(reader.error());
}

TEST_CASE("a loop's first moves are read in the language that a late move shows") {
    // R is the king in French, and each Re is legal for the rook too.
    PgnReader reader("[FEN \"4k3/r7/8/8/8/8/PPPP4/K1B5 b\"] 1... Re7 2. a3 Re6 3. a4 Re5 4. b3 Re6 5. Fb2 *");
    REQUIRE(reader.next_game());
    CHECK((*reader.main_line().begin()).move == Move(Square::e8, Square::e7));
    PgnReader english(
        "[FEN \"4k3/r7/8/8/8/8/PPPP4/K1B5 b\"] 1... Re7 2. a3 Re6 3. a4 Re5 4. b3 Re6 5. Bb2 *");
    REQUIRE(english.next_game());
    CHECK((*english.main_line().begin()).move == Move(Square::a7, Square::e7));
}

TEST_CASE("several threads may loop over one main line") {
    std::string text;
    for (int turn = 0; turn < 200; ++turn) text += "Nf3 {a} Nf6! {b\nc} Ng1 Ng8 {d} {e} ";
    PgnReader reader;
    reader.open({text});
    const PgnPlies<PgnCommentedPly> line = reader.commented_main_line();
    std::array<std::size_t, 4> bytes{};
    std::vector<std::thread> threads;
    threads.reserve(bytes.size());
    for (std::size_t& total : bytes) {
        threads.emplace_back([&line, &total] {
            for (const PgnCommentedPly& ply : line) total += ply.comment.size();
        });
    }
    for (std::thread& thread : threads) thread.join();
    CHECK(bytes == std::array<std::size_t, 4>{1400, 1400, 1400, 1400});
}

TEST_CASE("a ply gives the position after it, a pass included") {
    PgnReader reader("1. e4 -- 2. Ke2 {a} *");
    REQUIRE(reader.next_game());
    std::vector<std::string> fens;
    for (const PgnPly& ply : reader.main_line()) fens.push_back(to_fen(ply.after()));
    CHECK(fens == std::vector<std::string>{"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
                                           "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2",
                                           "rnbqkbnr/pppppppp/8/8/4P3/8/PPPPKPPP/RNBQ1BNR b kq - 2 2"});
    CHECK(to_fen((*std::next(reader.commented_main_line().begin())).after()) == fens[1]);
}

TEST_CASE("tags are views into the game, unless they have to be decoded") {
    const std::string text =
        "[Event \"a\"]\n[Site \"Zürich\"]\n[Opening \"King's Gambit Accepted: Bishop's Gambit\"]\n"
        "[White \"\xe9\"]\n[Black \"\\\"b\\\"\"]\n[\"nameless\"]\n1. e4 e5 2. f4 exf4 3. Bc4 Nf6 *\n1. d4 *";
    PgnReader reader(text);
    REQUIRE(reader.next_game());
    const std::span<const PgnTagView> views = reader.tag_views();
    reader.set_default_variant(Variant::chess960);
    CHECK(reader.main_line().size() == 6);
    std::string seen;
    for (const auto& [name, value] : views) seen += fmt::format("{}={};", name, value);
    CHECK(seen == "Event=a;Site=Zürich;Opening=King's Gambit Accepted: Bishop's Gambit;White=é;Black=\"b\";");
    for (const auto& [name, value] : views.first(3))
        CHECK(value.data() == &text[text.find(name) + name.size() + 2]);

    const std::vector<PgnTag> kept = reader.tags();
    REQUIRE(reader.next_game());
    CHECK(reader.tag_views().empty());
    CHECK(kept.at(3) == PgnTag{"White", "é"});
}

TEST_CASE("what is inside comments never ends a game, wherever it falls") {
    constexpr std::array comments{"{ [%clk 0:05:00] }", "{1-0}",       "{ * (}", "{)}", "{}", "{é;}",
                                  "{a {b} 0-1 }",       "{\n\n1. e4 }"};
    constexpr std::array between{" e4 ", " 21. O-O ", " 10... a6", "(d4 1-0)", " $1", "\n", "}", " "};
    Random random(43);
    std::vector<std::string> games(300);
    std::string text;
    for (std::string& game : games) {
        game = "[Event \"a\"]\n1. e4 ";
        for (std::size_t count = below(random, 20); count > 0; --count) {
            game += comments[below(random, comments.size())];
            game += between[below(random, between.size())];
        }
        game += below(random, 2) == 0 ? " 0-1" : " 1/2-1/2 {after}";
        // A caption would be taken into a game whose result was missed.
        text.append(game).append("\nSome words\n");
    }
    PgnReader reader(text);
    for (const std::string& game : games) {
        REQUIRE(reader.next_game());
        REQUIRE(reader.source().text == game);
    }
}

TEST_CASE("the main line works with standard algorithms") {
    PgnReader reader("1. e4 d5 2. exd5 Qxd5 3. Nc3 *");
    REQUIRE(reader.next_game());
    const PgnPlies<PgnPly> line = reader.main_line();
    const auto captures = [](const PgnPly& ply) { return ply.position.is_capture(ply.move); };
    CHECK(std::count_if(line.begin(), line.end(), captures) == 2);
    CHECK(std::distance(line.begin(), std::find_if(line.begin(), line.end(), captures)) == 2);
    CHECK(std::vector<PgnPly>(line.begin(), line.end()).size() == line.size());
}

TEST_CASE("clocks are read as values") {
    const auto milliseconds = [](std::string_view comment) {
        return find_clock(comment).value_or(std::chrono::milliseconds(-1)).count();
    };
    CHECK(milliseconds("[%clk 1:02:03]") == 3'723'000);
    CHECK(milliseconds("good [%eval 0.1] [%clk 1:02:03] [%clk 0:00:00]") == 3'723'000);
    CHECK(milliseconds("[%clk 0:02:59.9]") == 179'900);
    CHECK(milliseconds("[%clk  120:00:00.12345 ]") == 432'000'123);
    CHECK(milliseconds("[%clk 4:30]") == 270'000);
    for (const char* comment :
         {"", "[%clk]", "[%clk 5]", "[%clk 0:05:00", "[%clk 0:0a:00]", "[%clk -0:00:01]", "[%clkx 0:05:00]",
          "[%clk 1:2:3:4]", "[%clk 99999999999:00:00]", "[%emt 0:00:01]"})
        CHECK(milliseconds(comment) == -1);
    CHECK(find_clock("[%emt 0:00:07]", "emt").value().count() == 7000);
    CHECK_FALSE(find_clock("[%clk 0:00:07]", "emt"));
    CHECK(find_command("[%calx 1][%cal Ge2e4,Rd1h5]", "cal") == "Ge2e4,Rd1h5");
}

TEST_CASE("evaluations are read as values") {
    using enum PgnEval::Kind;
    CHECK(find_eval("[%eval 0.17] [%clk 0:05:00]") == PgnEval{centipawns, 17});
    CHECK(find_eval("[%eval -0.5]") == PgnEval{centipawns, -50});
    CHECK(find_eval("[%eval +12]") == PgnEval{centipawns, 1200});
    CHECK(find_eval("[%eval −1.236,24]") == PgnEval{centipawns, -124, 24});
    CHECK(find_eval("[%eval #3]") == PgnEval{mate, 3});
    CHECK(find_eval("[%eval #-12,40]") == PgnEval{mate, -12, 40});
    for (const char* comment :
         {"", "[%eval]", "[%eval #]", "[%eval #1.5]", "[%eval 1e3]", "[%eval 1,]", "[%eval 1234567]"})
        CHECK_FALSE(find_eval(comment));
}

TEST_CASE("a whole number with a depth is ChessBase's centipawns, or its mate") {
    using enum PgnEval::Kind;
    CHECK(find_eval("[%eval 23,24]") == PgnEval{centipawns, 23, 24});
    CHECK(find_eval("[%eval -150,0]") == PgnEval{centipawns, -150, 0});
    CHECK(find_eval("[%eval 0.23,24]") == PgnEval{centipawns, 23, 24});
    CHECK(find_eval("[%eval 23.00,24]") == PgnEval{centipawns, 2300, 24});
    CHECK(find_eval("[%eval 32766,1]") == PgnEval{mate, 1, 1});
    CHECK(find_eval("[%eval -32753,15]") == PgnEval{mate, -7, 15});
}

TEST_CASE("a command may be broken over lines") {
    for (const std::string_view line_end : {"\n", "\r\n", " \n ", "\n\n"}) {
        const std::string raw = fmt::format(
            "[{0}%clk{0}0:01:02{0}] [%{0}emt 0:00:07] [%eval{0}23{0},{0}24] [{0}%cal{0}Ge2e4]", line_end);
        const PgnGame game = parse_pgn("1. e4 {" + raw + "} *").value();
        for (const std::string& comment : {raw, game.main_line.moves[0].comments[0]}) {
            CHECK(find_clock(comment).value().count() == 62'000);
            CHECK(find_clock(comment, "emt").value().count() == 7000);
            CHECK(find_eval(comment) == PgnEval{PgnEval::Kind::centipawns, 23, 24});
            CHECK(find_command(comment, "cal") == "Ge2e4");
        }
    }
}

TEST_CASE("lines keep to any width, and never break inside a command") {
    PgnGame game = parse_pgn("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 *").value();
    for (std::size_t ply = 0; ply < 12; ++ply)
        game.main_line.moves[ply].comments = {ply % 2 == 0 ? "[%clk 0:05:00]"
                                                           : "so [%eval 0.2][%clk 0:05:00] [%x y"};
    for (std::size_t width = 1; width < 100; ++width) {
        std::istringstream lines(movetext_of(game, {.line_width = width}));
        int clocks = 0;
        for (std::string line; std::getline(lines, line);) {
            REQUIRE(line.size() <= std::max<std::size_t>(width, 26));  // the two commands, indented
            for (std::size_t at = 0; (at = line.find("[%clk 0:05:00]", at)) != std::string::npos; ++at)
                ++clocks;
        }
        REQUIRE(clocks == 12);
        REQUIRE(parse_pgn(lines.str()).value().main_line == game.main_line);
    }
    CHECK(movetext_of(game).find('\n') == std::string::npos);
}

TEST_CASE("only a comment that braces cannot hold is written after a semicolon") {
    PgnGame game = parse_pgn("e4 e5 *").value();
    game.main_line.moves[0].comments = {"sad :-{"};
    CHECK(movetext_of(game) == "1. e4 { sad :-{ } 1... e5 *");
    game.main_line.moves[1].comments = {"{a} :-}"};
    CHECK(movetext_of(game) == "1. e4 { sad :-{ } 1... e5 ; {a} :-}\n*");
    CHECK(parse_pgn(movetext_of(game)).value().main_line == game.main_line);
    CHECK(movetext_of(game, {.replace_braces = true}) == "1. e4 { sad :-{ } 1... e5 { (a) :-) } *");
}

TEST_CASE("tags are got, set and removed by a name in any case") {
    PgnGame game{.tags = {{"white", "A"}, {"ECO", "B"}, {"White", "C"}}};
    CHECK(game.tag("WHITE") == "C");
    game.set_tag("White", "D");
    game.set_tag("Black", "E");
    CHECK(game.tags == std::vector<PgnTag>{{"White", "D"}, {"ECO", "B"}, {"Black", "E"}});
    CHECK(game.remove_tag("eco"));
    CHECK_FALSE(game.remove_tag("eco"));
    CHECK_FALSE(game.tag("ECO"));
}

TEST_CASE("variations are added, promoted and removed with their comments") {
    PgnGame game = parse_pgn("1. e4 e5 {a} ({b} 1... e6) 2. Nf3 *").value();
    game.add(path_of("e4 c5 Nf3 d6")).value()->comments.emplace_back("c");
    REQUIRE(game.add(path_of("e4 c5 c3")));
    CHECK(movetext_of(game) ==
          "1. e4 e5 { a } ( { b } 1... e6 ) ( 1... c5 2. Nf3 ( 2. c3 ) 2... d6 { c } ) 2. Nf3 *");
    CHECK(game.promote(path_of("e4 c5 c3")));
    CHECK(movetext_of(game) ==
          "1. e4 e5 { a } ( { b } 1... e6 ) ( 1... c5 2. c3 ( 2. Nf3 d6 { c } ) ) 2. Nf3 *");
    CHECK(game.make_main_line(path_of("e4 c5 Nf3")));
    CHECK(movetext_of(game) ==
          "1. e4 c5 ( 1... e5 { a } 2. Nf3 ) ( { b } 1... e6 ) 2. Nf3 ( 2. c3 ) 2... d6 { c } *");
    CHECK_FALSE(game.promote(path_of("e4 c5")));
    CHECK(game.remove(path_of("e4 e5")));
    CHECK(game.remove(path_of("e4 c5")));
    CHECK(movetext_of(game) == "1. e4 { b } 1... e6 *");

    const PgnGame before = game;
    CHECK(game.add(Path{Move(Square::d2, Square::d4), Move(Square::d4, Square::d5)}).error().code() ==
          ErrorCode::illegal_move);
    CHECK_FALSE(game.add({}));
    CHECK_FALSE(game.remove(path_of("d4")));
    CHECK(game == before);
}

TEST_CASE("a path finds its node however the variations were written") {
    const PgnGame game = parse_pgn("1. e4 (1. e4 c5 {here}) () (1. d4 (1. c4)) e5 *").value();
    const PgnMove* const node = game.find(path_of("e4 c5"));
    REQUIRE(node != nullptr);
    CHECK(node->comments.front() == "here");
    CHECK(game.path_to(*node) == path_of("e4 c5"));
    CHECK_FALSE(game.path_to(PgnMove{}));
    CHECK(to_fen(game.position_after(path_of("e4 c5")).value()) ==
          "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    CHECK(game.next_moves({}) == Path{path_of("e4")[0], path_of("d4")[0], path_of("c4")[0]});
    CHECK(game.next_moves(path_of("e4")) == Path{path_of("e4 e5")[1], path_of("e4 c5")[1]});
}

TEST_CASE("random edits change a tree as they change a plain set of paths") {
    Random random(31);
    PgnGame game = parse_pgn("1. a3 (1. a3 a6) () (1. b3 (1. a3 b6)) a6 *").value();
    std::set<Path> expected;
    collect_paths(game.main_line, {}, expected);
    for (int round = 0; round < 2000; ++round) {
        Game cursor;
        for (std::size_t plies = 1 + below(random, 4); plies > 0; --plies) {
            const MoveList moves = cursor.position().legal_moves(Bitboard(File::a) | Bitboard(File::b));
            REQUIRE(cursor.play(moves[below(random, 3)]));
        }
        const Path& path = cursor.moves();
        const bool held = expected.contains(path);
        REQUIRE((game.find(path) != nullptr) == held);
        if (const std::size_t edit = below(random, 6); edit == 0) {
            REQUIRE(game.remove(path) == held);
            std::erase_if(expected, [&path](const Path& other) { return leads_through(other, path); });
        } else if (edit == 1) {
            game.promote(path);
        } else if (edit == 2) {
            REQUIRE(game.make_main_line(path) == held);
            REQUIRE(leads_through(to_game(game).value().moves(), path) == held);
        } else {
            REQUIRE(game.path_to(*game.add(path).value()) == path);
            for (Path start = path; !start.empty(); start.pop_back()) expected.insert(start);
        }
        std::set<Path> paths;
        collect_paths(game.main_line, {}, paths);
        REQUIRE(paths == expected);
    }
}

TEST_CASE("a Game is written with its outcome, and reads back") {
    Game game(position_of("6k1/8/6K1/8/8/8/8/R7 b - - 4 9"));
    for (const char* san : {"Kh8", "Ra8"}) REQUIRE(game.play(parse_san(game.position(), san)));
    const std::string text = to_pgn(game);
    CHECK(text.ends_with("[Result \"1-0\"]\n[FEN \"6k1/8/6K1/8/8/8/8/R7 b - - 4 9\"]\n[SetUp \"1\"]\n\n"
                         "9... Kh8 10. Ra8# 1-0\n\n"));
    const Game again = to_game(parse_pgn(text).value()).value();
    CHECK(again.moves() == game.moves());
    CHECK(to_fen(again.start()) == to_fen(game.start()));
    CHECK(to_pgn_game(Game()).result == PgnResult::unknown);

    CHECK(to_game(parse_pgn("1. e4 -- *").value()).error().code() == ErrorCode::illegal_move);
    CHECK(parse_pgn("\n1. e5 *").error().message().starts_with("line 2, column 4: "));
    CHECK(parse_pgn("1. e4 * 1. d4 *").error().code() == ErrorCode::invalid_argument);
    CHECK_FALSE(parse_pgn(""));
}
