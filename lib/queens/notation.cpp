// Reads and writes boards of queens as FEN, and writes lists of pairs.
#include <matecore/queens/notation.hpp>

#include <matecore/core/piece.hpp>

#include "queens/board.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

namespace matecore {
namespace {

constexpr std::string_view quotes = "\"'";

// Where the first field lies in a line.
struct Field {
    std::size_t start;
    std::size_t end;
};

Field first_field(std::string_view line) {
    std::size_t start = detail::leading_space(line);
    if (start < line.size() && quotes.find(line[start]) != std::string_view::npos)
        start += 1 + detail::leading_space(line.substr(start + 1));
    return {start, start + detail::first_word(line.substr(start), ";,\"'").size()};
}

// Adds the queens of the rank that runs from `start` to the end of the text.
std::optional<Error> read_rank(std::string_view text, std::size_t start, int row, int size,
                               std::vector<Queen>& queens) {
    const int rank = size + 1 - row;
    std::int64_t squares = 0;
    for (std::size_t next = start; next < text.size();) {
        const char character = text[next];
        if (character == 'Q' || character == 'q') {
            if (++squares <= size) queens.push_back({row, static_cast<int>(squares)});
            ++next;
            continue;
        }
        int empty = 0;
        const char* const digits = text.data() + next;
        const auto [end, status] =
            std::from_chars(digits, size < 10 ? digits + 1 : text.data() + text.size(), empty);
        if (status != std::errc() || character < '1') {
            const std::string found =
                in_quotes(text.substr(next, detail::first_character(text.substr(next)).bytes));
            return Error(ErrorCode::malformed,
                         fmt::format("rank {} has {}{}, expected only queens and the numbers 1 to {}", rank,
                                     parse_piece(character) ? "the piece " : "", found, size),
                         next);
        }
        squares += empty;
        next += static_cast<std::size_t>(end - digits);
    }
    if (squares == size) return std::nullopt;
    return Error(ErrorCode::malformed,
                 fmt::format("rank {} has {}, expected {}", rank,
                             counted(static_cast<std::uint64_t>(squares), "square"), size),
                 start);
}

// What a character adds to an 8 by 8 board. The tally counts squares in its low half and slashes in its high
// half, and is 0 for a character that does not belong.
struct Step {
    std::uint64_t tally = 0;
    std::uint64_t shift = 0;  // as a factor
    std::uint64_t queen = 0;
    std::uint64_t slash = 0;
};

constexpr std::uint64_t one_slash = std::uint64_t{1} << 32U;

constexpr std::array<Step, 256> steps = [] {
    std::array<Step, 256> table{};
    for (std::size_t empty = 1; empty <= 8; ++empty)
        table[std::size_t{'0'} + empty] = {empty, 1U << empty, 0, 0};
    table['Q'] = table['q'] = {1, 2, 1, 0};
    table['/'] = {one_slash, 1, 0, 1};
    return table;
}();

// The usual line, read without a branch on its content, by shifting each square in from the right. Anything
// else is left to parse_queens_fen().
std::optional<Bitboard> read_plain_board(std::string_view line) {
    std::uint64_t tally = 0;
    std::uint64_t queens = 0;
    std::uint64_t before_slashes = 0;
    for (const char character : line) {
        const Step& step = steps[static_cast<unsigned char>(character)];
        if (step.tally == 0) {
            if (character == ' ') break;
            return std::nullopt;
        }
        tally += step.tally;
        queens = queens * step.shift | step.queen;
        before_slashes = before_slashes * step.shift | step.slash;
    }
    if (tally != 64 + 7 * one_slash || before_slashes != Bitboard(File::a).bits() << 8U) return std::nullopt;
    return Bitboard(queens).flipped_files();
}

}  // namespace

bool detail::starts_with_queens_fen(std::string_view text) {
    const std::string_view field = first_word(text, ";,");
    const auto slashes = std::count(field.begin(), field.end(), '/');
    const auto squares = std::count_if(field.begin(), field.end(),
                                       [](char byte) { return is_digit(byte) || parse_piece(byte); });
    if (slashes >= 3) return 4 * squares >= 3 * (std::ssize(field) - slashes) && squares > 0;
    // A date has two slashes too, so a board this small must show a queen.
    return field.find_first_not_of("123Qq/") == std::string_view::npos &&
           field.find_first_of("Qq") != std::string_view::npos && (slashes > 0 || text.starts_with("Q w"));
}

Result<std::vector<Queen>> parse_queens_fen(std::string_view line, int size) {
    if (std::optional<Error> error = detail::check_board_size(size, max_queens)) return *error;
    auto [start, end] = first_field(line);
    const std::string_view field = line.substr(start, end - start);
    const auto ranks = std::count(field.begin(), field.end(), '/') + 1;
    if (ranks != size) {
        return Error(ErrorCode::malformed,
                     fmt::format("the placement {} has {}, expected {}", in_quotes(field),
                                 counted(static_cast<std::uint64_t>(ranks), "rank"), size),
                     start);
    }
    std::vector<Queen> queens;
    queens.reserve(static_cast<std::size_t>(size));
    for (int row = 1; row <= size; ++row) {
        const std::size_t rank_end = std::min(line.find('/', start), end);
        if (std::optional<Error> problem = read_rank(line.substr(0, rank_end), start, row, size, queens))
            return *problem;
        start = rank_end + 1;
    }
    return queens;
}

Result<bool> is_queens_solution_fen(std::string_view line, int size) {
    if (size == 8) {
        if (const std::optional<Bitboard> board = read_plain_board(line))
            return is_eight_queens_solution(*board);
    }
    const Result<std::vector<Queen>> queens = parse_queens_fen(line, size);
    if (!queens) return queens.error();
    return std::ssize(*queens) == size && !first_conflict(*queens, size);
}

void append_queens_fen(std::string& text, std::span<const Queen> queens) {
    const auto append_empty = [&](int squares) {
        if (squares > 0) text += fmt::format_int(squares).c_str();
    };
    for (const Queen queen : queens) {
        if (queen.row > 1) text += '/';
        append_empty(queen.column - 1);
        text += 'Q';
        append_empty(static_cast<int>(queens.size()) - queen.column);
    }
    text += " w - - 0 1";
}

void append_pairs(std::string& text, std::span<const Queen> queens, PairFormat format, CountFrom from) {
    const auto append = [&](int number) {
        const fmt::format_int digits(written_number(number, from));
        text.append(digits.data(), digits.size());
    };
    for (const Queen& queen : queens) {
        if (&queen != queens.data()) text += ' ';
        if (format == PairFormat::columns) {
            append(queen.column);
            continue;
        }
        text += '(';
        append(queen.row);
        text += ',';
        append(queen.column);
        text += ')';
    }
}

}  // namespace matecore
