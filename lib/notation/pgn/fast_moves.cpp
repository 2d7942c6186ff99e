// The length and form of a move's text are unpredictable, so it is parsed with bit masks and lookup tables.
// The branches that remain only leave the fast path.
#include "notation/pgn/fast_moves.hpp"

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/syntax.hpp"
#include "rules/branchless.hpp"
#include "rules/kernels/kernels.hpp"
#include "rules/movegen/bare_game.hpp"

#include <array>
#include <bit>
#include <utility>

namespace matecore::detail {
namespace {

// The words in a window of text, up to the first thing that is not a word, white space or a move number.
// Bit n stands for byte n.
struct Words {
    std::uint64_t starts;
    std::uint64_t ends;     // the space after each word
    unsigned plain_length;  // the bytes before the first that needs a closer look

    [[nodiscard]] MATECORE_INLINE unsigned first_start() const noexcept {
        return static_cast<unsigned>(std::countr_zero(starts));
    }
    [[nodiscard]] MATECORE_INLINE unsigned first_end() const noexcept {
        return static_cast<unsigned>(std::countr_zero(ends));
    }
    MATECORE_INLINE void drop_first() noexcept {
        starts &= starts - 1;
        ends &= ends - 1;
    }
};

template <std::size_t Bytes>
MATECORE_INLINE Words find_words(const char* bytes, std::size_t plies) noexcept {
    const auto where = [bytes](auto test) MATECORE_INLINE_LAMBDA { return matches<Bytes>(bytes, test); };
    const std::uint64_t spaces =
        where([](auto byte, auto) { return byte == ' ' || byte == '\n' || byte == '\r'; });
    const std::uint64_t letters = where([](auto byte, auto) { return byte > '@' && byte < '{'; });
    const std::uint64_t digits = where([](auto byte, auto) { return byte > '/' && byte < ':'; });
    const std::uint64_t dots = where([](auto byte, auto) { return byte == '.'; });
    // Zeros may be castling or a null move, and a late number 1 may be the start of another game.
    std::uint64_t zeros_or_one = where(
        [](auto byte, auto next) { return byte == '0' || (byte == '1' && (next < '0' || next > '9')); });

    // Adding a word's first bit carries through the word, into the space after it.
    const std::uint64_t starts = letters & ((spaces | dots) << 1U | 1U);
    const std::uint64_t carried = ~spaces + starts;
    const std::uint64_t outside_words = carried & ~spaces;
    if (plies < 2) zeros_or_one &= ~((starts ^ (starts - 1)) & dots >> 1U);
    const std::uint64_t unusual = outside_words & (~(digits | dots) | (zeros_or_one & ~(digits << 1U)));
    return {starts, carried & spaces & (unusual ^ (unusual - 1)),
            static_cast<unsigned>(std::countr_zero(unusual))};
}

// What a byte can mean in a move. The sets are empty where it cannot.
struct ByteMeanings {
    std::array<Bitboard, 256> file{}, rank{}, origin{};
    std::array<Bitboard, 256> first{};   // where the piece may stand if its word starts with this byte
    std::array<PieceType, 256> piece{};  // a pawn for all but the five letters
    std::array<std::uint8_t, 256> is_check_mark{};
};

constexpr ByteMeanings meanings = [] {
    ByteMeanings table;
    const auto slot = [](char byte) { return static_cast<unsigned char>(byte); };
    for (const Square square : all_squares) {
        const File file = file_of(square);
        const Rank rank = rank_of(square);
        table.origin[slot(to_char(file))] = table.file[slot(to_char(file))] = Bitboard(file);
        table.origin[slot(to_char(rank))] = table.rank[slot(to_char(rank))] = Bitboard(rank);
    }
    for (const PieceType type : all_piece_types) table.piece[slot(to_char(type))] = type;
    table.first = table.file;
    for (const char letter : {'N', 'B', 'R', 'Q', 'K'}) table.first[slot(letter)] = all_squares;
    table.is_check_mark['+'] = table.is_check_mark['#'] = 1;
    return table;
}();

// Reads a word of the form e4, exd5, Nf3, Nxf3, Nbd2 or R1xa3.
MATECORE_INLINE MoveClue read_plain_word(const char* word, std::size_t length) noexcept {
    const auto byte = [word](std::size_t index) { return static_cast<unsigned char>(word[index]); };
    length -= meanings.is_check_mark[byte(length - 1)];
    if (length < 2) return {};
    const PieceType type = meanings.piece[byte(0)];
    const auto letters = static_cast<std::size_t>(type != PieceType::pawn);
    const auto captures =
        static_cast<std::size_t>(byte(length - 2 - static_cast<std::size_t>(length > 2)) == 'x');
    const std::size_t origin_length = length - 2 - letters - captures;
    // A pawn's file with no x after it may be a bishop in lower case, as in bb5.
    if (origin_length > (letters | captures)) return {};
    const Bitboard origins = only_if(origin_length == 0, all_squares) | meanings.origin[byte(letters)];
    return {type, captures, origins & meanings.first[byte(0)],
            meanings.file[byte(length - 2)] & meanings.rank[byte(length - 1)]};
}

// Returns the offset after the comment that opens at `open`, or 0 if it is unclosed or has braces within.
MATECORE_INLINE std::size_t pass_comment(std::string_view text, std::size_t open, PlainMoves& read) {
    const auto is_brace_or_untidy = [](auto byte, auto next) {
        return is_brace(byte) || byte < ' ' || (byte == ' ' && next == ' ');
    };
    const std::size_t first_stop = find_first<32>(text, open + 1, is_brace_or_untidy);
    std::size_t close = first_stop;
    if (byte_at(text, close) != '}') [[unlikely]] {
        close = find_first(text, close, [](auto byte, auto) { return is_brace(byte); });
        if (byte_at(text, close) != '}') return 0;
    }
    if (read.keeps_comments) {
        const std::size_t start = open + 1 + static_cast<std::size_t>(text[open + 1] == ' ');
        const std::size_t end = close - static_cast<std::size_t>(close > start && text[close - 1] == ' ');
        const RawComment comment{{text.data() + start, end - start}, read.moves.size(), close == first_stop};
        read.comments.push_back(comment);  // g++ does not always inline the overload for a temporary
    }
    return close + 1;
}

// The words from an offset up to the first thing that needs a closer look, or as many as fit. Segment,
// parsing and playing them in three loops saves a mispredicted branch for each window, and register spills.
struct WordList {
    static constexpr std::size_t max_windows = 16;
    static constexpr std::size_t capacity = 32 * max_windows;

    std::array<std::uint16_t, capacity> starts, ends;  // from that offset
    // The fields of each word's MoveClue, as plain integers so that the arrays are not zeroed.
    std::array<std::uint64_t, capacity> origins, targets;
    std::array<PieceType, capacity> types;
    std::array<std::uint8_t, capacity> captures;
    std::size_t count = 0;
    std::size_t length = 0;  // of the text that they cover, which reaches a comment if one comes next
};

MATECORE_INLINE void list_words(std::string_view text, std::size_t plies, std::size_t windows,
                                std::size_t enough_words, WordList& list) noexcept {
    std::size_t count = 0;
    std::size_t offset = 0;
    for (std::size_t window = 0; window < windows && count < enough_words; ++window) {
        PaddedTail<64> tail;
        const char* const bytes = tail.readable({text.data() + offset, text.size() - offset});
        Words words = find_words<64>(bytes, plies + count);
        const auto done = static_cast<unsigned>(std::bit_width(words.ends >> 1U));
        const auto found = static_cast<std::size_t>(std::popcount(words.ends));
        // A window seldom has more words than this, and writing too many costs less than a branch for each.
        constexpr std::size_t usual = 12;
        const auto add = [&](std::size_t word) MATECORE_INLINE_LAMBDA {
            list.starts[count + word] = static_cast<std::uint16_t>(offset + words.first_start());
            list.ends[count + word] = static_cast<std::uint16_t>(offset + words.first_end());
            words.drop_first();
        };
        for (std::size_t word = 0; word < usual; ++word) add(word);
        for (std::size_t word = usual; word < found; ++word) add(word);
        count += found;
        const bool at_comment = words.plain_length < 64 && bytes[words.plain_length] == '{';
        offset += at_comment ? words.plain_length : done;
        // Go on if only the last byte is unusual: it may be a move number that the window has cut.
        if (at_comment || done == 0 || words.plain_length < 63) break;
    }
    for (std::size_t word = 0; word < count; ++word) {
        const std::size_t start = list.starts[word];
        const MoveClue clue = read_plain_word(text.data() + start, list.ends[word] - start);
        list.origins[word] = clue.origins.bits();
        list.targets[word] = clue.target.bits();
        list.types[word] = clue.type;
        list.captures[word] = static_cast<std::uint8_t>(clue.captures);
    }
    list.count = count;
    list.length = offset;
}

// Plays the listed words from number `word` on, and returns the number of the first that was not played.
MATECORE_INLINE std::size_t play_listed_words(const WordList& list, std::size_t word, BareGame& game) {
    while (word < list.count && game.play({list.types[word], list.captures[word],
                                           Bitboard(list.origins[word]), Bitboard(list.targets[word])}))
        ++word;
    return word;
}

// Plays from a comment on, for as long as the next comment is within 16 bytes, as when every move has a
// clock. Returns the offset of the first thing that was not played.
MATECORE_INLINE std::size_t play_commented_words(std::string_view text, std::size_t offset, BareGame& game,
                                                 PlainMoves& read) {
    while (const std::size_t end = pass_comment(text, offset, read)) {
        PaddedTail<16> tail;
        const char* const bytes = tail.readable({text.data() + end, text.size() - end});
        Words words = find_words<16>(bytes, read.earlier_plies + game.plies());
        if (words.plain_length >= 16 || bytes[words.plain_length] != '{') return end;
        for (; words.ends != 0; words.drop_first()) {
            const unsigned start = words.first_start();
            if (!game.play(read_plain_word(bytes + start, words.first_end() - start))) return end + start;
        }
        offset = end + words.plain_length;
        if (read.has_enough()) break;
    }
    return offset;
}

// Calls play(game) on the best kernel, and brings the position up to date.
template <class Play>
std::size_t replay(Position& position, std::vector<Move>& moves, Play play) {
    return with_avx2([&](auto) MATECORE_INLINE_LAMBDA {
        const std::size_t first_move = moves.size();
        BareGame game(position, moves);
        const std::size_t end = play(game);
        position = game.reached(position, first_move);
        return end;
    });
}

// Plays the word if it is O-O or O-O-O.
bool play_castling_word(std::string_view word, Position& position, std::vector<Move>& moves) {
    if (word != "O-O" && word != "O-O-O") return false;
    const Color us = position.side_to_move();
    const std::optional<Square> rook =
        position.castling_rook(us, word == "O-O" ? CastlingSide::kingside : CastlingSide::queenside);
    if (!rook) return false;
    const Move move = Move::castling(position.king(us), *rook);
    if (!position.is_legal(move)) return false;
    position = position.after(move);
    moves.push_back(move);
    return true;
}

// Plays moves up to a comment, and returns the length of the text that was played.
std::size_t play_bare_words(std::string_view text, Position& position, PlainMoves& read) {
    const std::size_t windows = std::exchange(read.stops_often, false) ? 1 : WordList::max_windows;
    WordList list;
    with_avx2([&](auto) MATECORE_INLINE_LAMBDA {
        list_words(text, read.earlier_plies + read.moves.size(), windows,
                   read.enough_moves - read.moves.size(), list);
    });
    for (std::size_t word = 0; word < list.count; ++word) {
        word = replay(position, read.moves, [&](BareGame& game) MATECORE_INLINE_LAMBDA {
            return play_listed_words(list, word, game);
        });
        if (word == list.count) break;
        const std::size_t start = list.starts[word];
        if (play_castling_word(text.substr(start, list.ends[word] - start), position, read.moves)) continue;
        read.stops_often = word < 8;
        return start;
    }
    return list.length;
}

}  // namespace

std::size_t play_plain_moves(std::string_view text, std::size_t offset, Position& position,
                             PlainMoves& read) {
    for (;;) {
        const std::size_t stop = offset + play_bare_words(text.substr(offset), position, read);
        if (byte_at(text, stop) != '{' || read.has_enough()) return stop;
        offset = replay(position, read.moves, [&](BareGame& game) MATECORE_INLINE_LAMBDA {
            return play_commented_words(text, stop, game, read);
        });
        if (offset == stop || read.has_enough()) return offset;
    }
}

}  // namespace matecore::detail
