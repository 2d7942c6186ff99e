// The writer, and what must hold of the scanner and the reader for any text at all.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

using namespace matecore;
using namespace matecore::test;

namespace {

PgnGame game_of(std::string_view text) {
    PgnReader reader(text);
    REQUIRE(reader.next_game());
    PgnGame game = reader.game();
    REQUIRE_FALSE(reader.error());
    return game;
}

std::string written(const PgnGame& game) {
    const Result<std::string> text = to_pgn(game);
    REQUIRE(text);
    return *text;
}

template <class Choices>
auto one_of(Random& random, const Choices& choices) {
    return choices[below(random, choices.size())];
}

std::vector<std::string> random_comments(Random& random) {
    constexpr std::array words{"good", "1-0", "[%clk 0:05:00]", "%", "(", ")", ";",
                               "é",    "1.",  "[Event \"x\"]"};
    constexpr std::array odd{"", "one\n\n1. two", "a } b", "[Event \"x\"] {"};
    std::vector<std::string> comments;
    while (below(random, 8) == 0) {
        std::string comment = one_of(random, words);
        while (below(random, 5) != 0) comment += fmt::format(" {}", one_of(random, words));
        comments.emplace_back(below(random, 5) == 0 ? one_of(random, odd) : comment);
    }
    return comments;
}

PgnLine random_line(Random& random, Position position, std::size_t plies) {
    PgnLine line{{}, random_comments(random)};
    while (line.moves.size() < plies && position.has_legal_move()) {
        const bool passes = below(random, 60) == 0 && !position.in_check();
        PgnMove step{passes ? Move::null() : one_of(random, position.legal_moves())};
        while (below(random, 12) == 0) step.nags.push_back(static_cast<Nag>(below(random, 256)));
        step.comments = random_comments(random);
        while (below(random, 15) == 0) {
            step.variations.push_back(random_line(random, position, below(random, 8)));
            step.variations.back().comments_after = random_comments(random);
        }
        position = passes ? *position.after_null_move() : position.after(step.move);
        line.moves.push_back(std::move(step));
    }
    return line;
}

PgnGame random_tree(Random& random) {
    PgnGame game;
    if (below(random, 3) == 0) game.start = random_position(random);
    game.main_line = random_line(random, game.start, below(random, 50));
    game.result = static_cast<PgnResult>(below(random, 4));
    return game;
}

// A few games with pieces of PGN put in and taken out at random.
std::string mangled_games(Random& random) {
    constexpr std::array pieces{"{",
                                "}",
                                "(",
                                ")",
                                "[",
                                "]",
                                "\"",
                                "\\",
                                "\"]",
                                ";",
                                "\n",
                                "\r",
                                "\r\n",
                                "\n\n",
                                "\n%",
                                "\n#",
                                " ",
                                "\t",
                                "1-0",
                                " 0-1 ",
                                "1/2",
                                " ½-½ ",
                                "*",
                                "\n1. ",
                                " 1. ",
                                "1",
                                "0",
                                " 0000 ",
                                "...",
                                "…",
                                "$",
                                "!",
                                "+",
                                "x",
                                "e",
                                "N",
                                "4",
                                "-",
                                "\n[Event \"x\"]\n",
                                "[Site \"",
                                "\nCaption\n",
                                "\u00a0",
                                "\xa0",
                                "\xef\xbb\xbf",
                                "\xc2"};
    std::string text;
    for (int count = 0; count < 3; ++count) {
        const std::string game = written(random_tree(random));
        text += below(random, 3) == 0 ? game.substr(game.find("\n\n")) : game;
    }
    if (below(random, 3) == 0)
        std::replace(text.begin(), text.end(), '\n', one_of(random, std::string_view(" \r")));
    for (std::size_t changes = below(random, 12); changes > 0; --changes) {
        const std::size_t at = below(random, text.size() + 1);
        text.replace(at, below(random, 4) == 0 ? below(random, 30) : 0, one_of(random, pieces));
    }
    if (below(random, 4) == 0) text.resize(below(random, text.size() + 1));
    return text;
}

std::string summary(const PgnText& piece) {
    return fmt::format("{} {} {}:{} {}", static_cast<int>(piece.kind), piece.number, piece.line, piece.column,
                       piece.text);
}

// What a scanner finds when the text arrives so many bytes at a time.
std::vector<std::string> scanned(std::string_view text, std::size_t chunk) {
    std::vector<std::string> pieces;
    PgnScanner scanner;
    std::string kept;
    for (bool ended = false; !ended;) {
        ended = text.empty();
        kept += text.substr(0, chunk);
        text.remove_prefix(std::min(chunk, text.size()));
        std::string_view unread = kept;
        while (const auto piece = scanner.next(unread, ended ? PgnInput::ended : PgnInput::continues))
            pieces.push_back(summary(*piece));
        kept.erase(0, kept.size() - unread.size());
        if (kept.size() > max_pgn_game_bytes + 1000) FAIL("the scanner keeps too much");
    }
    CHECK(kept.empty());
    return pieces;
}

std::uint64_t line_of(std::string_view text, std::size_t offset) {
    std::uint64_t line = 1;
    for (std::size_t at = 0; at < offset; ++at) {
        if (text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r'))) ++line;
    }
    return line;
}

std::string problems_of(const PgnReader& reader) {
    std::string all;
    for (const Message& warning : reader.warnings())
        all += fmt::format("{}:{} {}\n", warning.line, warning.column, warning.message);
    if (const auto& error = reader.error())
        all += fmt::format("{}:{} {}", error->line, error->column, error->message);
    return all;
}

// The main line by way of events, which take no short cut.
std::vector<Move> plain_main_line(PgnReader& reader) {
    std::vector<Move> moves;
    while (const std::optional<PgnEvent> event = reader.next_event()) {
        if (event->kind == PgnEvent::Kind::move) moves.push_back(event->move);
        if (event->kind == PgnEvent::Kind::begin_variation) reader.skip_variation();
    }
    return moves;
}

void check_both_paths_agree(PgnText game) {
    // In memory of its own, a sanitizer sees any read past its end.
    const std::vector<char> exact(game.text.begin(), game.text.end());
    game.text = {exact.data(), exact.size()};
    PgnReader fast;
    PgnReader plain;
    fast.open(game);
    plain.open(game);
    const std::span<const Move> moves = fast.main_line().moves();
    CAPTURE(game.text);
    REQUIRE(std::vector<Move>(moves.begin(), moves.end()) == plain_main_line(plain));
    REQUIRE(problems_of(fast) == problems_of(plain));
    PgnReader lazy;
    lazy.open(game);
    std::vector<Move> one_by_one;
    for (const PgnPly& ply : lazy.main_line()) one_by_one.push_back(ply.move);
    REQUIRE(std::vector<Move>(moves.begin(), moves.end()) == one_by_one);
    REQUIRE(problems_of(fast) == problems_of(lazy));
    REQUIRE(problems_of(fast).find("after the result") == std::string::npos);
    if (std::optional<Position> position = fast.start()) {
        for (const Move move : moves)
            position = move.is_null() ? position->after_null_move() : position->after(move);
        REQUIRE(fast.final_position()->setup() == position->setup());
    }
}

}  // namespace

TEST_CASE("export format orders the tags, numbers the moves and keeps lines under 80 characters") {
    const PgnGame game = game_of(R"([ECO "C20"] [White "A \"B\" c:\\d"] [Annotator "C"]
        {Start} e4! e5 (c5 Nf3 (c3) {either} ) ({Or} e6) Nf3 Nc6 Bb5 a6 Ba4 Nf6 0-0 {A comment that is wrapped.} Be7 1-0)");
    CHECK(written(game) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" c:\\d"]
[Black "?"]
[Result "1-0"]
[Annotator "C"]
[ECO "C20"]

{ Start } 1. e4 $1 1... e5 ( 1... c5 2. Nf3 ( 2. c3 ) { either } ) ( { Or }
1... e6 ) 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O { A comment that is wrapped. }
5... Be7 1-0

)");
}

TEST_CASE("the tags that set up the board follow the game's start") {
    PgnGame game{.tags = {{"FEN", "stale"}, {"Result", "1-0"}},
                 .start = position_of("1k6/8/8/8/8/8/8/1K4R1 b G - 3 9")};
    game.main_line.moves.push_back({move_of(game.start, "b8b7")});
    CHECK(written(game).ends_with("[Result \"*\"]\n[FEN \"1k6/8/8/8/8/8/8/1K4R1 b G - 3 9\"]\n[SetUp \"1\"]\n"
                                  "[Variant \"Chess960\"]\n\n9... Kb7 *\n\n"));
}

TEST_CASE("the writer refuses what would not read back, and keeps text from becoming PGN") {
    CHECK(to_pgn(PgnGame{.main_line = {.moves = {{Move(Square::e2, Square::e5)}}}}).error().code() ==
          ErrorCode::illegal_move);
    for (const char* name : {"", "Two words", "A\"]"}) {
        CHECK(to_pgn(PgnGame{.tags = {{name, "x"}}}).error().code() == ErrorCode::invalid_argument);
    }
    const PgnGame game =
        game_of(written({.tags = {{"Event", "a\"]\n1. e4"}}, .main_line = {{}, {"} 1. d4\n\n1. c4"}}}));
    CHECK(game.tags.front().value == "a\"] 1. e4");
    CHECK(game.main_line == PgnLine{{}, {"} 1. d4 1. c4"}});
}

TEST_CASE("annotated games read back as they were written") {
    Random random(7);
    std::vector<PgnGame> games;
    std::string text;
    while (games.size() < 300) text += written(games.emplace_back(random_tree(random)));

    PgnReader reader(text);
    std::string again;
    for (const PgnGame& game : games) {
        REQUIRE(reader.next_game());
        const PgnGame read = reader.game();
        CAPTURE(reader.source().text);
        REQUIRE(problems_of(reader).empty());
        REQUIRE(to_fen(read.start) == to_fen(game.start));
        REQUIRE(read.main_line == game.main_line);
        REQUIRE(read.result == game.result);
        again += written(read);
    }
    CHECK_FALSE(reader.next_game());
    CHECK((again == text));
}

TEST_CASE("no line of a comment starts as an escape or a tag does, and the comment reads back") {
    constexpr std::array words{"%", "%eval", "[", "[%clk 0:05:00]", "[%cal", "[Event \"x\"]",
                               "]", "so",    "1."};
    constexpr std::array gaps{" ", " ", " ", "\n\n"};
    Random random(37);
    for (int round = 0; round < 600; ++round) {
        // The writer gets white space of every kind, and the reader gives it back tidied.
        std::string given = one_of(random, std::array{"", " ", "\n", "\r\n\r\n"});
        std::string tidy;
        for (std::size_t count = 1 + below(random, 25); count > 0; --count) {
            const std::string gap = tidy.empty() ? "" : one_of(random, gaps);
            const std::string word =
                one_of(random, words) + std::string(below(random, 15) == 0 ? 90 : 0, 'x');
            given += gap == " " ? one_of(random, std::array{" ", "\n", "\r", "\t "}) : gap;
            given += word;
            tidy.append(gap).append(word);
        }
        PgnGame game = game_of("1. e4 e5 *");
        game.main_line.moves[0].comments = {given};
        const std::size_t width = below(random, 3) == 0 ? 79 : below(random, 60);
        const std::string text = to_pgn(game, {.line_width = width}).value();
        CAPTURE(text);
        REQUIRE(text.find("\n%") == std::string::npos);
        REQUIRE(text.find("\n[", text.find("\n\n")) == std::string::npos);
        REQUIRE(game_of(text).main_line.moves[0].comments == std::vector{tidy});
    }
}

TEST_CASE("prose between games makes no game and changes none") {
    constexpr std::array titles{"Round 3",
                                "1. First",
                                "2. Smith - Jones 1-0",
                                "7.",
                                "3. #2",
                                "12. h#2",
                                "* * *",
                                "White to move",
                                "See also s#3 below (page 4).",
                                "* a point",
                                "1-0 was fair",
                                "-----",
                                "2. 12/05/2020",
                                "[Easy]"};
    constexpr std::array with_moves{"e4 is the best move",
                                    "1. e4 openings",
                                    "The game went 12. Nf3 and so on.",
                                    "Spanish: 1. e4 e5 2. Nf3 Nc6 3. Bb5",
                                    "1. e4 e5 2. Nf3 Nc6 3. Bb5 is the Spanish",
                                    "O-O was safer",
                                    "After 1. d4 White won 1-0",
                                    "B12 Caro-Kann",
                                    "1. Cf3 est un bon coup"};
    Random random(41);
    for (int round = 0; round < 200; ++round) {
        std::string text;
        std::vector<PgnGame> games;
        while (games.size() < 4) {
            for (std::size_t count = below(random, 4); count > 0; --count) {
                text += below(random, 2) == 0 ? one_of(random, titles) : one_of(random, with_moves);
                text += below(random, 2) == 0 ? "\n" : "\n\n";
            }
            const PgnGame& game =
                games.emplace_back(PgnGame{.main_line = random_line(random, Position::initial(), 6)});
            const std::string whole = written(game);
            text += whole.substr(below(random, 2) == 0 ? whole.find("\n\n") + 2 : 0);
        }
        CAPTURE(text);
        PgnReader reader(text);
        for (const PgnGame& game : games) {
            REQUIRE(reader.next_game());
            REQUIRE(reader.game().main_line == game.main_line);
            REQUIRE_FALSE(reader.error());
        }
        REQUIRE_FALSE(reader.next_game());
    }
}

TEST_CASE("mangled PGN is cut in the same places however it arrives") {
    Random random(11);
    for (int round = 0; round < 400; ++round) {
        const std::string text = mangled_games(random);
        CAPTURE(text);
        const std::vector<std::string> whole = scanned(text, text.size());
        for (const std::size_t chunk : {std::size_t{1}, 2 + below(random, 40), 200 + below(random, 400)})
            REQUIRE(scanned(text, chunk) == whole);
    }
}

TEST_CASE("games cut from mangled PGN have true lines, and read alike on the fast and the plain path") {
    Random random(13);
    for (int round = 0; round < 800; ++round) {
        const std::string text = mangled_games(random);
        PgnReader reader(text);
        PgnScanner scanner;
        std::string_view unread = text;
        while (const std::optional<PgnText> game = scanner.next(unread, PgnInput::ended)) {
            REQUIRE(game->line == line_of(text, static_cast<std::size_t>(game->text.data() - text.data())));
            if (game->kind == PgnText::Kind::caption) continue;
            REQUIRE(reader.next_game());
            REQUIRE(summary(reader.source()) == summary(*game));
            REQUIRE(to_pgn(reader.game()));
            check_both_paths_agree(*game);
        }
        REQUIRE_FALSE(reader.next_game());
    }
}

TEST_CASE("the fast path takes a word exactly as parse_san does, legal or not") {
    Random random(17);
    constexpr std::array letters{"", "", "N", "B", "R", "Q", "K"};
    for (const Position& position : sample_positions(400, 19)) {
        const Board& board = position.board();
        const std::string tags = fmt::format("[FEN \"{}\"] ", to_fen(position));
        for (const Square from : board.pieces(position.side_to_move())) {
            // Squares that the piece might reach but for a pin, a check or something in its way.
            const Piece piece = *board.piece_at(from);
            const Bitboard near = attacks(piece, from, {}) |
                                  (piece.type == PieceType::pawn ? Bitboard(file_of(from)) : Bitboard());
            const std::vector<Square> targets(near.begin(), near.end());
            const std::array<std::string, 4> origins{
                "", "", {to_char(file_of(from))}, {to_char(rank_of(from))}};
            for (int attempt = 0; attempt < 4; ++attempt) {
                const std::string word =
                    letters[attempt == 0 ? below(random, letters.size()) : index(piece.type) + 1] +
                    one_of(random, origins) + (below(random, 3) == 0 ? "x" : "") +
                    to_string(one_of(random, targets));
                const std::string text = tags + word + " Na1 *";           // or R might be a French king
                if (word.front() >= '0' && word.front() <= '9') continue;  // a move number
                PgnReader reader(text);
                REQUIRE(reader.next_game());
                const std::span<const Move> moves = reader.main_line().moves();
                CAPTURE(text);
                REQUIRE((moves.empty() ? Move::null() : moves.front()) ==
                        parse_san(position, word).value_or(Move::null()));
            }
        }
    }
}

TEST_CASE("the fast path keeps the rights and counters of long games without annotations") {
    Random random(23);
    for (int round = 0; round < 400; ++round) {
        // Rooks and kings with room to castle, and counters that may be about to overflow.
        Setup setup = setup_of(round % 2 == 0 ? "r3k2r/pppp1ppp/8/8/8/8/PPP1PPPP/R3K2R w KQkq"
                                              : "1r2k1r1/pp1p1p2/8/8/8/8/2P1P1PP/1R2K1R1 b GBgb");
        if (round % 5 == 0) setup.halfmove_clock = setup.fullmove_number = 4'294'967'290;
        PgnGame game{.start = *Position::from(setup)};
        Position position = game.start;
        for (std::size_t plies = below(random, 60); plies > 0 && position.has_legal_move(); --plies) {
            game.main_line.moves.push_back({one_of(random, position.legal_moves())});
            position = position.after(game.main_line.moves.back().move);
        }
        const std::string text = written(game);
        PgnReader reader(text);
        REQUIRE(reader.next_game());
        CAPTURE(text);
        REQUIRE(reader.final_position());
        REQUIRE(reader.final_position()->setup() == position.setup());
    }
}

TEST_CASE("a game is given out as soon as the line with its result is complete") {
    PgnScanner scanner;
    std::string_view text = "[Event \"a\"]\n\n1. e4 1-0";
    CHECK_FALSE(scanner.next(text, PgnInput::continues));
    text = "[Event \"a\"]\n\n1. e4 1-0\n";
    CHECK(scanner.next(text, PgnInput::continues)->text == "[Event \"a\"]\n\n1. e4 1-0");
}

TEST_CASE("a long tag that arrives in small pieces ends where it would in one") {
    const std::size_t length = GENERATE(std::size_t{5000}, std::size_t{1'000'000}, max_pgn_game_bytes - 100);
    const std::string first = "[Event \"" + std::string(length, ']') + "\"] *";
    const std::string text = first + "\n[Event \"" + std::string(1000, 'b') + "\"] *";
    const std::vector<std::string> pieces = scanned(text, 64);
    REQUIRE(pieces.size() == 2);
    CHECK((pieces.front() == "0 1 1:1 " + first));
}

TEST_CASE("oversized text is passed over without being kept") {
    const std::string filler(max_pgn_game_bytes + 300'000, 'x');
    const std::string next = "\n\n1. e4 *\n\n[Event \"b\"] *";
    const std::vector<std::string> expected{"1 1 1:1 ", "0 2 5:1 [Event \"b\"] *"};
    CHECK(scanned("[Event \"a\"] 1. d4 {" + filler + "}\n\nd5 *\n\n[Event \"b\"] *", 1U << 20U) == expected);
    CHECK(scanned("[Event \"" + filler + "\"] [Site \"c\"]" + next, 1U << 20U) == expected);
}

TEST_CASE("an unclosed comment costs one game, even with no brace in the next 16 MiB") {
    const std::string game = "\n\n[Event \"" + std::string(max_pgn_game_bytes / 2, 'x') + "\"] *";
    const std::vector<std::string> pieces = scanned("1. e4 {oops" + game + game + game, 1U << 20U);
    REQUIRE(pieces.size() == 4);
    CHECK(pieces.front() == "0 1 1:1 1. e4 {oops\n\n");
}
