#include <matecore/puzzle/formats.hpp>

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/key.hpp>

#include "puzzle/details.hpp"
#include "report/wording.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matecore {
namespace {

// Lichess's last theme for a length stands for all longer mates too.
std::string length_theme(std::size_t length) {
    return fmt::format("mateIn{}", std::min<std::size_t>(length, 5));
}

// The same puzzle from the same game always gets the same id. It holds no digit, since a spreadsheet would
// read `1e5` as a number.
std::string puzzle_id(const Puzzle& puzzle) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::uint64_t fnv_prime = 0x100000001b3;
    std::uint64_t hash = polyglot_key(puzzle.position);
    for (const char byte : to_fen(*puzzle.previous) + puzzle.source + puzzle.link)
        hash = (hash ^ static_cast<unsigned char>(byte)) * fnv_prime;
    std::string id;
    for (; id.size() < 8; hash /= letters.size()) id += letters[hash % letters.size()];
    return id;
}

std::string themes_cell(const PuzzleSolution& solution) {
    constexpr std::array<std::string_view, 4> durations{"oneMove", "short", "long", "veryLong"};
    const std::size_t length = (solution.line.size() + 1) / 2;
    const std::string mate_in = length_theme(length);
    std::vector<std::string_view> themes{"mate", mate_in, durations[std::min(length, durations.size()) - 1]};
    for (const MatePattern pattern : solution.patterns) themes.push_back(theme_name(pattern));
    std::sort(themes.begin(), themes.end());
    return fmt::format("{}", fmt::join(themes, " "));
}

// "King's Gambit: Falkbeer" becomes `Kings_Gambit_Falkbeer`, which leaves nothing for a spreadsheet to run.
std::string opening_cell(const std::vector<PgnTag>& tags) {
    constexpr std::size_t max_bytes = 200;
    const auto opening = std::find_if(tags.begin(), tags.end(), [](const PgnTag& tag) {
        return detail::equals_ignoring_case(tag.name, "opening");
    });
    if (opening == tags.end()) return {};
    std::string cell;
    for (const char byte : std::string_view(opening->value).substr(0, max_bytes)) {
        if (detail::is_letter(byte) || detail::is_digit(byte)) cell += byte;
        if (cell.empty() || cell.back() == '_') continue;
        if (byte == ' ' || byte == '-') cell += byte == ' ' ? '_' : byte;
    }
    return cell;
}

std::string_view word_at(std::string_view text, std::size_t index) {
    for (; index > 0; --index) detail::take_word(text);
    return detail::take_word(text);
}

// The fault of the move at check.ply in words.
std::string describe_fault(const Position& start, std::span<const Move> line, std::string_view moves,
                           const SolutionCheck& check) {
    using enum LineVerdict;
    if (line.empty()) return "there is no move";
    Position position = start;
    for (const Move move : line.first(check.ply)) position = position.after(move);
    const std::size_t number = 1 + (check.ply + (start.side_to_move() == Color::black ? 1 : 0)) / 2;
    if (check.verdict == illegal_move) {
        return fmt::format("{}'s move {}, {}, is not legal", detail::side_name(position.side_to_move()),
                           number, in_quotes(word_at(moves, check.ply)));
    }

    const std::string move = detail::numbered_move(position, line[check.ply], number);
    const std::size_t length = (line.size() - check.ply + 1) / 2;
    MoveList others = check.found.keys;
    erase_if(others, [&](Move key) { return check.verdict != too_long && key == line[check.ply]; });
    const std::string keys = detail::san_alternatives(position, others);
    switch (check.verdict) {
    case not_mate:
        return position.after(line.back()).is_checkmate() ? move + " mates the solver"
                                                          : "the last move, " + move + ", is not mate";
    case wrong: return fmt::format("neither {} nor any other move forces mate in {}", move, length);
    case too_long:
        return fmt::format("the line takes {} moves from {}, but {} mates in {}", length, move, keys,
                           check.found.length);
    case wrong_key: return fmt::format("{} does not force mate in {}, but {} does", move, length, keys);
    case several_keys:
    case dual: return fmt::format("{} mates as quickly as {}", keys, move);
    default: return "the search was stopped at " + move;
    }
}

}  // namespace

Result<std::string> lichess_csv_row(const Puzzle& puzzle) {
    const std::optional<Move> last_move = detail::last_move_of(puzzle);
    if (!last_move) {
        return Error(ErrorCode::invalid_argument,
                     "the opponent's last move, with which a Lichess puzzle starts, is not known");
    }
    if (puzzle.solution.sound != true || puzzle.solution.line.empty()) {
        return Error(ErrorCode::invalid_argument,
                     puzzle.solution.sound == false
                         ? "it is not sound: a move before the last is not the only quickest"
                         : "it is not known to be sound");
    }
    std::string moves = to_uci(*puzzle.previous, *last_move);
    Position position = puzzle.position;
    for (const Move move : puzzle.solution.line) {
        moves += ' ' + to_uci(position, move);
        position = position.after(move);
    }
    return fmt::format("{},{},{},,,,,{},{},{}\n", puzzle_id(puzzle), to_fen(*puzzle.previous), moves,
                       themes_cell(puzzle.solution), detail::web_address(puzzle.link),
                       opening_cell(puzzle.tags));
}

std::string theme_names(std::span<const MatePattern> patterns) {
    std::string names;
    for (const MatePattern pattern : patterns)
        names.append(names.empty() ? "" : " ").append(theme_name(pattern));
    return names;
}

std::vector<Move> read_solution(const Position& position, std::string_view moves) {
    std::vector<Move> line;
    Position reached = position;
    for (std::string_view word; !(word = detail::take_word(moves)).empty();) {
        line.push_back(parse_uci(reached, word).value_or(Move::null()));
        if (line.back().is_null()) break;
        reached = reached.after(line.back());
    }
    return line;
}

PuzzleCheck check_lichess_puzzle(const Position& position, std::string_view moves, std::string_view themes,
                                 const MateOptions& options) {
    const std::vector<Move> line = read_solution(position, moves);
    PuzzleCheck check{check_solution(position, line, options), {}};
    if (check.verdict != LineVerdict::sound) {
        check.reason = describe_fault(position, line, moves, check);
        return check;
    }
    const std::string fitting = length_theme((line.size() + 1) / 2);
    for (std::string_view theme; !(theme = detail::take_word(themes)).empty();) {
        if (!theme.starts_with("mateIn") || theme == fitting) continue;
        check.verdict = LineVerdict::wrong_theme;
        check.reason = fmt::format("the theme is {}, expected {}", in_quotes(theme), fitting);
        break;
    }
    return check;
}

}  // namespace matecore
