#include <matecore/puzzle/formats.hpp>

#include <matecore/notation/move_text.hpp>

#include "puzzle/sheet_style.hpp"
#include "puzzle/wording.hpp"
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

std::string players(const GameTags& tags) {
    const std::string white = known(tags.player(Color::white));
    const std::string black = known(tags.player(Color::black));
    if (white.empty() && black.empty()) return {};
    return fmt::format("{} – {}", isolated(white.empty() ? "?" : white),
                       isolated(black.empty() ? "?" : black));
}

// Lichess appends a tournament's address to its name.
std::string event(const GameTags& tags) {
    const std::string name = tags.value("Event");
    return known(std::string_view(name).substr(0, name.find(" https://")));
}

// A bare position is at move 1 only because nobody counted.
std::string move_number(const Puzzle& puzzle) {
    const std::uint32_t number = puzzle.position.fullmove_number();
    if (const std::optional<Move> last = detail::last_move_of(puzzle))
        return fmt::format("Move {}, after {}", number, to_san(*puzzle.origin.previous, *last));
    return number > 1 || detail::played_move_of(puzzle) ? fmt::format("Move {}", number) : "";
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

// The style sheet hides the arrows until the solution is opened.
std::string picture(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    Diagram diagram(position.setup(), detail::viewpoint_of(puzzle));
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

// A solution of one move is shown as a list of all the mates, and any other as a line.
bool is_one_move(const MateSolution& solution) {
    return solution.stipulation.is_forced_mate() && solution.length == 1;
}

std::string moves_html(const Position& position, const MateSolution& solution) {
    if (is_one_move(solution)) {
        const bool mates = position.after(solution.keys.front()).is_checkmate();
        return fmt::format("<b>{}</b>{}", detail::san_alternatives(position, solution.keys),
                           mates ? "" : ", if en passant is not allowed");
    }
    // A no-break space keeps each number with its move.
    std::string html;
    for (const char byte : detail::numbered_line(position, solution.line, solution.stipulation.genre))
        html += byte == ' ' && html.ends_with('.') ? "&nbsp;" : std::string(1, byte);
    return "<b>" + html + "</b>";
}

std::string remarks_html(const Puzzle& puzzle) {
    const MateSolution& solution = puzzle.solution;
    MoveList other_keys = is_one_move(solution) ? MoveList() : solution.keys;
    erase_if(other_keys, [&](Move key) { return key == solution.line.front(); });
    std::string remarks;
    if (!other_keys.empty())
        remarks = "or start with " + detail::san_alternatives(puzzle.position, other_keys);
    if (const std::optional<Move> played = detail::played_move_of(puzzle);
        played && !solution.keys.contains(*played)) {
        remarks += fmt::format("{}{} played {}", remarks.empty() ? "" : "; ",
                               side_name(puzzle.position.side_to_move()), to_san(puzzle.position, *played));
    }
    return remarks.empty() ? "" : fmt::format(R"( <span class="remark">({})</span>)", remarks);
}

std::string patterns_html(const Puzzle& puzzle) {
    const MateSolution& solution = puzzle.solution;
    std::string text = detail::pattern_names(puzzle.patterns());
    if (text.empty()) return {};
    if (solution.line.size() == 1 && solution.keys.size() > 1)
        text += " with " + to_san(puzzle.position, solution.line.front());
    return fmt::format(R"( <span class="pattern">{}</span>)", escape_markup(text));
}

std::string solution_html(const Puzzle& puzzle) {
    if (puzzle.solution.keys.empty() || puzzle.solution.line.empty()) return "No solution is known.";
    return moves_html(puzzle.position, puzzle.solution) + remarks_html(puzzle) + patterns_html(puzzle);
}

std::string article(const Puzzle& puzzle, std::size_t number, std::string_view solution) {
    const Position& position = puzzle.position;
    const Origin& origin = puzzle.origin;
    const std::string about =
        hidden_rights(position) + paragraph("players", {players(origin.tags)}) +
        paragraph("origin", {move_number(puzzle), isolated(event(origin.tags)),
                             isolated(known_date(origin.tags.date()))}) +
        paragraph("origin", {isolated(known(origin.source)), game_link(detail::web_address(origin.link))});
    return fmt::format("<article id=\"puzzle-{0}\"><h2>{0}. {1} to move <span>{2}</span></h2>\n{3}\n"
                       "{4}<div class=\"about\">{5}</div>\n"
                       "<details><summary>Solution</summary><p>{6}</p></details></article>\n",
                       number, side_name(position.side_to_move()),
                       detail::capitalised(detail::task_name(puzzle.solution)), picture(puzzle),
                       answer_lines(puzzle.solution.length), about, solution);
}

// What a sheet says of puzzles that are all of one kind.
struct Heading {
    std::string_view title, task;
};

Heading heading_of(const Stipulation& task, bool same_length) {
    constexpr std::array<std::string_view, 5> titles{"Mate in one", "Mate in two", "Mate in three",
                                                     "Mate in four", "Mate in five"};
    if (task.defender_starts) return {"The longest defence", "the move that holds out longest"};
    if (task.genre == Genre::helpmate) return {"Helpmates", "how both sides together bring about the mate"};
    if (task.genre == Genre::selfmate)
        return {"Selfmates", "the moves that force the other side to give checkmate"};
    const auto length = static_cast<std::size_t>(same_length ? task.length : 0);
    return {length >= 1 && length <= titles.size() ? titles[length - 1] : "Forced mates",
            length == 1 ? "the move that gives checkmate"
                        : "the moves that force checkmate against any defence"};
}

std::string introduction(std::size_t kept, std::uint64_t left_out, std::string_view task) {
    if (kept == 0) return "No puzzle was found.";
    const std::string count = left_out == 0 ? counted(kept, "puzzle")
                                            : fmt::format("The first {} puzzles of {}; {} left out", kept,
                                                          kept + left_out, left_out);
    return fmt::format("{}. {} {}.", count, kept == 1 ? "Find" : "In each, find", task);
}

}  // namespace

void PuzzleSheet::add(const Puzzle& puzzle) {
    if (entries_.size() == capacity) {
        ++left_out_;
        return;
    }
    Stipulation task = puzzle.solution.found();
    if (!puzzle.solution.shortest) task.length = 0;  // so that no title names it
    const std::string solution = solution_html(puzzle);
    entries_.push_back({task, article(puzzle, entries_.size() + 1, solution), solution});
}

std::string PuzzleSheet::to_html(std::string_view title) const {
    const Stipulation first = entries_.empty() ? Stipulation{.length = 0} : entries_.front().task;
    bool same_kind = true;
    bool same_length = true;
    std::string pages;
    std::string solutions;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        same_kind = same_kind && entry.task.genre == first.genre &&
                    entry.task.defender_starts == first.defender_starts;
        same_length = same_length && entry.task.length == first.length;
        if (index % puzzles_per_page == 0) pages += "<div class=\"page\">\n";
        pages += entry.article;
        if ((index + 1) % puzzles_per_page == 0 || index + 1 == entries_.size()) pages += "</div>\n";
        solutions += "<li>" + entry.solution + "</li>\n";
    }
    if (!solutions.empty())
        solutions = "<section class=\"solutions\"><h2>Solutions</h2><ol>\n" + solutions + "</ol></section>\n";
    const Heading heading =
        same_kind ? heading_of(first, same_length) : Heading{"Problems", "what its heading asks for"};
    return fmt::format("{0}{1}</title>\n<style>{2}{3}{4}</svg>\n"
                       "<header><h1>{1}</h1><p>{5}</p></header>\n<main>\n{6}</main>\n{7}{8}",
                       sheet_start, escape_markup(title.empty() ? heading.title : title), detail::sheet_style,
                       sheet_body_start, detail::svg_definitions(),
                       introduction(entries_.size(), left_out_, heading.task), pages, solutions, sheet_end);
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
