// Each twin is a record. The expected positions are written out by hand, or made on a plain array.
#include "input/reading.hpp"
#include "support/positions.hpp"

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace twin_tests {
namespace {

// Forsberg's helpmate, with any piece on a6.
std::string forsberg(char piece = 'q') {
    return fmt::format("8/8/{}7/8/1R6/k2N4/8/6K1", piece);
}

std::string helpmate(const std::string& pieces, std::string_view rights = "- -") {
    return fmt::format("h#2 {} b {}", pieces, rights);
}

// `@` stands for Forsberg's diagram, and a backtick for a quote.
std::string with_diagram(std::string_view pattern) {
    std::string text;
    for (const char byte : pattern)
        text += byte == '@' ? forsberg() : std::string(1, byte == '`' ? '"' : byte);
    return text;
}

Answers twins_of(std::string_view pattern, const ReadOptions& options = {}) {
    return without_ids(answers_to(with_diagram(pattern), options));
}

// For each record, its label and what `describe` says of it.
template <class Describe>
Answers described(std::string_view pattern, Describe describe) {
    TextSource source = TextSource::from_bytes(with_diagram(pattern));
    RecordReader reader(source, {.game_positions = GamePositions::first});
    Answers answers;
    std::vector<Message> messages;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(messages))
            answers.push_back(record->origin("f").twin + describe(*record));
    }
    return answers;
}

Answers labels_of(std::string_view pattern) {
    return described(pattern, [](const Record& record) { return record.error.empty() ? "" : "!"; });
}

Answers claims_of(std::string_view pattern) {
    return described(pattern, [](const Record& record) {
        const Claim claim = record.claim().value().value();
        return fmt::format(" {} x{} {}", to_string(claim.stipulation), claim.stipulation.solutions,
                           sorted_text(*record.position, claim.keys, Notation::uci));
    });
}

const std::string grid = "........\n........\nq.......\n........\n.R......\nk..N....\n........\n......K.\n";
const std::string pieces = "pieces white Kg1 Rb4 Sd3 black Ka3 Qa6 stip h#2\n";
const std::string steine = "steine weiss Kg1 Tb4 Sd3 schwarz Ka3 Da6 ford h#2\n";

}  // namespace

TEST_CASE("every format gives the same twins") {
    const Answers expected{helpmate(forsberg()), helpmate(forsberg('r')), helpmate(forsberg('p'))};
    for (const std::string& text :
         Answers{"@ h#2 b) bRa6 c) bPa6",
                 "@ w - - 0 1 h#2 a) diagram; b) Qa6=R; c) a6→P; id `x`;",
                 "@ h#2; Forsberg 1935; b) bRa6; c) bPa6",
                 "@ h#2 (Forsberg 1935) b) bRa6, c) ba6",
                 "@ h#2 (b) Ra6 (c) ♟a6",
                 "@\nh#2\na) Diagram\nb) Q ==> R\n+c) Ra6 ==> P",
                 "@ h#2\n\nb) -a6 +bRa6; Forsberg\n\nC) -bQa6\n   +bPa6 (3+2) C+",
                 "@ h#2\nZwillinge: b) sTa6\nc) sBa6",
                 "h#2\nb) bRa6 c) bPa6\n@",
                 "@ a) h#2 b) bRa6 c) bPa6",
                 "@ b - - h#2; twins `b) bRa6 c) bPa6`;",
                 "White Kg1 Rb4 Sd3\nBlack Ka3 Qa6\nh#2 Twins:\nb) Ra6\nc) Pa6",
                 "Weiß: Kg1 Tb4 Sd3 Schwarz: Ka3 Da6 h#2 b) Ta6 c) Ba6",
                 grid + "h#2\nb) bRa6\nc) bPa6",
                 "begin " + pieces + "twin sub q r\nremark twin\ntwin rem a6\n add bl pa6 end",
                 "anfang " + steine + "zw ers d t zwilling ferner hinzu s ba6\nende",
                 "begin " + pieces + "zero add b qa6 twin add b ra6 twin add b pa6 end",
                 pieces + "twin remove a6\n  add black Ra6\ntwin\n  substitute q p",
                 "fen,stip,twins\n@,h#2,`b) bRa6, c) bPa6`",
                 "fen;stip;twins\n@;h#2;{'b': 'Substitute Q R', 'c': 'Add black Pa6'}",
                 "fen,stip,x\n@,h#2,b) bRa6 c) bPa6",
                 "{`twins`:{`c`:`Continued Add black Pa6`,`b`:`Substitute Q R`},`fen`:`@`,`stip`:`h#2`}",
                 "{`fen`:`@`,`stip`:`h#2`,`twins`:[`bRa6`,`c) bPa6`]}",
                 "[FEN `@ b`]\n[Stipulation `h#2`]\n[Twins `b) bRa6 c) bPa6`]\n\n*"}) {
        CAPTURE(text);
        CHECK(twins_of(text, {.game_positions = GamePositions::first}) == expected);
        CHECK(labels_of(text) == Answers{"a", "b", "c"});
    }
}

TEST_CASE("each kind of change is made, in signs and in words") {
    const auto check = [](std::initializer_list<std::string_view> changes, const std::string& expected) {
        for (const std::string_view change : changes) {
            CAPTURE(change);
            CHECK(twins_of("@ h#2\nb) " + std::string(change)) == Answers{helpmate(forsberg()), expected});
        }
    };
    check({"wKg1-->h1", "Kg1→h1", "g1->h1", "Kg1-h1", "Kg1 > h1", "Kg1 to h1", "wKh1", "move g1 h1",
           "versetze g1 h1"},
          helpmate("8/8/q7/8/1R6/k2N4/8/7K"));
    check({"a6<->b4", "bQa6<-->wRb4", "a6↔b4", "exchange a6 b4", "tausche b4 a6"},
          helpmate("8/8/R7/8/1q6/k2N4/8/6K1"));
    check({"-wRb4 -Sd3", "−b4, d3", "-b4-d3", "remove b4d3", "-wTb4, wSd3"}, helpmate("8/8/q7/8/8/k7/8/6K1"));
    check({"+bPa7 +wNh2", "add black Pa7 white Sh2", "+sBa7, wSh2"}, helpmate("8/p7/q7/8/1R6/k2N4/7N/6K1"));
    check({"-d3 bRa6", "-wSd3; Qa6=R"}, helpmate("8/8/r7/8/1R6/k7/8/6K1"));
    check({"a1==>b2", "shift c3 d4", "a1⇒b2"}, helpmate("8/1q6/8/2R5/1k2N3/8/7K/8"));
    check({"rotate 90", "Drehung 90°"}, helpmate("8/7K/8/8/5N2/8/4R3/2q2k2"));
    check({"rotate 180"}, helpmate("1K6/8/4N2k/6R1/8/7q/8/8"));
    check({"mirror a1<-->h1"}, helpmate("8/8/7q/8/6R1/4N2k/8/1K6"));
    check({"mirror a1<-->a8"}, helpmate("6K1/8/k2N4/1R6/8/q7/8/8"));
    check({"mirror a8<-->h1"}, helpmate("8/K7/8/8/2N5/8/3R4/2k2q2"));
    check({"mirror a1<-->h8"}, helpmate("2q2k2/4R3/8/5N2/8/8/7K/8"));
    check({"PolishType"}, helpmate("8/8/Q7/8/1r6/K2n4/8/6k1"));
    check({"s#3", "stipulation s#3", "Selbstmatt in 3"}, "s#3 " + forsberg() + " w - -");
    check({"h#2.5 bRa6", "bRa6, h#2,5"}, "h#2.5 " + forsberg('r') + " w - -");
    check({"duplex", "White to move"}, "h#2 " + forsberg() + " w - -");
}

TEST_CASE("random twins are those that a plain array gives") {
    Random random(26);
    const auto name_of = [](std::size_t square) { return to_string(static_cast<Square>(square)); };
    for (int round = 0; round < 200; ++round) {
        std::string diagram(64, '.');
        for (const char piece : std::string_view("KkQrBn")) diagram[below(random, 64)] = piece;
        const auto written = [](const std::string& squares) {
            Board board;
            for (std::size_t at = 0; at < 64; ++at) {
                if (const std::optional<Piece> piece = parse_piece(squares[at]))
                    board.put(static_cast<Square>(at), *piece);
            }
            return to_fen(board);
        };
        std::string text = written(diagram) + " w - - 0 1";
        Answers expected{written(diagram)};
        std::string squares = diagram;
        for (char label = 'b'; label < 'h'; ++label) {
            const bool goes_on = below(random, 2) == 0;
            if (!goes_on) squares = diagram;
            text += fmt::format("{}{}{})", below(random, 2) == 0 ? " " : "\n", goes_on ? "+" : "", label);
            for (std::size_t changes = 1 + below(random, 3); changes > 0; --changes) {
                const std::size_t from = below(random, 64);
                const std::size_t to = (from + 1 + below(random, 63)) % 64;
                if (squares[from] == '.') {
                    text += " +wR" + name_of(from);
                    squares[from] = 'R';
                } else if (below(random, 3) == 0) {
                    text += " -" + name_of(from);
                    squares[from] = '.';
                } else {
                    text += ' ' + name_of(from) + (squares[to] == '.' ? "->" : "<->") + name_of(to);
                    std::swap(squares[from], squares[to]);
                }
            }
            expected.push_back(written(squares));
        }
        TextSource source = TextSource::from_bytes(text);
        RecordReader reader(source, {.unplayable = Unplayable::keep});
        Answers found;
        std::vector<Message> messages;
        for (RecordBlock block; reader.next(block);) {
            while (const Record* const record = block.next(messages))
                found.push_back(record->error.empty() ? to_fen(record->setup().board) : "bad");
        }
        CAPTURE(text);
        REQUIRE(found == expected);
    }
}

TEST_CASE("a twin that cannot be made is a bad record in its line, and spoils no other") {
    for (const auto& [change, named] : {std::pair{"-wPe2", "e2"},
                                        {"Qg1->h1", "white king"},
                                        {"a6<->a7", "a7"},
                                        {"a2==>a1", "leave the board"},
                                        {"+Pa7", "colour"},
                                        {"+wGa7", "wGa7"},
                                        {"+wPa8", "a8"},
                                        {"Rb4->a4 White to move", "check"},
                                        {"-g1", "no white king"},
                                        {"rotate 45", "45"},
                                        {"mirror a1<->b2", "corners"},
                                        {"B==>S", "'B'"},
                                        {"h=2", "h=2"},
                                        {"bRa6 Circe", "Circe"},
                                        {"condition foo", "foo"},
                                        {"bRa6 frob", "frob"},
                                        {"add white", "expected a piece"},
                                        {"+ Kg1->h1", "before the label"},
                                        {"without the queen a6", "without"},
                                        {"after the key", "after"},
                                        {"1.Qf6 Sc5", "no change"}}) {
        const Reading reading = read_all(with_diagram("@ h#2\nb) ") + change + "\nc) bRa6");
        CAPTURE(change);
        CHECK(reading.answers == Answers{helpmate(forsberg()), "bad", helpmate(forsberg('r'))});
        CHECK(reading.says(Severity::error, 2, "twin b: "));
        CHECK(reading.says(Severity::error, 2, named));
    }
    CHECK(labels_of("@ h#2 b) -e2 +c) bRa6 d) bRa6 d) bBa6") == Answers{"a", "b!", "c!", "d", "d!"});
    CHECK(labels_of("@ h#2\nb)\n+c) bRa6") == Answers{"a", "c!"});
    CHECK(labels_of("@ h#2\nb) bRa6\nc) the second point") == Answers{"a", "b", "c!"});
    CHECK(read_all("begin\n" + pieces + "twin add white Na1\nend").says(Severity::error, 3, "Na1"));
}

TEST_CASE("twins are numbered past z, up to the limit") {
    std::string text = "begin " + pieces;
    for (int count = 0; count < 300; ++count) text += "twin move g1 h1\n";
    const Answers labels = labels_of(text + "end");
    REQUIRE(labels.size() == 251);
    CHECK((labels[25] == "z" && labels[26] == "z1" && labels[249] == "z224" && labels[250] == "z225!"));
}

TEST_CASE("a duplex is the usual record and then the other side's") {
    const Answers expected{helpmate(forsberg()), "h#2 " + forsberg() + " w - -"};
    for (const std::string& text :
         Answers{"@ h#2 duplex", "@ w h#2\nDuplex", "begin " + pieces + "option dupl end",
                 "{`fen`:`@`,`stip`:`h#2`,`options`:[`Duplex`]}", "fen,stip,duplex\n@,h#2,yes"}) {
        CAPTURE(text);
        CHECK(twins_of(text) == expected);
        CHECK(labels_of(text) == Answers{"", "duplex"});
    }
    CHECK(labels_of("@ h#2 b) bRa6 duplex") == Answers{"a", "a duplex", "b", "b duplex"});
    CHECK(labels_of("7k/8/8/8/8/8/8/K6R h#2 duplex") == Answers{"", "duplex!"});
}

TEST_CASE("a label in the programs' own JSON is no twin") {
    for (const char* label : {"b", "z1", "duplex", "b duplex"})
        CHECK(twins_of(fmt::format("{{`fen`:`@ b`,`twin`:`{}`}}", label)) == Answers{forsberg() + " b - -"});
}

TEST_CASE("a twin's stipulation decides who starts, with the colours as in the diagram") {
    const std::string white = ' ' + forsberg() + " w - -";
    const std::string black = ' ' + forsberg() + " b - -";
    CHECK(twins_of("@ w #2 b) h#2 +c) #3") == Answers{"#2" + white, "h#2" + black, "#3" + white});
    CHECK(twins_of("@ b #2 b) h#2") == Answers{"#2" + black, "h#2" + white});
    CHECK(twins_of("@ h#2 whitetoplay b) h#3") == Answers{"h#1.5" + white, "h#2.5" + white});
    CHECK(twins_of("@ h#2 b) h#3", {.stipulation = Stipulation{.length = 2}}) == Answers(2, "#2" + white));
}

TEST_CASE("a twin has its own castling and en passant") {
    CHECK(twins_of("4k3/p7/8/8/8/8/7R/R3K3 h#2 b) h2->h1 c) Ke1->d1") ==
          Answers{helpmate("4k3/p7/8/8/8/8/7R/R3K3", "Q -"), helpmate("4k3/p7/8/8/8/8/8/R3K2R", "KQ -"),
                  helpmate("4k3/p7/8/8/8/8/7R/R2K4")});
    // The FEN has denied a1, and has said nothing of h1.
    CHECK(twins_of("4k3/p7/8/8/8/8/7R/R3K3 b - - h#2 b) h2->h1").back() ==
          helpmate("4k3/p7/8/8/8/8/8/R3K2R", "K -"));
    const Reading moved = read_all("4k3/8/8/8/pP6/8/8/R3K3 b Q b3 h#2 b) e8->d8 c) a1->a2 b4->c4 d) #2");
    CHECK(moved.answers == Answers{helpmate("4k3/8/8/8/pP6/8/8/R3K3", "Q b3"),
                                   helpmate("3k4/8/8/8/pP6/8/8/R3K3", "Q b3"),
                                   helpmate("4k3/8/8/8/p1P5/8/R7/4K3"), "#2 4k3/8/8/8/pP6/8/8/R3K3 w Q -"});
    CHECK(moved.messages.empty());
    // The pawn on c7 is stuck, and one on h6 is not.
    CHECK(twins_of("rb6/k1p4R/P1P5/PpK5/8/8/8/5B2 #1 b) +bPh5") ==
          Answers{"#1 rb6/k1p4R/P1P5/PpK5/8/8/8/5B2 w - b6", "#1 rb6/k1p4R/P1P5/PpK4p/8/8/8/5B2 w - -"});
}

TEST_CASE("only a problem that leaves en passant open has it proved") {
    const std::string wolf = "4B1R1/3NP1Pp/1Q1p1Prr/RPpKpNPk/6p1/6P1/P2B4/8 w";
    CHECK(twins_of(wolf + " #3") == Answers{"#3 " + wolf + " - c6"});
    CHECK(twins_of(wolf + " - - #3") == Answers{"#3 " + wolf + " - -"});
    CHECK(twins_of(wolf) == Answers{wolf + " - -"});
}

TEST_CASE("a key is a claim for its own twin, and the stipulation for all") {
    CHECK(claims_of(
              "@ h#2 2 solutions\n1. Qf6 Nc5 2. Qb2 Ra4#\nb) bRa6 4 solutions\nc) bBa6 1.Bc4 Se1 2.Ba2 Sc2#\n"
              "a) 1.Qf6 Sc5\nb) 1.Rb6 Rb1") == Answers{"a h#2 x2 a6f6", "b h#2 x4 a6b6", "c h#2 x2 a6c4"});
    CHECK(claims_of("@ w - - dm 2; bm Rb1; b) Kg1->h1;") == Answers{"a #2 x1 b4b1", "b #2 x1 "});
    CHECK(claims_of("fen,stip,solution,twins\n@,h#2,Qf6,b) Kg1->h1") ==
          Answers{"a h#2 x1 a6f6", "b h#2 x1 "});
    CHECK(claims_of("[FEN `@ b`]\n[Stip `h#2`]\n[Duplex `1`]\n\n1... Qf6 *") ==
          Answers{" h#2 x1 a6f6", "duplex h#2 x1 "});
}

TEST_CASE("twins stay with their diagram among other records") {
    const std::string plain = black_moves + " 0 1\n";
    const Answers found =
        twins_of(plain + plain + "@ b\nb) bRa6\n" + plain + plain + "\n@ b b) bBa6\n" + plain);
    const auto twin = [](char piece) { return forsberg(piece) + " b - -"; };
    CHECK(found == Answers{black_moves, black_moves, twin('q'), twin('r'), black_moves, black_moves,
                           twin('q'), twin('b'), black_moves});
    CHECK(twins_of("h#2\nb) bRa6\n@\n\nh#2\nb) bBa6\n@") ==
          Answers{helpmate(forsberg()), helpmate(forsberg('r')), helpmate(forsberg()),
                  helpmate(forsberg('b'))});
    // Letters that number problems, answers or variations make no twins.
    CHECK(labels_of("a) @ h#2\nb) @ h#2\nc) White Kg1 Black Ka3 h#2") == Answers(3, ""));
    CHECK(twins_of("b) @ #2\n\nb)\n@ #2\n\n(b) @ #2") == Answers(3, "#2 " + forsberg() + " w - -"));
    CHECK(labels_of("@ #2\na) 1...Ka2 2.Sc1\nb) 1...Qb5 2.Rxb5\n\nb) the second point") == Answers{""});
}

TEST_CASE("twins that cannot go with played moves are reported") {
    CHECK(labels_of("@ b - - 0 1 moves a6a5; b) bRa6") == Answers{"a", "b!"});
    CHECK(read_all(with_diagram("[FEN `@ b`]\n[Twins `b) bRa6`]\n\n1... Qf6 *"))
              .says(Severity::warning, 1, "twins"));
}

}  // namespace twin_tests
