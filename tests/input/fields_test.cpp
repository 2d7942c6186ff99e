// Every format gives the same fields, a field is known by its name or its value, and chess settles a doubt.
#include "input/reading.hpp"

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace field_tests {
namespace {

// `@` stands for the placement, `$` for the FEN before g1h1, and a backtick for a quote.
std::string filled(std::string_view pattern) {
    std::string text;
    for (const char byte : pattern)
        text += byte == '@'   ? placement
                : byte == '$' ? before_g1h1
                              : std::string(1, byte == '`' ? '"' : byte);
    return text;
}

// The ids are left out.
void check_all(std::initializer_list<std::string_view> patterns, const Answers& expected,
               const ReadOptions& options = {}) {
    for (const std::string_view pattern : patterns) {
        CAPTURE(pattern);
        CHECK(without_ids(answers_to(filled(pattern), options)) == expected);
    }
}

const std::string helpmate = "h#2 " + black_moves;
const std::string after_f3 = "rnbqkbnr/pppp1ppp/4p3/8/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq -";

}  // namespace

TEST_CASE("a FEN precedes an even line that mates, under any name and in any notation") {
    check_all({"{`fen`:`$`,`line`:`Kh1 Rc1#`}",
               "{`fen`:`$`,`answer`:[`g1h1`,`c8c1`]}",
               "{`fen`:`$`,`solution`:`1. Kh1 Tc1#`}",
               "{`fen`:`$`,`moves`:`g1-h1;c8-c1`}",
               "{`puzzle`:{`fen`:`$`},`solution`:[`Kh1`,`Rc1#`]}",
               "{`fen`:`$`,`color`:`black`,`first`:`Black to move`,`moves`:[`Kh1`,`Rc1#`]}",
               "fen,line\n$,Kh1 Rc1#",
               "fen;answer\n$;1.Kh1 Rc1#",
               "fen\tpv\n$\t[g1h1, c8c1]",
               "position,solution\n$,`['g1h1', 'c8c1']`",
               "$,Kh1 Rc1#",
               "7,$,Kh1 Rc1#",
               "$\ng1h1 c8c1",
               "$\nSolution: 1. Kh1 Rc1#",
               "$ solution Kh1 Rc1#;",
               "$ 1. Kh1 Rc1#",
               "fen,moves\n$,`('g1h1', 'c8c1')`",
               "fen,moves\n$,`{g1h1,c8c1}`",
               "| 1 | $ | Kh1 Rc1# |",
               "fen,solution\n$,1. Kh1 {slow} (1. h3) Rc1#",
               "{`fen`:`$`,`solution`:[[`g1h1`,`c8c1`]]}",
               "{`fen`:`$`,`moves`:[{`san`:`Kh1`},{`san`:`Rc1#`}]}"},
              {black_moves});
    check_all({"[FEN `$`]\n\n1. Kh1 Rc1# 0-1", "{`fen`:`$`,`pgn`:`1. Kh1 Rc1#`}"}, {black_moves},
              {.game_positions = GamePositions::first});
}

TEST_CASE(
    "a FEN stays if its line does not mate, is illegal, or is meant to end with the other side's move") {
    check_all({"fen,moves\n$,g1h1 c8c2", "fen,moves\n$,g1f1 c8c1", "fen,moves\n$,g1h1 a8a1",
               "$ pv g1h1 c8c1;", "$ bm #-1; solution Kh1 Rc1#;",
               "{`fen`:`$`,`themes`:[],`keys`:[`h3`,`Kh8`]}"},
              {before_g1h1});
    check_all({"fen,stip,rating,moves\n$,s#1,1,g1h1 c8c1"}, {"s#1 " + before_g1h1});
    check_all({"fen,line\n$,Kh1 Rc1#"}, {before_g1h1}, {.first_move = FirstMove::keep});
    check_all({"fen,rating,line\n$,900,Kh1 Rc2"}, {black_moves});
}

TEST_CASE("the side is read from a cell, a line or the first move of a solution") {
    check_all({"fen,Colour\n@,Black", "a,b\n@,b", "@ black", "@ (Black to move)", "Black to move: @",
               "@\nBlack to move.", "@\nb", "Side to move: Black\n\n@", "Turn: b\n@",
               "Black mates in one.\n@", "Puzzle 3: Black to play and win\n@", "Schwarz am Zug\n@",
               "('@', 'b')", "@ b --k- -", "{`fen`:`@`,`player`:`black`}", "{`fen`:`@`,`solution`:[`Rc1#`]}",
               "{`side`:`b`,`all`:[{`fen`:`@`}]}", "{`id`:1,`position`:{`fen`:`@`,`turn`:`b`}}"},
              {black_moves});
    CHECK(answers_to("b\n" + dotted_grid + "black\n" + dotted_grid) == Answers(2, black_moves));
    CHECK(answers_to(dotted_grid + "\nb\n\n" + dotted_grid + "\nb\n") == Answers(2, black_moves));
}

TEST_CASE("a side that contradicts the FEN makes a bad record, unless only one of them is legal") {
    CHECK(read_all("Black to move\n" + white_moves).says(Severity::error, 2, "correct one"));
    const std::string checked = "R5k1/8/8/8/8/8/8/7K";
    CHECK(answers_to("Black to move\n" + checked + " w") == Answers{checked + " b - -"});
    CHECK(answers_to("White to move\n" + checked + " b") == Answers{checked + " b - -"});
}

TEST_CASE("a stipulation is read wherever it is wholly a field") {
    check_all({"@ h#2",
               "h#2\n@",
               "@\nh#2 (3+2)",
               "@\n(3+2) h#2",
               "@ 3+2 h#2",
               "@ (3 + 2) h#2",
               "White:\nKh1, g2, h2\nBlack:\nKg8, Rc8\nh#2",
               "@, h#2",
               "@; h#2",
               "@ | h#2",
               "@ (h#2)",
               "h#2 @",
               "1. h#2: @",
               "Club night, h#2: @",
               "@ h#2 ; by a member",
               "@ h#2 (Club 1900)",
               "@ h#2 2 solutions",
               "@ h#2 1. Kh8",
               "@ b - - bm Kh8; h#2",
               "@ b - - stip `h#2`;",
               "Stipulation: h#2\nFEN: @",
               "No. 4 (helpmate in 2)\n@",
               "#1\n@\nh#2",
               "fen,type\n@,h#2",
               "@,h#2",
               "3,@,h#2",
               "3,@,g8h8 g2g3,900,h#2",
               "fen,note\n@,easy,h#2",
               "h#2,@",
               "{`fen`:`@`,`type`:`h#2`}",
               "{`stipulation`:`h#2`,`problems`:[{`fen`:`@`}]}",
               "{`fen`:`@`,`stip`:`h#2`,`options`:[`SetPlay`,`Defence 1`],`conditions`:[],`twins`:{}}",
               "{`white`:[`Kh1`,`Pg2`,`Ph2`],`black`:[`Kg8`,`Rc8`],`stip`:`h#2`}",
               "white,black,stipulation\nKh1 g2 h2,Kg8 Rc8,h#2",
               "White: Kh1\n  g2, h2\nBlack: Kg8\n  Rc8 (3+2)\nh#2\n1. Kh8",
               "wKh1 wPg2 wPh2\nbKg8 bRc8\nh#2",
               "pieces\n white Kh1 Pg2h2\n black Kg8 Rc8\nstipulation h#2\noption noboard",
               "stip h#2\nauthor Anon\nfors @\nendproblem",
               "fors 2r3k47PP7K stip h#2 opt nobo",

               "begin\nstip\th#2\nauthor\tAnon\nforsyth\t@\nend",
               "begin\nforsyth\n@\nstip\nh#2\noption\nnoboard try\nend"},
              {helpmate});
    check_all({"[FEN `@ b`]\n[stip `h#2`]\n\n*"}, {helpmate}, {.game_positions = GamePositions::first});
}

TEST_CASE("a comment, a sentence and a quoted operand are never searched") {
    check_all({"@ b - - id `S#12`; c0 `h#2`; note `White to move`; condition `sharp`;",
               "@ b - - ; see also h#2", "@ b # h#2", "; h#2\n@ b", "% @\n@ b",
               "@ b - - 0 1 White: One - Black: Two",
               "{`fen`:`@ b`,`comment`:`h#2`,`id`:`S#12`,`options`:[`Rc1#`,`Rc2`]}", "name,fen\nS#12,@ b"},
              {black_moves});
}

TEST_CASE("Black starts a helpmate beside an editor's FEN, unless chess or halfduplex says otherwise") {
    check_all({"@ w - - 0 1 h#2", "h#2\n@ w", "fen,stip\n@ w,h#2", "@ b h#2 halfduplex"}, {helpmate});
    check_all({"@ w h#2 halfduplex", "@ h#2\nHalfDuplex", "@ w h#2\nWhite to move", "@ w - - h#2; bm h3;",
               "{`fen`:`@ w`,`stipulation`:`h#2`,`keys`:[`h2h3`]}"},
              {"h#2 " + white_moves});
    check_all({"6k1/8/8/8/8/8/8/r6K w h#2"}, {"h#2 6k1/8/8/8/8/8/8/r6K w - -"});
    check_all({"6k1/8/8/pP6/8/8/8/7K w - a6 h#2"}, {"h#2 6k1/8/8/pP6/8/8/8/7K w - a6"});
}

TEST_CASE("no condition or other stipulation vanishes") {
    for (const auto& [pattern, named] :
         {std::pair{"@ h#2 AntiKings", "AntiKings"},
          {"@ h#2 foo", "foo"},
          {"@ h#2, Foo", "Foo"},
          {"@ h#2 (3+2) (Foo)", "Foo"},
          {"@ h#2; Circe", "Circe"},
          {"@ h#2\nMars Circe", "Mars"},
          {"@ h#2\nCondition Foo", "Foo"},
          {"@ h#2\ncond refl bar baz qux", "refl"},
          {"fors @\nforderung reci-h(=)#3", "reci-h"},
          {"steine weiss kh3 g2d3 schwarz ke4", "g2d3"},
          {"steine weiss kh3\nschwarz ke4\nweiss cham dg6", "cham"},
          {"fors @\noption vari frob", "frob"},
          {"@ h#2\ncondition anti kings", "anti"},
          {"anfang fors k1K bedi sat ende", "sat"},
          {"fen,conditions\n@,SAT", "SAT"},
          {"begin fors @ cond stip #2 end", "stip"},
          {"@\nh#2 Foo", "Foo"},
          {"#2 SuperGuards\n@", "SuperGuards"},
          {"Anticirce\n@", "Anticirce"},
          {"h#2\n@ s#3", "s#3"},
          {"h=2\n@", "h=2"},
          {"@ w - - ser-h#5", "ser-h#5"},
          {"@\nSeries helpmate in 5", "Series"},
          {"Stipulation: win\n@", "win"},
          {"@ w - - cond Circe;", "Circe"},
          {"fen,stip\n@,h#2 Foo", "Foo"},
          {"fen,condition\n@,Foo", "Foo"},
          {"fen,x\n@,Madrasi", "Madrasi"},
          {"{`fen`:`@`,`stipulation`:`+`}", "'+'"},
          {"{`fen`:`@`,`variant`:`atomic`}", "atomic"},
          {"{`algebraic`:{`white`:[`Kf5`,`Na1`],`black`:[`Kh8`]}}", "Na1"},
          {"{`algebraic`:{`white`:[`Kf5`],`black`:[`Kh8`],`neutral`:[`Pa4`]}}", "neutral"},
          {"{`stipulation`:`#2`,`algebraic`:{`white`:[`Kf5`],`black`:[`Kh8`,`Chameleon Qa4`]}}", "Chameleon"},
          {"[FEN `@ b`]\n[Condition `Circe`]\n\n*", "Circe"},
          {"White Kf5 Black Kh8 h#2 Foo", "Foo"},
          {"White Kf5\nBlack Kh8\n Gh4, Pa2", "Gh4"},
          {"White Kf5\nBlack Kh8\nNeutral Pa4", "Neutral"},
          {"pieces\nwhite Kf5 Na1\nblack Kh8", "Na1"}}) {
        const Reading reading = read_all(filled(pattern));
        CAPTURE(pattern);
        REQUIRE(reading.answers == Answers{"bad"});
        CHECK(reading.messages.back().message.find(named) != std::string::npos);
    }
}

TEST_CASE("a line of fields belongs to its paragraph, above or below as the first shows") {
    check_all({"@\nh#2\n@\ns#3", "h#2\n@\ns#3\n@", "h#2\n\n@\n\ns#3\n\n@", "@\n\nh#2\n\n@\n\ns#3",
               "h#2\n@\n\n@\ns#3", "@\nh#2\n\ns#3\n@", "#1\n@\nh#2\n#2\n@\ns#3",
               "Black to move\n@\nh#2\nWhite to move\n@\ns#3", "@ h#2\ns#3\n@",
               "fors @\nstip h#2\nnext\nstip s#3\nfors @"},
              {helpmate, "s#3 " + white_moves});
    check_all({"fors @\n\nstip h#2\n\nnext\n\ncond circe\n\nstip s#3\n\nfors @", "h#2\n@\ns#3\nCirce\n@",
               "@\nh#2\n@\ns#3\nCirce"},
              {helpmate, "bad"});
    // A lone #2 is a number where each position has one, and otherwise the first of the stipulations.
    check_all({"#2\n@\nh#2\n@\ns#3\n@", "Mate in 2\n@\nh#2\n@\ns#3\n@", "#1\n@\n#2\n@\nh#2\n#3\n@\ns#3",
               "#1\n@\n#2\n@\nh#2\n1. Kh8\n#3\n@\ns#3"},
              {white_moves, helpmate, "s#3 " + white_moves});
    check_all({"Mate in 2\n@\nstip #2\n@\nstip #3"}, {"#2 " + white_moves, "#3 " + white_moves});
    // A long run of FEN lines is read apart from the lines around it.
    std::string run;
    for (int count = 0; count < 40; ++count) run += white_moves + '\n';
    CHECK(answers_to("s#1\n" + run + "s#3\n" + run).at(40) == "s#3 " + white_moves);
    CHECK(answers_to(run + "s#3\n" + run).at(39) == "s#3 " + white_moves);
    CHECK(answers_to("s#1\n" + run + '\n' + run + "s#3\n" + run).at(79) == "s#3 " + white_moves);
}

TEST_CASE("the letter of a list is no side") {
    check_all({"(a) @\n(b) @\n(c) @", "[a] @\n[b] @\n[c] @", "a: @\nb: @\nc: @", "a) @\nb) @\nc) @",
               "(a) @ w\n(b) @ w\n(c) @ w"},
              Answers(3, white_moves));
    const std::string placement = white_moves.substr(0, white_moves.find(' '));
    CHECK(read_all("(b) " + placement).says(Severity::warning, 1, "if Black moves"));
    CHECK(read_all("(b) " + white_moves).messages.empty());
}

TEST_CASE("a bad problem in a file harms no other, and its error has its line") {
    const Reading reading =
        read_all("begin\nforsyth k1K stip #1\ncondition madrasi\nnext\n\nforsyth k2K stip #2\nend\n"
                 "White Ka1 Rb1\nWhite Ka1 Rb1\nBlack Kh8\nBegin\n" +
                 black_moves);
    CHECK(reading.answers ==
          Answers{"bad", "#2 k2K4/8/8/8/8/8/8/8 w - -", "bad", "7k/8/8/8/8/8/8/KR6 w - -", black_moves});
    CHECK(reading.lines == std::vector<std::uint64_t>{2, 6, 8, 9, 12});
    CHECK(reading.says(Severity::error, 3, "madrasi"));
    CHECK(answers_to("beginproblem\npeices white Ka1 black Kh8\nstip #2\nendproblem\n") == Answers{"bad"});
    CHECK(read_all("peices white Ka1 Rb1 black Kh8\n").says(Severity::warning, 1, "skipped a position"));
}

TEST_CASE("JSON's rows may be objects, arrays or columns") {
    check_all({"[[`x`,`$`,`g1h1 c8c2`],[`y`,`$`,[`g1h1`,`c8c1`]]]", "[`x`,`@ b`]\n[`y`,`@ b`]",
               "[\n [\n  `id`,\n  `fen`\n ],\n [1, `@ b`], [2, `@ b`]]",
               "{`columns`:[`FEN`,`Side`],`index`:[0,1],`data`:[[`@`,`b`],[`@`,`black`]]}",
               "{`FEN`:{`0`:`$`,`1`:`$`},`Moves`:{`0`:`g1h1 c8c1`,`1`:`Kh1 Rc1#`}}",
               "{`data`:{`fen`:[`@`,`@`],`turn`:`b`}}", "{`0`:{`fen`:`@ b`},`1`:{`fen`:`@ b`}}",
               "{`one`:`@ b`,`two`:`@ b`}", "{`fens`:[`@ b`,`@ b`]}", "[\n`@ b`,\n`@ b`\n]",
               "{`a`:[{`fen`:`@ b`}],`b`:[{`fen`:`@ b`}]}",
               "{`schema`:{`fields`:[{`name`:`FEN`}]},`data`:[{`FEN`:`@ b`},{`FEN`:`@ b`}]}"},
              Answers(2, black_moves));
    CHECK(read_all(filled("{`all`:[{`fen`:`@`}],\n`side`:`b`}")).says(Severity::error, 2, "too late"));
    check_all({"{`url`:`https://example.org/a/b`,`position`:`@ b`}", "[[`12/03/2024`,`@ b`]]"},
              {black_moves});
    check_all({"{`FEN`:{`0`:null,`1`:`@ b`}}"}, {"bad", black_moves});
    check_all({"{`FEN`:{`0`:`$`,`1`:`$`},`Moves`:{`1`:`Kh1 Rc1#`,`0`:``}}"}, {"bad", "bad"});
    CHECK(read_all(filled("fen,after\n@ b,$")).says(Severity::warning, 2, "skipped a position"));
}

TEST_CASE("a row with a game is read as PGN is") {
    const ReadOptions last{.game_positions = GamePositions::last};
    check_all({"{`moves`:[`g4`,`e6`,`f3`]}", "{`moves`:`g2g4 e7e6 f2f3`}", "{`text`:`1. g4 e6 2. f3`}",
               "{`moves`:{`0`:`g4 e6 f3`},`winner`:{`0`:`white`}}",
               "{`games`:[{`pgn`:`[Event \\`A\\`]\\n\\n1. g4 e6 2. f3 *`,`fen`:`@`}]}",
               "{`initialFen`:`rnbqkbnr/pppp1ppp/4p3/8/6P1/8/PPPPPP1P/RNBQKBNR w KQkq - 0 2`,`moves`:`f3`}",
               "{`moves`:`g4 e6 f3`,`analysis`:[{`eval`:1},{`variation`:`e4 e5`}]}",
               "{`moves`:`e4`,`variant`:`atomic`}{`moves`:`g4 e6 f3`}",
               "id,pgn\n1,`[Event ``A``]\n\n1. g4 e6\n2. f3 *`", "Event,White,AN\nA,B,1. g4 e6 2. f3 1-0",
               "id,moves\n1,`['g4', 'e6', 'f3']`"},
              {after_f3}, last);
    check_all({"{`game`:{`pgn`:`g4 e6 f3`},`puzzle`:{`solution`:[`d8h4`]}}"}, {after_f3},
              {.game_positions = GamePositions::first});
    CHECK(read_all("id,moves\n1,e4 e5\n2,e4 e4\n", last).says(Severity::error, 3, "game 2"));

    TextSource source = TextSource::from_bytes(
        filled("{`players`:{`white`:{`user`:{`name`:`A "
               "\\`B\\``}}},`black_id`:`C`,`url`:`https://example.org/1`,`moves`:`e4`}"));
    RecordReader reader(source, last);
    RecordBlock block;
    std::vector<Message> messages;
    REQUIRE(reader.next(block));
    const GameTags& tags = block.next(messages)->game->tags();
    CHECK(fmt::format("{}|{}|{}", tags.player(Color::white), tags.player(Color::black), tags.link()) ==
          "A \"B\"|C|https://example.org/1");
    CHECK(messages.empty());
}

TEST_CASE("YAML is refused by name without a parser") {
    const Answers answers =
        answers_to("---\nalgebraic:\n  white: [Kf6]\n  black: [Kh8]\nsolution: |\n  1.e4 e5\n");
    REQUIRE(answers.size() == 1);
    CHECK(answers.front().starts_with("failure: found YAML"));
}

TEST_CASE("a game that is cut off is a failure, and one that is typed without a result is not") {
    const auto is_cut = [](const std::string& text) {
        return answers_to(text).back().starts_with("failure");
    };
    const std::string whole = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0";
    CHECK(is_cut(whole + '\n' + whole.substr(0, 8)));
    CHECK(is_cut(whole.substr(0, whole.size() - 4)));
    for (const std::string& text : {whole, whole + " {on time}", whole + " ; late",
                                    whole.substr(0, whole.size() - 4) + '\n', std::string("1. e4 e5")})
        CHECK_FALSE(is_cut(text));
}

TEST_CASE("a row has its rating, and a Lichess puzzle a link to itself") {
    const auto origin_of = [](const std::string& text) {
        TextSource source = TextSource::from_bytes(text);
        RecordReader reader(source, {.game_positions = GamePositions::first});
        std::vector<Message> messages;
        for (RecordBlock block; reader.next(block);) {
            if (const Record* const record = block.next(messages)) {
                const Origin origin = record->origin("a.csv");
                return std::to_string(origin.rating.value_or(-1)) + ' ' + origin.link;
            }
        }
        return std::string("no record");
    };
    const std::string row = ',' + before_g1h1 + " 0 1,g1h1 c8c1,";
    const std::string link = " https://lichess.org/training/0Ab9z";
    CHECK(origin_of("0Ab9z" + row + "812,75,90,400,mate,https://lichess.org/abcdefgh#3,\n") == "812" + link);
    CHECK(origin_of("PuzzleId,FEN,Moves,RatingDeviation,Rating\n0Ab9z" + row + "75,812\n") == "812" + link);
    CHECK(origin_of("PuzzleId,FEN,Moves,RatingDeviation\n0Ab9z" + row + "75\n") == "-1 ");
    CHECK(origin_of("id,FEN,Moves,Rating\n0Ab9z" + row + "812.0\n") == "812 ");
    CHECK(origin_of("PuzzleId,FEN,Moves,Rating\nmine-1" + row + "easy\n") == "-1 ");
    CHECK(origin_of(black_moves + " dm 1; rating 700;\n") == "700 ");
    CHECK(origin_of(R"({"game":{"pgn":"g4 e6 f3","players":[{"rating":1500}]},)"
                    R"("puzzle":{"rating":640,"solution":["d8h4"]}})")
              .starts_with("640 "));
}

}  // namespace field_tests
