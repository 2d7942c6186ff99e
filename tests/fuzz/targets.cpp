#include "fuzz/targets.hpp"

#include "common/input/yaml.hpp"

#include <matecore/matecore.hpp>

#include "notation/fen/reader.hpp"
#include "text/messages.hpp"

#include <algorithm>
#include <stdexcept>

namespace matecore::fuzz {
namespace {

using namespace std::string_literals;

void expect_sound(const Error& error, std::string_view text) {
    expect(error.offset() <= text.size(), "an error points into its text");
    expect(!error.message().empty() && printable(error.message()) == error.message(),
           "a message is safe to print");
}

void use_move(const Position& position, Move move) {
    expect(position.is_legal(move), "the move is legal");
    expect(parse_uci(position, to_uci(position, move)).value_or(Move::null()) == move, "UCI round-trips");
    expect(parse_san(position, to_san(position, move), SanMode::strict).value_or(Move::null()) == move,
           "SAN round-trips");
    const Position next = position.after(move);
    expect(Position::from(next.setup()).has_value(), "a legal move leads to a playable position");
    expect(key_after(key(position), position, move) == key(next), "an updated key is the recomputed one");
}

void use_position(const Position& position) {
    const MoveList moves = position.legal_moves();
    const MoveList mates = mates_in_one(position);
    expect(moves.size() == position.count_legal_moves(), "the count is the list's length");
    for (const Move move : moves) {
        expect(mates.contains(move) == position.after(move).is_checkmate(),
               "the mates are the moves that mate");
    }
    if (!moves.empty()) use_move(position, moves[position.board().occupied().bits() % moves.size()]);
    const Result<Position> again = parse_fen(to_fen(position));
    expect(again && *again == position, "FEN round-trips");
    expect(validate(position).verdict != Validity::unplayable, "a position is playable");
}

void use_setup(Setup setup) {
    expect(parse_grid(to_grid(setup.board)).value_or(Board()) == setup.board, "a grid round-trips");
    const bool playable = Position::from(setup).has_value();
    expect((validate(setup).verdict != Validity::unplayable) == playable,
           "the validator agrees on playability");
    repair(setup);
    const Result<Position, Faults> position = Position::from(setup);
    expect(position || !position.error().empty(), "a refusal names a fault");
    if (!position) return;
    use_position(*position);
    expect(explain_mates(*position).ends_with('\n'), "an explanation is whole lines");
}

void fen(std::string_view text) {
    const Result<detail::LeadingSetup> fast = detail::parse_leading_setup(text);
    const Result<detail::LeadingSetup> plain = detail::read_leading_setup(text, Variant::standard);
    expect(fast.has_value() == plain.has_value(), "the fast and plain readers accept the same");
    if (!fast) return expect_sound(fast.error(), text);
    expect(fast->setup == plain->setup && fast->length == plain->length, "the fast and plain readers agree");
    const Result<Setup> again = parse_setup(to_fen(fast->setup), fast->setup.variant);
    expect(again && *again == fast->setup, "a setup round-trips");
    use_setup(fast->setup);
    if (const Result<Position> position = parse_fen(text, Variant::chess960)) use_position(*position);
}

void epd(std::string_view text) {
    const Result<Epd> record = parse_epd(text);
    if (!record) return expect_sound(record.error(), text);
    const std::string written = to_epd(*record);
    const Result<Epd> again = parse_epd(written, record->setup.variant);
    expect(again && again->setup == record->setup && to_epd(*again) == written, "EPD round-trips");
    if (const auto claim = record->claimed_mate(); !claim) expect_sound(claim.error(), text);
    const Result<Position, Faults> position = Position::from(record->setup);
    if (!position) return;
    use_position(*position);
    for (const EpdOperation& operation : record->operations) {
        for (const Move move : operation.moves(*position).value_or({})) use_move(*position, move);
        const std::vector<Move> line = operation.line(*position).value_or({});
        if (!line.empty()) use_move(*position, line.front());
    }
}

void grid(std::string_view text) {
    const Result<Board> board = parse_grid(text);
    if (!board) return expect_sound(board.error(), text);
    Setup setup;
    setup.board = *board;
    use_setup(setup);
}

// The text is a FEN, a line end and a move.
void read_move(std::string_view text, Result<Move> (*parse)(const Position&, std::string_view)) {
    const std::size_t line_end = text.find('\n');
    const Position position = parse_fen(text.substr(0, line_end)).value_or(Position::initial());
    const std::string_view written = text.substr(line_end + 1);
    const Result<Move> move = parse(position, written);
    if (!move) return expect_sound(move.error(), written);
    use_move(position, *move);
}

void san(std::string_view text) {
    read_move(text, [](const Position& position, std::string_view written) {
        Result<Move> lenient = parse_san(position, written);
        const Result<Move> strict = parse_san(position, written, SanMode::strict);
        expect(!strict || (lenient && *lenient == *strict), "strict SAN is also lenient SAN");
        return lenient;
    });
}

void uci(std::string_view text) {
    read_move(text, parse_uci);
}

// Everything that a program would see in a file.
std::string transcript(std::string_view bytes, std::optional<InputFormat> format, std::size_t block_bytes) {
    const GamePositions wanted = bytes.size() % 2 == 0 ? GamePositions::every : GamePositions::first;
    TextSource source = TextSource::from_bytes(std::string(bytes));
    RecordReader reader(source, {.format = format,
                                 .game_positions = wanted,
                                 .block_bytes = block_bytes,
                                 .yaml_to_json = app::yaml_parser()});
    std::string seen;
    std::vector<Message> messages;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(messages)) {
            expect((record->position == nullptr) != record->error.empty(),
                   "a record is a position or an error");
            seen += std::to_string(record->line) + ' ';
            seen += record->position != nullptr ? to_fen(*record->position) : std::string(record->error);
            if (record->position == nullptr) continue;
            if (record->game == nullptr) use_position(*record->position);
            if (const std::optional<Claim> claim = record->claim().value_or(std::nullopt))
                seen += to_string(claim->stipulation);
        }
    }
    for (const Message& message : messages) seen += message.message;
    return reader.failure() ? reader.failure()->message() : seen;
}

void read_in_blocks(std::string_view bytes, std::optional<InputFormat> format) {
    expect(transcript(bytes, format, 4096) == transcript(bytes, format, 16 + bytes.size() % 64),
           "the size of a block changes nothing");
}

void pgn(std::string_view text) {
    PgnReader reader(text);
    while (reader.next_game()) {
        const std::optional<Position> last = reader.final_position();
        const PgnPlies<PgnPly> line = reader.main_line();
        const std::vector<Move> fast(line.moves().begin(), line.moves().end());
        const PgnGame game = reader.game();
        PgnReader tree_first;
        tree_first.open(reader.source());
        expect(tree_first.game() == game && tree_first.final_position() == last,
               "the order of the calls changes nothing");
        if (last) use_position(*last);
        if (reader.start() == Position::initial() && std::count(fast.begin(), fast.end(), Move::null()) == 0)
            expect(validate(*last).verdict == Validity::ok, "a game reaches no unreachable position");
        if (reader.error()) continue;
        expect(std::equal(fast.begin(), fast.end(), game.main_line.moves.begin(), game.main_line.moves.end(),
                          [](Move move, const PgnMove& annotated) { return move == annotated.move; }),
               "the fast and plain paths read the same moves");
        const Result<std::string> written = to_pgn(game);
        expect(written.has_value(), "a sound game can be written");
        PgnReader again(*written);
        expect(again.next_game() && to_pgn(again.game()).value_or("") == *written && !again.error() &&
                   !again.next_game(),
               "PGN round-trips");
    }
    read_in_blocks(text, InputFormat::pgn);
}

void csv(std::string_view bytes) {
    read_in_blocks(bytes, InputFormat::csv);
}

void yaml(std::string_view bytes) {
    read_in_blocks(bytes, InputFormat::yaml);
}

void json(std::string_view bytes) {
    read_in_blocks(bytes, InputFormat::json);
}

void queens(std::string_view text) {
    for (const int size : {8, 11}) {
        const Result<bool> fast = is_queens_solution_fen(text, size);
        const Result<std::vector<Queen>> plain = parse_queens_fen(text, size);
        expect(fast.has_value() == plain.has_value(), "the fast and plain readers accept the same");
        if (!plain) {
            expect_sound(plain.error(), text);
            continue;
        }
        expect(*fast == why_no_solution(*plain, size).empty(), "the fast and plain verdicts agree");
    }
    TextSource source = TextSource::from_bytes("8/8/8/8/8/8/8/8\n" + std::string(text));
    std::string copy;
    const Result<QueensTally> tally =
        mark_queens_solutions(source, {}, [&](const MarkedLines& marked) { copy += marked.text; });
    if (!tally) return;
    const std::size_t added = copy.size() - *source.size();
    const std::size_t mark = " 8 queens solution"s.size();
    expect(added % mark == 0 && added / mark <= tally->solutions, "every line is copied");
    source = TextSource::from_bytes(copy);
    std::string again;
    const bool read = mark_queens_solutions(source, {}, [&](const MarkedLines& marked) {
                          again += marked.text;
                      }).has_value();
    expect(!read || again == copy, "no line is marked twice");
}

void any_text(std::string_view bytes) {
    expect(to_utf8(to_utf8(bytes)) == to_utf8(bytes), "decoded text is valid UTF-8");
    read_in_blocks(bytes, std::nullopt);
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xff\xfe";
    for (const char character : ascii) bytes += {character, '\0'};
    return bytes;
}

}  // namespace

std::vector<Target>& targets() {
    static std::vector<Target> all = [] {
        const std::string busy = "r3k2r/1P3ppp/2n5/2pP4/Q7/1N3N2/5PPP/R3K2R w KQkq c6 0 20";
        const std::string chess960 = "1r2k1r1/8/8/8/8/8/1p6/RK4R1 b GAgb - 3 9";
        const std::string rows =
            ".rbq..r.\np.Pk.K.b\n.P.bnp..\n..n....p\n........\n........\n....p...\n...R....\n";
        const std::string record =
            "5k2/8/8/8/8/8/R7/1R4K1 w - - bm Ra7 Rb7; dm 2; pv Ra7 Ke8 Rb8#; c0 \"a;\\\"b\"; hmvc 4;";
        const std::string game = "[Event \"A \\\"B\\\"\"]\n[Result \"1-0\"]\n\n1. e4 {best} e5 $1 (1... c5!? "
                                 "2. -- (2. Nf3)) 2. Bc4 Nc6 ; note\n"
                                 "3. Qh5 Nf6 4. Qxf7# 1-0\n\n%skip\n1. d4 d5 2. Nf3 Nf6 3. Nbd2 *\n";
        const std::string table = "PuzzleId,FEN,Moves,Themes\nx1," + busy + ",d5c6 e8g8,\"mate, short\"\n";
        return std::vector<Target>{
            {"fen", fen, {busy, chess960, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR W\u00a0KQkq \u2013"}},
            {"epd", epd, {record, busy + " ;D1 20 ;D2 400", "7K/8/7k/8/8/8/8/6R1 w - - bm #2; # note"}},
            {"grid", grid, {rows, "8 | ♚ . . . . . . . |\n" + rows.substr(9) + "  a b c d e f g h\n"}},
            {"san",
             san,
             {busy + "\nNbd4", busy + "\nbxa8=Q+!?", busy + "\ndxc6 e.p.", chess960 + "\n0-0-0", "♘g1-f3"}},
            {"uci", uci, {busy + "\nb7a8q", busy + "\ne1g1", chess960 + "\ne8b8"}},
            {"pgn",
             pgn,
             {game, "1. e4 {a \"]\n\n1. e4 {b} *\n1. d4\r",
              "[FEN \"" + chess960 + "\"]\n[Variant \"Chess960\"]\n9... O-O 10. Kxb2 1/2-1/2",
              "[FEN \"4k3/P6p/8/8/8/8/8/4K2R w\"] 1. Rf1 (1. a8(D) Re7) h6 *\n1. d4 Pf6 2. Lf4 *",
              "1. First\n1. е4 d5 2. е:d5 Ф:d5 3. Крe2 Kf6\n\nThe end\n",
              "[FEN \"1r3kr1/8/8/8/8/8/8/1R3KR1 w KQkq\"] 1. Tb2 O-O *"}},
            {"csv",
             csv,
             {table, "white,pgn\nA,\"[Event \"\"A\"\"]\n\n1. e4 *\"\nB,d4 d5\n",
              "stip,position,line\nh#2," + busy + ",O-O O-O\n", "id;fen\r\n1;\"" + busy + "\"\r\n"}},
            {"yaml",
             yaml,
             {"---\nalgebraic:\n  white: [Kf6, Rb1]\n  black:\n  - Kh8\nstipulation: \"#2\"\noptions: "
              "[SetPlay]\nsolution: |\n  1.Kf7!\n---\n- fen: " +
              busy + "\n  twins: {b: x}\n"}},
            {"json",
             json,
             {R"({"side":"b","FEN":{"0":")" + busy + R"(","1":"8/8"},"Moves":{"0":"d5c6 e8g8","1":""}})",
              R"({"columns":["id","fen"],"data":[[1,")" + busy + R"("],[2,3]]})",
              R"({"game":{"pgn":"f4 e6 g4","white":{"name":"A"}},"puzzle":{"solution":["d8h4"]}}{"initialFen":")" +
                  busy + R"(","moves":["O-O"]})",
              R"({"all":[{"n":1},{"PuzzleId":"é","fen":")" + busy + R"(","moves":["d5c6","e8g8"]}],"n":1.5})",
              R"({"fen":")" + busy + "\",\"turn\":true}\n{\"fen\":\n[\"" + busy + "\"]"}},
            {"queens",
             queens,
             {"3Q4/6Q1/2Q5/7Q/1Q6/4q3/Q7/5Q2 w - - 0 1", "'Q10/2Q8/4Q6/6Q4/8Q2/10Q/1Q9/3Q7/5Q5/7Q3/9Q1'"}},
            {"text",
             any_text,
             {"\xef\xbb\xbfPuzzle 1\r\n"s + rows, as_utf16(busy + "\r"), record + "\n\"" + busy + '"', game,
              table,
              "h#2\n#1 " + busy + " [x]\n--------\n" + rows.substr(9) + '\n' + rows + "White Kc8 Black Ka8\n",
              busy + '\n' + busy + "\n\n" + busy + "\r\n" + busy +
                  "\nh#2 (3+2)\n1. O-O\n\nBlack to move\nWhite: Kf5\n Ra1\nBlack: Kh8\nb) bRa6\n",
              "begin\nfors 7k21K26R stip h#2\nnext pieces +Kf5 -Kh8 opt halfduplex end\n",
              "stip #2\nfors k1K\ncond circe\nnext\nWhite:\nKa1\n"}},
        };
    }();
    return all;
}

}  // namespace matecore::fuzz
