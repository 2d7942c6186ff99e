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

namespace matecore::detail {
namespace {

// The words of a window of text, as far as only white space and move numbers lie between them. Bit n is byte
// n.
struct Words {
    std::uint64_t starts;
    std::uint64_t ends;     // the space after each word
    unsigned plain_length;  // the bytes before the first that needs a closer look
};

template <std::size_t Bytes>
MATECORE_INLINE Words find_words(const char* bytes, std::size_t plies) noexcept {
    const auto where = [bytes](auto test) MATECORE_INLINE_LAMBDA { return matches<Bytes>(bytes, test); };
    const std::uint64_t spaces =
        where([](auto byte, auto) { return byte == ' ' || byte == '\n' || byte == '\r'; });
    const std::uint64_t letters = where([](auto byte, auto) { return byte > '@' && byte < '{'; });
    const std::uint64_t digits = where([](auto byte, auto) { return byte > '/' && byte < ':'; });
    const std::uint64_t dots = where([](auto byte, auto) { return byte == '.'; });
    const std::uint64_t zeros = where([](auto byte, auto) { return byte == '0'; });
    const std::uint64_t ones = where([](auto byte, auto) { return byte == '1'; });

    // Adding a word's first bit carries through the word, into the space after it.
    const std::uint64_t starts = letters & ((spaces | dots) << 1U | 1U);
    const std::uint64_t carried = ~spaces + starts;
    const std::uint64_t outside_words = carried & ~spaces;
    // Zeros may be castling or a null move, and a late number 1 may be the start of another game.
    std::uint64_t lone_ones = ones & ~(digits >> 1U);
    if (plies < 2) lone_ones &= ~(starts ^ (starts - 1));
    const std::uint64_t odd = outside_words & (~(digits | dots) | ((zeros | lone_ones) & ~(digits << 1U)));
    return {starts, carried & spaces & (odd ^ (odd - 1)), static_cast<unsigned>(std::countr_zero(odd))};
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
    const auto crosses =
        static_cast<std::size_t>(byte(length - 2 - static_cast<std::size_t>(length > 2)) == 'x');
    const std::size_t origin_length = length - 2 - letters - crosses;
    // A pawn's file with no x after it may be a bishop in lower case, as in bb5.
    if (origin_length > (letters | crosses)) return {};
    const Bitboard origins = only_if(origin_length == 0, all_squares) | meanings.origin[byte(letters)];
    return {type, crosses, origins & meanings.first[byte(0)],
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
        read.comments.push_back({{text.data() + start, end - start}, read.moves.size(), close == first_stop});
    }
    return close + 1;
}

// Returns the offset of the first thing that was not played.
MATECORE_INLINE std::size_t play_words(std::string_view text, std::size_t offset, BareGame& game,
                                       PlainMoves& read) {
    // After a comment, a narrow window is enough for one move and the start of its own comment.
    for (bool after_comment = false;;) {
        PaddedTail<64> tail;
        const char* const bytes = tail.readable({text.data() + offset, text.size() - offset});
        const std::size_t plies = read.earlier_plies + game.plies();
        Words words = after_comment ? find_words<16>(bytes, plies) : find_words<64>(bytes, plies);
        const auto done = static_cast<unsigned>(std::bit_width(words.ends >> 1U));
        for (; words.ends != 0; words.starts &= words.starts - 1, words.ends &= words.ends - 1) {
            const auto start = static_cast<unsigned>(std::countr_zero(words.starts));
            const auto end = static_cast<unsigned>(std::countr_zero(words.ends));
            if (!game.play(read_plain_word(bytes + start, end - start))) return offset + start;
        }
        if (words.plain_length < 64 && bytes[words.plain_length] == '{') {
            if (const std::size_t end = pass_comment(text, offset + words.plain_length, read)) {
                offset = end;
                after_comment = true;
                continue;
            }
        }
        offset += done;
        // A number that the end of the window cuts short is worth another look.
        if (!after_comment && (done == 0 || words.plain_length < 63)) return offset;
        after_comment = false;
    }
}

// Plays O-O or O-O-O if that is the next word, and returns its length.
std::size_t play_castling_word(std::string_view rest, Position& position, std::vector<Move>& moves) {
    const std::size_t length = rest.starts_with("O-O-O") ? 5 : 3;
    const Bitboard rooks = position.castling_rooks() & position.board().pieces(position.side_to_move());
    if (!rest.starts_with("O-O") || rooks.empty() || blank_length(rest, length) == 0) return 0;
    const Square king = position.king(position.side_to_move());
    const Move move = Move::castling(king, length == 3 ? rooks.last() : rooks.first());
    if ((move.to() > king) != (length == 3) || !position.is_legal(move)) return 0;
    position = position.after(move);
    moves.push_back(move);
    return length;
}

}  // namespace

std::size_t play_plain_moves(std::string_view text, std::size_t offset, Position& position,
                             PlainMoves& read) {
    for (;;) {
        offset = with_kernel([&](auto) MATECORE_INLINE_LAMBDA {
            const std::size_t first_move = read.moves.size();
            BareGame game(position, read.moves);
            const std::size_t end = play_words(text, offset, game, read);
            position = game.reached(position, first_move);
            return end;
        });
        const std::size_t length = play_castling_word(text.substr(offset), position, read.moves);
        if (length == 0) return offset;
        offset += length;
    }
}

}  // namespace matecore::detail
