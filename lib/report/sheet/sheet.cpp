#include <matecore/report/puzzle_sheet.hpp>

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/san.hpp>

#include "report/markup.hpp"
#include "report/san_order.hpp"
#include "report/sheet/style.hpp"
#include "report/svg/board.hpp"
#include "rules/wording.hpp"
#include "text/utf8.hpp"

#include <initializer_list>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::escape_markup;
using detail::side_name;

constexpr std::size_t puzzles_per_page = 6;
constexpr std::size_t longest_text = 120;

// PGN writes `?` for an unknown tag, and `-` for one that does not apply.
std::string known(std::string_view text) {
    const bool unknown = text.find_first_not_of("?- ") == std::string_view::npos;
    return unknown ? "" : detail::shortened(text, longest_text);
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
    return number > 1 || puzzle.played ? fmt::format("Move {}", number) : "";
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

MoveList keys(const Position& position) {
    const MoveList mates = mates_in_one(position);
    return mates.empty() ? mates_but_for_en_passant(position) : mates;
}

std::string solution(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    const MoveList moves = keys(position);
    if (moves.empty()) return "There is no mate in one.";
    std::string html = "<b>" + detail::san_alternatives(position, moves) + "</b>";
    if (!position.after(moves.front()).is_checkmate()) html += ", if en passant is not allowed";
    if (puzzle.played && !moves.contains(*puzzle.played)) {
        html += fmt::format(" <span class=\"remark\">({} played {})</span>",
                            side_name(position.side_to_move()), to_san(position, *puzzle.played));
    }
    return html;
}

// The style sheet hides the arrows until the solution is opened.
std::string picture(const Position& position) {
    Diagram diagram(position.setup(), position.side_to_move());
    for (const Move key : keys(position)) diagram.arrows.push_back(arrow_of(key));
    if (const std::optional<Arrow> push = last_push(position))
        diagram.marked = Bitboard(push->from) | push->to;
    return fmt::format("<svg viewBox=\"0 0 {0} {0}\" role=\"img\" aria-label=\"{1}\">{2}</svg>",
                       detail::svg_board_size, detail::piece_list(position.board()),
                       detail::svg_board(diagram));
}

std::string article(const Puzzle& puzzle, std::size_t number) {
    const Position& position = puzzle.position;
    const std::string about =
        hidden_rights(position) + paragraph("players", {players(puzzle)}) +
        paragraph("origin", {move_number(puzzle), isolated(puzzle.event), isolated(puzzle.date)}) +
        paragraph("origin", {isolated(puzzle.source)});
    return fmt::format(
        "<article id=\"puzzle-{0}\"><h2>{0}. {1} to move</h2>\n{2}\n<div class=\"about\">{3}</div>\n"
        "<details><summary>Solution</summary><p>{4}</p></details></article>\n",
        number, side_name(position.side_to_move()), picture(position), about, solution(puzzle));
}

std::string pages(const std::vector<Puzzle>& puzzles) {
    std::string html;
    for (std::size_t first = 0; first < puzzles.size(); first += puzzles_per_page) {
        html += "<div class=\"page\">\n";
        for (std::size_t place = first; place < puzzles.size() && place < first + puzzles_per_page; ++place) {
            html += article(puzzles[place], place + 1);
        }
        html += "</div>\n";
    }
    return html;
}

std::string solutions(const std::vector<Puzzle>& puzzles) {
    if (puzzles.empty()) return {};
    std::string html = "<section class=\"solutions\"><h2>Solutions</h2><ol>\n";
    for (const Puzzle& puzzle : puzzles) html += "<li>" + solution(puzzle) + "</li>\n";
    return html + "</ol></section>\n";
}

std::string introduction(std::size_t kept, std::uint64_t left_out) {
    if (kept == 0) return "No mate in one was found.";
    if (kept == 1) return "1 puzzle. Find the move that gives checkmate.";
    const std::string count = left_out == 0 ? fmt::format("{} puzzles", kept)
                                            : fmt::format("The first {} puzzles of {}; {} left out", kept,
                                                          kept + left_out, left_out);
    return count + ". In each, find the move that gives checkmate.";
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
    kept.event = known(puzzle.event);
    kept.date = known_date(puzzle.date);
    kept.source = known(puzzle.source);
    if (puzzle.played && puzzle.position.is_legal(*puzzle.played)) kept.played = puzzle.played;
}

std::string PuzzleSheet::to_html(std::string_view title) const {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<svg class="shapes" aria-hidden="true">{2}</svg>
<header><h1>{0}</h1><p>{3}</p></header>
<main>
{4}</main>
{5}</body>
</html>
)",
                       escape_markup(title), detail::sheet_style, detail::svg_definitions(),
                       introduction(size(), left_out_), pages(puzzles_), solutions(puzzles_));
}

}  // namespace matecore
