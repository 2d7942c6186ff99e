#include <matecore/input.hpp>
#include <matecore/notation/fen.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

using namespace matecore;

namespace record_tests {
namespace {

const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";
const std::string grid = "......k.\n.....ppp\n........\n........\n........\n........\n........\nR...K...\n";
const std::string grid_fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const std::string before_lichess = "7k/5ppp/8/8/8/8/8/R3K3 b Q - 7 1";
const std::string after_lichess = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 8 2";
const std::string after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

std::string describe(const Record& record) {
    std::string text = std::to_string(record.line) + ' ';
    if (record.game != nullptr) text += "game " + std::to_string(record.game->number) + ' ';
    if (!record.id.empty()) text += '<' + std::string(record.id) + "> ";
    if (!record.error.empty()) return text + "bad\n";
    return text +
           (record.position != nullptr ? to_fen(*record.position) : "unplayable " + to_fen(record.setup())) +
           '\n';
}

// A line for each message, without its text, and for each record.
std::string read_once(const std::string& text, const ReadOptions& options, unsigned threads) {
    TextSource source = TextSource::from_bytes(text);
    std::string listing;
    struct Lister : BlockVisitor {
        std::string& all;
        std::string lines;

        explicit Lister(std::string& target) : all(target) {}

        bool visit(RecordBlock& block, unsigned) override {
            std::vector<Message> messages;
            const Record* const record = block.next(messages);
            for (const Message& message : messages) {
                lines +=
                    std::array{"note ", "warning ", "error "}[static_cast<std::size_t>(message.severity)] +
                    std::to_string(message.line) +
                    (message.column > 0 ? ':' + std::to_string(message.column) : "") + '\n';
            }
            if (record != nullptr) lines += describe(*record);
            return record == nullptr;
        }
        bool deliver() override {
            all += std::exchange(lines, {});
            return true;
        }
    };
    static_cast<void>(
        visit_blocks(source, options, threads, [&] { return std::make_unique<Lister>(listing); }));
    return listing;
}

// Also requires the same at every block size, and however the lines end.
std::string read(const std::string& text, ReadOptions options = {}) {
    std::string listing = read_once(text, options, 1);
    for (const std::string_view end : {"\n", "\r\n", "\r"}) {
        std::string saved;
        for (const char byte : text) saved += byte == '\n' ? end : std::string_view(&byte, 1);
        for (std::size_t bytes = 1; bytes <= saved.size(); bytes += 1 + bytes / 32) {
            options.block_bytes = bytes;
            options.block_size = bytes % 5 == 0 ? BlockSize::one_record : BlockSize::many_records;
            const std::string other = read_once(saved, options, bytes % 16 == 1 ? 3 : 1);
            if (other != listing) FAIL("blocks of " << bytes << " give\n" << other << "and not\n" << listing);
        }
    }
    return listing;
}

auto ask_first_record(const std::string& text, const auto& question) {
    TextSource source = TextSource::from_bytes(text);
    RecordReader reader(source);
    RecordBlock block;
    REQUIRE(reader.next(block));
    std::vector<Message> messages;
    const Record* const record = block.next(messages);
    REQUIRE(record != nullptr);
    return question(*record);
}

// Negative for the defender, and -99 after an error.
std::optional<int> claim_of(const std::string& text) {
    const auto claimed =
        ask_first_record(text, [](const Record& record) { return record.claimed_stipulation(); });
    if (!claimed || !*claimed) return claimed ? std::nullopt : std::optional(-99);
    return (*claimed)->defender_starts ? -(*claimed)->length : (*claimed)->length;
}

std::string keys_of(const std::string& text) {
    const auto claim = ask_first_record(text, [](const Record& record) { return record.claim(); });
    if (!claim) return "error";
    const MoveList keys = claim->value_or(Claim{}).keys;
    std::string names;
    for (const Move move : keys) names += to_string(move.from()) + to_string(move.to()) + ' ';
    return names;
}

}  // namespace

TEST_CASE("a FEN is read as people type it") {
    const std::string line =
        GENERATE(as<std::string>{}, fen, "  \"" + fen + "\"\t", "“" + fen + "”", "'" + fen + "',",
                 "FEN: " + fen, fen + " # easy", "6k1/5ppp/8/8/8/8/8/R3K3\tW\u00a0Q – 0 0",
                 "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; c0 \"a, b\";");
    CHECK(read(line) == "1 " + fen + '\n');
    CHECK(read(fen + "\n\n# more\n\ufeff" + line + '\n' + fen) ==
          "1 " + fen + "\n4 " + fen + "\n5 " + fen + '\n');
}

TEST_CASE("an id comes from EPD or from a label") {
    CHECK(read(fen + " id \"a;b\";\nPuzzle 3: " + fen + "\n4. " + fen + '\n' + fen) ==
          "1 <a;b> " + fen + "\n2 <Puzzle 3> " + fen + "\n3 <4> " + fen + "\n4 " + fen + '\n');
}

TEST_CASE("captions are skipped with a note, and mistyped FENs are bad records") {
    CHECK(read("Puzzle 1\n6k1/5pxp/8/8/8/8/8/R3K3\nfen\n" + fen + "\n  \"8/8/8\"\n8/8/8/8/8/8/8/8\n") ==
          "note 1\nerror 2:7\n2 bad\nnote 3\n4 " + fen + "\nerror 5:4\n5 bad\nerror 6\n6 bad\n");
}

TEST_CASE("stale rights and other faults are handled as asked") {
    const std::string text = "6k1/5ppp/8/8/8/8/8/R3K3 w KQ e6\n8/8/8/8/8/8/8/R3K3 w K\n";
    ReadOptions options;
    CHECK(read(text, options) == "warning 1\n1 " + fen + "\nerror 2\n2 bad\n");
    options.unplayable = Unplayable::repair;
    CHECK(read(text, options) ==
          "warning 1\n1 " + fen + "\nwarning 2\n2 unplayable 8/8/8/8/8/8/8/R3K3 w - - 0 1\n");
    options.unplayable = Unplayable::keep;
    CHECK(read(text, options) ==
          "1 unplayable 6k1/5ppp/8/8/8/8/8/R3K3 w KQ e6 0 1\n2 unplayable 8/8/8/8/8/8/8/R3K3 w K - 0 1\n");
}

TEST_CASE("grids are counted in eights, and a caption or a comment ends one") {
    const std::string good = ' ' + grid_fen + '\n';
    CHECK(read(grid + grid) == "1" + good + "9" + good);
    CHECK(read("Puzzle 1\n" + grid.substr(9) + "Puzzle 2\n" + grid) ==
          "note 1\nerror 2\n2 bad\nnote 9\n10" + good);
    CHECK(read(grid.substr(18) + "# next\n" + grid + grid.substr(63)) ==
          "error 1\n1 bad\n8" + good + "error 16\n16 bad\n");
    CHECK(read("......k\n" + grid.substr(9) + grid) == "error 1:1\n1 bad\n9" + good);
    CHECK(read(grid.substr(0, 15) + 'X' + grid.substr(16) + grid) == "error 2:7\n1 bad\n9" + good);

    std::string dashes = grid;
    std::replace(dashes.begin(), dashes.end(), '.', '-');
    CHECK(read("a b c d e f g h\n" + dashes + "----------------\n" + dashes) ==
          "2" + good + "note 10\n11" + good);
}

TEST_CASE("a grid seen from Black's side is never read upside down") {
    CHECK(read("1 ...K...R\n2 ........\n3 ........\n4 ........\n5 ........\n6 ........\n7 ppp.....\n8 "
               ".k......\n") == "error 1:3\n1 bad\n");
}

TEST_CASE("a Lichess puzzle starts after its first move, and any other table's FEN stays") {
    const std::string row = "00abc," + before_lichess + ",h8g8 a1a8,600\n";
    const std::string puzzle = " <00abc> " + after_lichess + '\n';
    CHECK(read(row + row) == "1" + puzzle + "2" + puzzle);
    CHECK(read("PuzzleId,FEN,Moves\n" + row + "\ufeffPuzzleId,FEN,Moves\n" + row) ==
          "2" + puzzle + "4" + puzzle);
    CHECK(read("Id,FEN,Moves\n00abc," + before_lichess + ",h8g8 a1a7") ==
          "2 <00abc> " + before_lichess + '\n');
    CHECK(read(row + "x," + fen + ",h8g8 a1a8\n") == "1" + puzzle + "error 2:37\n2 <x> bad\n");
    CHECK(read(fen + ",easy\n" + fen + ",hard") == "1 " + fen + "\n2 " + fen + '\n');
}

TEST_CASE("a table may have titles, empty rows and line ends between quotes") {
    CHECK(read("My puzzles;;\n;;\n#;Fen;Note\n1;" + fen +
               ";\"two\nlines; \"\"x\"\"\"\n;;\nPart two;;\n# later\n#2;" + fen + ";\"a\nb\"") ==
          "note 1\n4 " + fen + "\nnote 7\n9 " + fen + '\n');
}

TEST_CASE("a stray quote spoils only its own row") {
    CHECK(read("fen,note\n" + fen + ",\"open\n" + fen + ",plain\n" + fen + ",\"shut\"\n" + fen + ",\"open\n" +
               fen) == "error 2:35\n2 bad\n3 " + fen + "\n4 " + fen + "\nerror 5:35\n5 bad\n6 " + fen + '\n');
}

TEST_CASE("games keep their numbers and lines, whatever their comments hold") {
    const std::string text =
        "Club night\n% export\n[Event \"A\"]\n\n1. e4 {\n[Event \"not one\"]\n} *\n\n1. e4 *\n"
        "[Variant \"Atomic\"]\n\n1. e4 *\n[Event \"B\"]\n1. e4 Ke7 *\n[FEN \"" +
        fen + "\"]\n*";
    ReadOptions options;
    options.game_positions = GamePositions::last;
    const std::string listing = read(text, options);
    CHECK(listing.starts_with("note 1\n3 game 1 " + after_e4 + "\n9 game 2 " + after_e4 + "\nnote 10"));
    CHECK(listing.ends_with("\nerror 14:7\n13 game 4 bad\n15 game 5 " + fen + '\n'));
}

TEST_CASE("a game with an illegal move is read up to that move") {
    const std::string start = "1 game 1 " + to_fen(Position::initial()) + '\n';
    CHECK(read("1. e4 Ke7 *") == start + "1 game 1 " + after_e4 + "\nerror 1:7\n1 game 1 bad\n");
    ReadOptions options;
    options.game_positions = GamePositions::first;
    CHECK(read("1. e4 Ke7 *", options) == start);
}

TEST_CASE("each game has its own tags, and a huge tag is cut short") {
    const std::string huge(100'000, 'x');
    TextSource source = TextSource::from_bytes(
        "[White \"A\"][Date \"????.??.??\"][UTCDate \"2024.01.02\"][Site \"Paris\"] 1. e4 *\n"
        "[Black \"" +
        huge + "\"][Event \"Cup\"][Site \"https://example.org/1\"] *\n");
    RecordReader reader(source);
    std::vector<std::string> seen;
    std::vector<Message> messages;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(messages)) {
            const GameTags& tags = record->game->tags();
            seen.push_back(fmt::format("{}|{}|{}|{}|{}", tags.player(Color::white), tags.player(Color::black),
                                       tags.value("event"), tags.date(), tags.link()));
        }
    }
    CHECK(seen == std::vector<std::string>{"A|?|?|2024.01.02|2024.01.02", "A|?|?|2024.01.02|2024.01.02",
                                           "?|" + huge.substr(0, 999) + "…|Cup|?|https://example.org/1"});
}

TEST_CASE("a format that is named is not detected") {
    ReadOptions options;
    options.format = InputFormat::fen;
    CHECK(read("......k.\n", options) == "error 1:1\n1 bad\n");
    options.format = InputFormat::csv;
    CHECK(read("title\n" + fen + "\tnote\n", options) == "note 1\n2 " + fen + '\n');
}

TEST_CASE("only PGN may have a line over the limit") {
    const std::string filler(max_line_bytes, ' ');
    CHECK(read_once(fen + filler + '\n' + fen, {}, 1) == "error 1\n1 bad\n2 " + fen + '\n');
    CHECK(read_once(grid.substr(9) + '.' + filler + '\n' + grid, {}, 1) ==
          "error 1\n1 bad\nerror 8\n8 bad\n9 " + grid_fen + '\n');
    CHECK(read_once("1. e4" + filler + '*', {}, 1).ends_with(after_e4 + '\n'));
}

TEST_CASE("a record claims a mate in EPD or as a Lichess mate puzzle") {
    const std::string row = "a," + before_lichess;
    CHECK(claim_of(fen + " dm 3;") == 3);
    CHECK(claim_of(fen + " bm #-3;") == -3);
    CHECK(claim_of(fen) == std::nullopt);
    CHECK(claim_of(row + ",h8g8 a1a8") == 1);
    CHECK(claim_of(row + ",h8g8 a1a2 g8h8 a2a8,1,2,3,4,mate mateIn2") == 2);
    CHECK(claim_of(row + ",h8g8 a1a2,1,2,3,4,endgame") == std::nullopt);
}

TEST_CASE("a record claims keys with bm, or with the first move of a puzzle's solution") {
    CHECK(keys_of(fen + " dm 1; bm Ra8# Ra7;") == "a1a8 a1a7 ");
    CHECK(keys_of("a," + before_lichess + ",h8g8 a1a2 g8h8 a2a8") == "a1a2 ");
    CHECK(keys_of(fen).empty());
    CHECK(keys_of(fen + " dm 1; bm Qa8;") == "error");
}

TEST_CASE("a problem's record has the castling rights that composers presume") {
    const std::string board = "4k3/p7/8/8/8/8/8/R3K3";
    CHECK(read(board + " #2\n") == "1 " + board + " w Q - 0 1\n");
    CHECK(read(board + " w - - #2\n") == "1 " + board + " w - - 0 1\n");
    CHECK(read("#2\n" + board) == "2 " + board + " w Q - 0 1\n");
    CHECK(read("Mate in two\n" + board) == "2 " + board + " w - - 0 1\n");
    CHECK(read(board + " w\n") == "1 " + board + " w - - 0 1\n");
    CHECK(read(board + " #2\n", {.unplayable = Unplayable::keep}) == "1 " + board + " w - - 0 1\n");
    // Black's last move can only have been by the king or the rook.
    CHECK(read("r3k3/p1p5/Q3K3/8/8/8/8/8 #2\n") == "1 r3k3/p1p5/Q3K3/8/8/8/8/8 w - - 0 1\n");
}

TEST_CASE("damaged files of every format read the same in blocks of any size") {
    const std::array<std::string, 4> samples{
        grid + "Puzzle 2\n8 . . . . . . k .\n" + grid.substr(9),
        fen + " id \"a\";\n# note\n\"" + fen + "\"\n" + fen,
        "id,fen,note\n1," + fen + ",\"a\nb\"\n\"2\",\"" + fen + "\",\"\"\"\"\n3," + fen + ",c\n",
        "[Event \"A\"]\n\n1. e4 {a\nb} e5 (1... c5) 1-0\n\n[Event \"B\"]\n1. d4 ; c\n*\n1. c4 *"};
    constexpr std::string_view damage = "\n\r\"\", ;#./8k{}[]()*|\xa0\xe2";
    test::Random random(23);
    for (std::size_t round = 0; round < 1200; ++round) {
        std::string text = samples[round % samples.size()];
        for (std::size_t changes = 1 + test::below(random, 6); changes > 0; --changes) {
            text.replace(test::below(random, text.size()), test::below(random, 3), 1,
                         damage[test::below(random, damage.size())]);
        }
        ReadOptions options;
        const std::string whole = read_once(text, options, 1);
        options.block_bytes = 1 + test::below(random, 40);
        options.block_size = round % 3 == 0 ? BlockSize::one_record : BlockSize::many_records;
        CAPTURE(text, options.block_bytes);
        REQUIRE(read_once(text, options, 1) == whole);
    }
}

}  // namespace record_tests
