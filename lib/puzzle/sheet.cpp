#include <matecore/puzzle/formats.hpp>

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/move_text.hpp>

#include "puzzle/details.hpp"
#include "puzzle/sheet_solution.hpp"
#include "puzzle/sheet_style.hpp"
#include "report/svg_board.hpp"
#include "report/wording.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <istream>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::escape_markup;
using detail::side_name;

constexpr std::size_t puzzles_per_page = 6;
constexpr std::size_t max_characters = 120;
// No more fit beside a printed board.
constexpr int max_answer_lines = 7;

// is_puzzle_sheet() knows a sheet by these, so changing them would disown the sheets that users have.
constexpr std::string_view sheet_start = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>)";
constexpr std::string_view sheet_body_start = R"(</style>
</head>
<body>
<svg class="shapes" aria-hidden="true">)";
constexpr std::string_view sheet_end = "</body>\n</html>\n";

// PGN writes `?` for an unknown tag, and `-` for one that does not apply.
std::string known(std::string_view text) {
    const bool unknown = text.find_first_not_of("?- ") == std::string_view::npos;
    return unknown ? "" : detail::shortened(text, max_characters);
}

std::string known_date(std::string_view date) {
    const std::string_view part = date.substr(0, date.find('?'));
    return known(part.ends_with('.') ? part.substr(0, part.size() - 1) : part);
}

// A right-to-left name would otherwise change places with its neighbours.
std::string isolated(std::string_view text) {
    return text.empty() ? "" : "<bdi>" + escape_markup(text) + "</bdi>";
}

// A paragraph of the parts that are not empty, or nothing.
std::string paragraph(std::string_view css_class, std::initializer_list<std::string> parts) {
    std::string line;
    for (const std::string& part : parts) {
        if (!part.empty()) line += (line.empty() ? "" : " · ") + part;
    }
    return line.empty() ? "" : fmt::format("<p class=\"{}\">{}</p>", css_class, line);
}

std::string players(const Puzzle& puzzle) {
    if (puzzle.white.empty() && puzzle.black.empty()) return {};
    return fmt::format("{} – {}", isolated(puzzle.white.empty() ? "?" : puzzle.white),
                       isolated(puzzle.black.empty() ? "?" : puzzle.black));
}

// A bare position is at move 1 only because nobody counted.
std::string move_number(const Puzzle& puzzle) {
    const std::uint32_t number = puzzle.position.fullmove_number();
    if (const std::optional<Move> last = detail::last_move_of(puzzle))
        return fmt::format("Move {}, after {}", number, to_san(*puzzle.previous, *last));
    return number > 1 || puzzle.played ? fmt::format("Move {}", number) : "";
}

// The address is its own label, so that it can be read on paper and hides nothing on a screen.
std::string game_link(std::string_view address) {
    if (address.empty()) return {};
    return fmt::format(R"(<a href="{}" rel="noreferrer">{}</a>)", escape_markup(address),
                       escape_markup(known(address.substr(address.find("://") + 3))));
}

// The double push that can be captured en passant.
std::optional<Arrow> last_push(const Position& position) {
    const std::optional<Square> passed = position.legal_en_passant_square();
    if (!passed) return std::nullopt;
    const Direction ahead = forward(position.side_to_move());
    return Arrow{*passed + ahead, *passed - ahead};
}

bool can_castle(const Position& position) {
    return !position
                .legal_moves(position.king(position.side_to_move()),
                             position.castling_rooks() & position.board().pieces(position.side_to_move()))
                .empty();
}

// What a solver needs to know and a diagram cannot show. It is given whether or not the solution uses it.
std::string hidden_rights(const Position& position) {
    const std::optional<Arrow> push = last_push(position);
    return paragraph("rights",
                     {position.variant() == Variant::chess960 ? "Chess960" : "",
                      push ? fmt::format("Last move: {}–{}", to_string(push->from), to_string(push->to)) : "",
                      can_castle(position) ? "Castling is allowed" : ""});
}

// The solution of a puzzle that came without one.
PuzzleSolution mate_in_one(const Position& position) {
    const MoveList mates = mates_ignoring_en_passant(position);
    if (mates.empty()) return {.length = 1};
    const Move first = *std::min_element(mates.begin(), mates.end());
    return {.length = 1,
            .keys = {mates.begin(), mates.end()},
            .line = {first},
            .patterns = mate_patterns(position.after(first))};
}

// The style sheet hides the arrows until the solution is opened.
std::string picture(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    Diagram diagram(position.setup(), position.side_to_move());
    for (const Move key : puzzle.solution.keys) diagram.arrows.push_back(arrow_of(key));
    if (const std::optional<Arrow> push = last_push(position))
        diagram.marked = Bitboard(push->from) | push->to;
    return fmt::format("<svg viewBox=\"0 0 {0} {0}\" role=\"img\" aria-label=\"{1}\">{2}</svg>",
                       detail::svg_board_size, detail::piece_list(position.board()),
                       detail::svg_board(diagram));
}

// Only in print: a line for each of the solver's moves.
std::string answer_lines(int length) {
    std::string html = "<div class=\"answer\">";
    for (int number = 1; number <= std::min(length, max_answer_lines); ++number) {
        const bool takes_the_rest = number == max_answer_lines && length > number;
        html += fmt::format("<div>{}{}.</div>", number, takes_the_rest ? fmt::format("–{}", length) : "");
    }
    return html + "</div>";
}

std::string article(const Puzzle& puzzle, std::size_t number) {
    const Position& position = puzzle.position;
    const std::string about =
        hidden_rights(position) + paragraph("players", {players(puzzle)}) +
        paragraph("origin", {move_number(puzzle), isolated(puzzle.event), isolated(puzzle.date)}) +
        paragraph("origin", {isolated(puzzle.source), game_link(puzzle.link)});
    return fmt::format("<article id=\"puzzle-{0}\"><h2>{0}. {1} to move <span>Mate in {2}</span></h2>\n{3}\n"
                       "{4}<div class=\"about\">{5}</div>\n"
                       "<details><summary>Solution</summary><p>{6}</p></details></article>\n",
                       number, side_name(position.side_to_move()), puzzle.solution.length, picture(puzzle),
                       answer_lines(puzzle.solution.length), about, detail::solution_html(puzzle));
}

std::string pages(const std::vector<Puzzle>& puzzles) {
    std::string html;
    for (std::size_t first = 0; first < puzzles.size(); first += puzzles_per_page) {
        html += "<div class=\"page\">\n";
        for (std::size_t index = first; index < std::min(puzzles.size(), first + puzzles_per_page); ++index) {
            html += article(puzzles[index], index + 1);
        }
        html += "</div>\n";
    }
    return html;
}

std::string solutions(const std::vector<Puzzle>& puzzles) {
    if (puzzles.empty()) return {};
    std::string html = "<section class=\"solutions\"><h2>Solutions</h2><ol>\n";
    for (const Puzzle& puzzle : puzzles) html += "<li>" + detail::solution_html(puzzle) + "</li>\n";
    return html + "</ol></section>\n";
}

bool all_mate_in(const std::vector<Puzzle>& puzzles, int length) {
    return std::all_of(puzzles.begin(), puzzles.end(),
                       [length](const Puzzle& puzzle) { return puzzle.solution.length == length; });
}

std::string_view default_title(const std::vector<Puzzle>& puzzles) {
    constexpr std::array<std::string_view, 5> titles{"Mate in one", "Mate in two", "Mate in three",
                                                     "Mate in four", "Mate in five"};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        if (all_mate_in(puzzles, static_cast<int>(index) + 1)) return titles[index];
    }
    return "Forced mates";
}

std::string introduction(const std::vector<Puzzle>& puzzles, std::uint64_t left_out) {
    const std::size_t kept = puzzles.size();
    if (kept == 0) return "No mate in one was found.";
    const std::string count = left_out == 0 ? counted(kept, "puzzle")
                                            : fmt::format("The first {} puzzles of {}; {} left out", kept,
                                                          kept + left_out, left_out);
    return fmt::format("{}. {} {}.", count, kept == 1 ? "Find" : "In each, find",
                       all_mate_in(puzzles, 1) ? "the move that gives checkmate"
                                               : "the moves that force checkmate against any defence");
}

}  // namespace

void PuzzleSheet::add(const Puzzle& puzzle) {
    if (puzzles_.size() == capacity) {
        ++left_out_;
        return;
    }
    Puzzle& kept = puzzles_.emplace_back(puzzle.position);
    kept.white = known(puzzle.white);
    kept.black = known(puzzle.black);
    // Lichess appends a tournament's address to its name.
    kept.event = known(std::string_view(puzzle.event).substr(0, puzzle.event.find(" https://")));
    kept.date = known_date(puzzle.date);
    kept.source = known(puzzle.source);
    kept.link = detail::web_address(puzzle.link);
    kept.previous = puzzle.previous;
    if (puzzle.played && puzzle.position.is_legal(*puzzle.played)) kept.played = puzzle.played;
    kept.solution = puzzle.solution.keys.empty() ? mate_in_one(puzzle.position) : puzzle.solution;
}

std::string PuzzleSheet::to_html(std::string_view title) const {
    return fmt::format("{0}{1}</title>\n<style>{2}{3}{4}</svg>\n"
                       "<header><h1>{1}</h1><p>{5}</p></header>\n<main>\n{6}</main>\n{7}{8}",
                       sheet_start, escape_markup(title.empty() ? default_title(puzzles_) : title),
                       detail::sheet_style, sheet_body_start, detail::svg_definitions(),
                       introduction(puzzles_, left_out_), pages(puzzles_), solutions(puzzles_), sheet_end);
}

bool is_puzzle_sheet(std::istream& file) {
    constexpr std::size_t larger_than_any_sheet = std::size_t{64} << 20U;
    std::string page;
    std::array<char, 4096> chunk{};
    while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
        page.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
        if (!page.starts_with(sheet_start) || page.size() > larger_than_any_sheet) return false;
    }
    return page.find(sheet_body_start) != std::string::npos && page.ends_with(sheet_end);
}

}  // namespace matecore
