#include <matecore/notation/fen.hpp>
#include <matecore/notation/problem.hpp>

#include "support/catch.hpp"

#include <string>

using namespace matecore;

namespace {

const std::string morphy_diagram = "kbK5/pp6/1P6/8/8/8/8/R7";

std::string stipulation_or_error(const Result<Stipulation>& stipulation) {
    if (!stipulation) return stipulation.error().message();
    return to_string(*stipulation) +
           (stipulation->solutions == 1 ? "" : " x" + std::to_string(stipulation->solutions));
}

std::string problem_summary(const Result<Problem>& problem) {
    if (!problem) return problem.error().message();
    return to_fen(problem->setup.board) + (problem->setup.side_to_move == Color::white ? " w" : " b") +
           (problem->stipulation ? " " + to_string(*problem->stipulation) : "");
}

std::string popeye_morphy(const std::string& commands) {
    return "beginproblem\npieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7\n" + commands + "\nendproblem\n";
}

bool is_refused_naming(const std::string& text, const std::string& word) {
    const Result<Problem> problem = parse_problem(text);
    return !problem && problem.error().message().find(word) != std::string::npos;
}

}  // namespace

TEST_CASE("stipulations are read as composers write them") {
    for (const auto& [text, expected] : {std::pair{"#2", "#2"},
                                         {" h#2 ", "h#2"},
                                         {"H#2.5", "h#2.5"},
                                         {"h#2,5", "h#2.5"},
                                         {"h#2½", "h#2.5"},
                                         {"h#0.5", "h#0.5"},
                                         {"h# 3", "h#3"},
                                         {"s‡3", "s#3"},
                                         {"h#2*", "h#2*"},
                                         {"h#2,5**", "h#2.5*"},
                                         {"#3 *", "#3*"},
                                         {"#-3", "#-3"},
                                         {"s#-2", "s#-2"},
                                         {"Helpmate in 2 moves", "h#2"},
                                         {"Selbstmatt in 3 Zügen", "s#3"},
                                         {"Mate in 4", "#4"},
                                         {"h#2 (3 solutions)", "h#2 x3"},
                                         {"h#2 2 Lösungen (4+5) C+", "h#2 x2"},
                                         {"h#2 2.1;2.1", "h#2 x4"},
                                         {"h#2.5 0.3.1.1", "h#2.5 x3"},
                                         {"#127", "#127"}}) {
        CAPTURE(text);
        CHECK(stipulation_or_error(parse_stipulation(text)) == expected);
    }
    CHECK(*parse_stipulation("h#2.5") == Stipulation{Genre::helpmate, 3, HelpStart::mating_side});
    for (const char* text : {"", "#", "h#", "#0", "s#128", "h#99999999999", "2", "h#2 or so", "h#2; x"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_stipulation(text));
    }
}

TEST_CASE("other stipulations, twins and conditions are refused by name") {
    for (const auto& [text, named] : {std::pair{"ser-h#5", "ser-h#5"},
                                      {"h=2", "h=2"},
                                      {"r#3", "r#3"},
                                      {"hs#3", "hs#3"},
                                      {"=2", "=2"},
                                      {"s#2.5", "s#2.5"},
                                      {"h#2.25", "h#2.25"},
                                      {"exact-h#3", "exact-h#3"},
                                      {"2->ser-h#4", "2->ser-h#4"},
                                      {"ser-#9", "ser-#9"},
                                      {"h##3", "h##3"},
                                      {"dia12", "dia12"},
                                      {"hza82", "hza82"},
                                      {"Reflexmate in 2", "Reflexmate"},
                                      {"h#2 Circe", "Circe"},
                                      {"#2 Anticirce", "Anticirce"},
                                      {"h#2 b) Ka1->a2", "b)"},
                                      {"h#2 duplex", "duplex"}}) {
        CAPTURE(text);
        const Result<Stipulation> stipulation = parse_stipulation(text);
        REQUIRE_FALSE(stipulation);
        CHECK(stipulation.error().code() == ErrorCode::unsupported);
        CHECK(stipulation.error().message().find(named) != std::string::npos);
    }
}

TEST_CASE("piece lists are read in English and German") {
    for (const char* text :
         {"White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7 Pb7", "white kc8 ra1 b6 black ka8 bb8 a7b7",
          "White: Kc8, Ra1, b6 (3)\r\n\r\nBlack: Ka8, Bb8,\r\n a7, b7 (4).\r\n",
          "Weiß: Kc8 Ta1 Bb6; Schwarz: Ka8 Lb8 Ba7b7", "Black ♚a8 ♝b8 ♟a7 ♟b7 White ♔c8 ♖a1 ♙b6",
          "wKc8, wRa1, wb6, bKa8, bBb8, bPa7, bb7", "wKc8 Ta1 Bb6 sKa8 Lb8 Ba7b7",
          "W: Kc8 Ra1 b6\nB: Ka8 Bb8 a7 b7", "Kc8, Ra1, b6 - Ka8, Bb8, a7, b7"}) {
        CAPTURE(text);
        CHECK(problem_summary(parse_problem(text)) == morphy_diagram + " w");
    }
    CHECK(problem_summary(parse_problem("White Ka1 Nb1 Sc1 Black Kh8 h#2.5")) ==
          "7k/8/8/8/8/8/8/KNN5 w h#2.5");
    CHECK(problem_summary(parse_problem("Weiss Ka1 Db1 Schwarz Kh8 Hilfsmatt in 2")) ==
          "7k/8/8/8/8/8/8/KQ6 b h#2");
    CHECK(is_refused_naming("White Ka1 Gb1 Black Kh8", "'Gb1'"));
    CHECK(is_refused_naming("White Ka1 Rb9 Black Kh8", "'Rb9'"));
    CHECK(is_refused_naming("White Ka1 Rb1 Black Kh8 Qz1", "'Qz1'"));
    CHECK(is_refused_naming("White Ka1 Rb1 Black Kb1", "two pieces on b1"));
    CHECK(is_refused_naming("White Ka1 Rb1", "no black"));
    CHECK(is_refused_naming("White Ka1 Rb1 Black Kh8 h=2", "h=2"));
    for (const char* caption :
         {"White to move", "White Kg1 is safe", "Black: Morphy", "Begin with the rook", "White"})
        CHECK(is_refused_naming(caption, "expected a list of pieces"));
}

TEST_CASE("Popeye's input is read in English and German, with keywords cut short") {
    for (const std::string& text :
         {popeye_morphy("stipulation #2"),
          popeye_morphy("author end twin\nstip\n#2 option vari try maxtime 10 title x"),
          std::string("beg forsyth kbKSSSSS/pp6/1P6/32R stip #2 end"),
          std::string("AnfangProblem\nSteine Weiss Kc8 Ta1 Bb6\n Schwarz Ka8 Lb8 Ba7b7\nForderung #2\nOption "
                      "Varianten\nEndeProblem"),
          std::string("begin pieces +Kc8,+Ra1,+Pb6,-Ka8,-Bb8,-Pa7b7 stip #2 end"),
          std::string("begin fors -K-B+k5/pp6/1P6/32+r, stip #2, end"),
          std::string("anfang Forsyth klK5/bb6/1B6/8/8/8/8/T7 Ford #2 Ende")}) {
        CAPTURE(text);
        const bool knights = text.find("SSS") != std::string::npos;
        CHECK(problem_summary(parse_problem(text)) ==
              (knights ? "kbKNNNNN/pp6/1P6/8/8/8/8/R7" : morphy_diagram) + " w #2");
    }
    CHECK(problem_summary(parse_problem(popeye_morphy("stip h#2"))) == morphy_diagram + " b h#2");
    CHECK(problem_summary(parse_problem(popeye_morphy("stip h#2 opt whitetoplay"))) ==
          morphy_diagram + " w h#1.5");
    CHECK(problem_summary(parse_problem(popeye_morphy("stip h#2 opt halfduplex"))) ==
          morphy_diagram + " w h#2");
    CHECK(parse_problem(popeye_morphy("option enpassant b7b6b5"))->setup.en_passant == Square::b6);
    CHECK((parse_problem(popeye_morphy("option nocastling a1e8"))->open_castling & end_ranks) ==
          (Bitboard(Rank::first) ^ Square::a1));
}

TEST_CASE("what is not orthodox in Popeye's input is refused by name") {
    for (const auto& [commands, named] : {std::pair{"condition circe", "circe"},
                                          {"twin move a1 a2", "twin move a1 a2"},
                                          {"stip ser-h#5", "ser-h#5"},
                                          {"stip h002", "h002"},
                                          {"option duplex", "duplex"},
                                          {"pieces white Gd4", "Gd4"},
                                          {"pieces white Nd4", "Nd4"},
                                          {"pieces neutral Pd4", "neutral"},
                                          {"pieces black royal Qd4", "royal"},
                                          {"sstip white 3ad[#]", "sstip"},
                                          {"forsyth 8/N7", "nightrider"},
                                          {"forsyth 8/.pa7", ".pa"},
                                          {"forsyth 7/8", "8 squares"},
                                          {"forsyth 64K", "64 squares"},
                                          {"frobnicate", "frobnicate"}}) {
        CAPTURE(commands);
        CHECK(is_refused_naming(popeye_morphy(commands), named));
    }
    CHECK(is_refused_naming("beginproblem pieces white Ka1 black Kc1 stip #2", "endproblem"));
    CHECK(is_refused_naming("DebutProbleme\npieces blanc Ra1\nFinProbleme", "French"));
}
