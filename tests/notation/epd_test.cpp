#include <matecore/notation/epd.hpp>
#include <matecore/notation/fen.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view ladder = "5k2/8/8/8/8/8/R7/1R4K1 w - -";

std::string with_ladder(std::string_view rest) {
    return std::string(ladder) + std::string(rest);
}

Epd epd_of(std::string_view text) {
    Result<Epd> record = parse_epd(text);
    if (!record) FAIL(text << ": " << record.error().message());
    return *std::move(record);
}

// The operations after the ladder position, as `opcode(operand)(operand) `.
std::string operations_of(std::string_view rest) {
    std::string text;
    for (const EpdOperation& operation : epd_of(with_ladder(rest)).operations) {
        text += operation.opcode;
        for (const std::string& operand : operation.operands) text += '(' + operand + ')';
        text += ' ';
    }
    return text;
}

EpdOperation operation_of(std::string_view text) {
    return epd_of(with_ladder(" ") + std::string(text)).operations.at(0);
}

template <class T>
T value_of(const Result<T>& result) {
    if (!result) FAIL(result.error().message());
    return *result;
}

// The error's offset is counted from the end of the ladder position.
template <class T>
void check_error(const Result<T>& result, ErrorCode code, std::size_t offset, std::string_view words) {
    REQUIRE(!result);
    CAPTURE(result.error().message());
    CHECK(result.error().code() == code);
    CHECK(result.error().offset() == ladder.size() + offset);
    CHECK(result.error().message().find(words) != std::string::npos);
}

}  // namespace

TEST_CASE("a semicolon inside quotes does not end the operation") {
    CHECK(operations_of(R"( c0 "ladder; two rooks"; bm Ra7;)") == "c0(ladder; two rooks) bm(Ra7) ");
    CHECK(operations_of(R"( c0 "a \"b;\" \\"; c1 "" "#"; c2 "C:\games")") ==
          R"(c0(a "b;" \) c1()(#) c2(C:\games) )");
}

TEST_CASE("operations are read as real files hold them") {
    CHECK(operations_of(" bm #4;") == "bm(#4) ");
    CHECK(operations_of(" 0 1 ;D1 20 ;D2 400") == "D1(20) D2(400) ");
    CHECK(operations_of(";D1 20;D2 400;;\r\n") == "D1(20) D2(400) ");
    CHECK(operations_of("\tbm\u00a0Ra7  Rb7 ;noop;id x") == "bm(Ra7)(Rb7) noop id(x) ");
    CHECK(operations_of(" bm #2; PV: a2a7 f8e8;") == "bm(#2) PV(a2a7)(f8e8) ");
    CHECK(operations_of(" c0 voil\u00e0 5\";") == "c0(voil\u00e0)(5\") ");
    CHECK(operations_of(" dm 2; # a \"comment; too") == "dm(2) ");
}

TEST_CASE("free text after an operation is kept as a remark") {
    const Epd record = epd_of(with_ladder(R"( bm #2; O-O-O; Duals(4) 1/2; "a; dm 3"; --:--; id x)"));
    CHECK(record.remarks == std::vector<std::string>{"O-O-O", "Duals(4) 1/2", "a; dm 3", "--:--"});
    CHECK(to_epd(record) == with_ladder(R"( bm #2; id "x";)"));
}

TEST_CASE("the counters of a plain FEN, or of hmvc and fmvn, reach the setup") {
    for (const char* const rest : {" 17 44", " 17 44;", " hmvc 17; fmvn 44;", " 17 2 fmvn 44"}) {
        const Epd record = epd_of(with_ladder(rest));
        CHECK(to_fen(record.setup) == with_ladder(" 17 44"));
        CHECK(record.operations.empty());
    }
    CHECK(epd_of(with_ladder(" fmvn 0;")).setup.fullmove_number == 1);
}

TEST_CASE("a record is read although its position is unplayable or its move is wrong") {
    const Epd record = epd_of("8/8/8/8/8/8/8/Q7 w K - bm Zz9; id \"one\"; id \"two\";");
    REQUIRE(record.find("id") != nullptr);
    CHECK(record.find("id")->text() == "one");
    CHECK(record.find("ID") == nullptr);
    CHECK(value_of(parse_epd("4k3/8/8/8/8/8/8/1R2K3 w Q -", Variant::chess960)).setup.castling_rooks ==
          Square::b1);
}

TEST_CASE("text that is no operation is refused at its place") {
    check_error(parse_epd(with_ladder(" 0 1 8 queens")), ErrorCode::malformed, 5, "'8'");
    check_error(parse_epd(with_ladder(" bm Ra7; 8/8/8/8/8/8/8/8 w")), ErrorCode::malformed, 9, "opcode");
    check_error(parse_epd(with_ladder(" r7/8/8/8/8/8/8/8 w")), ErrorCode::malformed, 1, "opcode");
    check_error(parse_epd(with_ladder(" id \"open; bm Ra7;")), ErrorCode::malformed, 4, "closing");
    check_error(parse_epd(with_ladder(" id \"open\\")), ErrorCode::malformed, 4, "closing");
    check_error(parse_epd(with_ladder(" hmvc many;")), ErrorCode::malformed, 1, "hmvc has 'many'");
    check_error(parse_epd(with_ladder(" hmvc -1;")), ErrorCode::malformed, 1, "hmvc is -1");
    check_error(parse_epd(with_ladder(" fmvn 4294967296;")), ErrorCode::limit_exceeded, 1, "fmvn");
    CHECK(!parse_epd("5k2/8/8 w - - bm Ra7;"));
}

TEST_CASE("a number is read whole or not at all") {
    CHECK(value_of(operation_of("D7 84998978956").integer()) == 84'998'978'956);
    CHECK(value_of(operation_of("ce -35").integer()) == -35);
    CHECK(value_of(operation_of("ce +35").integer()) == 35);
    for (const char* const text : {"ce", "ce 1.5", "ce 1 2", "ce +-1", "ce +", "ce 3x"}) {
        check_error(operation_of(text).integer(), ErrorCode::malformed, 1, "expected a whole number");
    }
    check_error(operation_of("acn 99999999999999999999").integer(), ErrorCode::limit_exceeded, 1,
                "too large");
}

TEST_CASE("a claimed mate comes from dm, or else from bm") {
    const auto claim = [](std::string_view rest) { return epd_of(with_ladder(rest)).claimed_mate(); };
    CHECK(value_of(claim(" bm Ra7 Rb7; dm 2;")) == 2);
    CHECK(value_of(claim(" bm #4;")) == 4);
    CHECK(value_of(claim(" bm Ra7 #12;")) == 12);
    CHECK(value_of(claim(" bm #-3;")) == -3);
    CHECK(value_of(claim(" bm #4; dm 2;")) == 2);
    CHECK(!value_of(claim(" bm Rb8#; c0 \"#2\";")));
    check_error(claim(" dm two;"), ErrorCode::malformed, 1, "dm has 'two'");
    check_error(claim(" bm #0;"), ErrorCode::malformed, 1, "mate in 0");
    check_error(claim(" dm 4294967298;"), ErrorCode::limit_exceeded, 1, "too large");
}

TEST_CASE("bm lists alternatives, and pv is played move after move") {
    const Position position = position_of(ladder);
    for (const char* const text : {"bm Ra7 Rb7", "bm a2a7, b1b7", "bm Ra7! Rb7 Ra7 #2"}) {
        CHECK(sorted_uci(position, value_of(operation_of(text).moves(position))) == "a2a7 b1b7");
    }
    const std::vector<Move> line{
        {Square::a2, Square::a7}, {Square::f8, Square::e8}, {Square::b1, Square::b8}};
    for (const char* const text : {"pv Ra7 Ke8 Rb8#", "pv a2a7 f8e8 b1b8", "pv 1. Ra7 1...Ke8 2.Rb8#"}) {
        CHECK(value_of(operation_of(text).line(position)) == line);
    }
    check_error(operation_of("bm Ra7 Ke8").moves(position), ErrorCode::illegal_move, 1, "Ke8");
    check_error(operation_of("pv Ra7 Rb7").line(position), ErrorCode::illegal_move, 1, "pv: ");
    check_error(operation_of("am Rb2").moves(position), ErrorCode::ambiguous_move, 1, "Rb2");
    check_error(operation_of("bm 12").moves(position), ErrorCode::malformed, 1, "'12'");
}

TEST_CASE("a record is written in the standard form") {
    const Position position = position_of(with_ladder(" 17 44"));
    const MoveList best{{Square::a2, Square::a7}, {Square::b1, Square::b7}};
    const std::vector<Move> line{
        {Square::a2, Square::a7}, {Square::f8, Square::e8}, {Square::b1, Square::b8}};
    CHECK(to_epd(position, {EpdOperation::of_moves("bm", position, best),
                            EpdOperation::of_line("pv", position, line),
                            {"dm", {"2"}},
                            {"id", {"ladder"}}}) ==
          with_ladder(R"( bm Ra7 Rb7; pv Ra7 Ke8 Rb8#; dm 2; id "ladder"; hmvc 17; fmvn 44;)"));
    CHECK(to_epd(epd_of(with_ladder(R"( 0 1 ;D1 20 ;note "x" ;c0 two words ;noop)"))) ==
          with_ladder(R"( D1 20; note "x"; c0 "two words"; noop;)"));
    CHECK(to_epd(position, {{"hmvc", {"3"}}}) == with_ladder(" hmvc 3; fmvn 44;"));
    CHECK(to_epd(position_of("4k3/8/8/3p4/8/8/8/4K3 w - d6")) == "4k3/8/8/3p4/8/8/8/4K3 w - -");
}

TEST_CASE("any operands survive being written on one line and read back") {
    constexpr std::string_view alphabet = "ant1#;: \"\\\n\r\t\v\xc2\xa0";
    Random random(51);
    for (const Position& position : sample_positions(3'000, 51)) {
        Epd record{position.setup(), {{"first"}, {"second"}}};
        for (EpdOperation& operation : record.operations) {
            operation.operands.resize(below(random, 3));
            for (std::string& operand : operation.operands) {
                while (below(random, 4) > 0) operand += alphabet[below(random, alphabet.size())];
            }
        }
        const std::string line = to_epd(record);
        CAPTURE(line);
        const Epd read = value_of(parse_epd(line, position.variant()));
        REQUIRE(line.find_first_of("\r\n") == std::string::npos);
        REQUIRE((read.setup == record.setup && read.operations.size() == 2));
        REQUIRE(read.operations[0].operands == record.operations[0].operands);
        REQUIRE(read.operations[1].operands == record.operations[1].operands);
    }
}

TEST_CASE("when one operand needs quotes all get them, so a line is written the same twice") {
    const std::string written = R"(k7/8/8/8/8/8/8/K7 w - - note "a" "b\"";)";
    CHECK(to_epd(*parse_epd(R"(k7/8/8/8/8/8/8/K7 w - - note a b";)")) == written);
    CHECK(to_epd(*parse_epd(written)) == written);
}
