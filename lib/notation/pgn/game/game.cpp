// Edits a PgnGame's tags and tree, and converts it from and to a Game.
#include <matecore/notation/pgn_game.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "notation/pgn/syntax.hpp"
#include "notation/pgn/tags.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

namespace matecore {
namespace {

// Where a path enters a variation: `variation` replaces move number `move` of the line outside it.
struct Branching {
    std::size_t move;
    std::size_t variation;
};

// How far a path of moves can be followed in a tree.
struct TreeRoute {
    std::vector<Branching> branchings;  // the innermost first
    std::size_t moves_in_line = 0;      // followed in the last line
    std::size_t plies = 0;              // followed in all
};

std::size_t common_plies(const PgnLine& line, PgnPath path) noexcept {
    std::size_t ply = 0;
    while (ply < std::min(path.size(), line.moves.size()) && line.moves[ply].move == path[ply]) ++ply;
    return ply;
}

// A variation may start with the same move as its parent line, so every way is tried. The outer line wins a
// tie.
TreeRoute follow(const PgnLine& line, PgnPath path) {
    const std::size_t common = common_plies(line, path);
    TreeRoute best{{}, common, common};
    const std::size_t reached = std::min(common + 1, line.moves.size());
    for (std::size_t move = 0; move < reached && best.plies < path.size(); ++move) {
        const std::vector<PgnLine>& variations = line.moves[move].variations;
        for (std::size_t variation = 0; variation < variations.size(); ++variation) {
            TreeRoute route = follow(variations[variation], path.subspan(move));
            if (route.plies == 0 || move + route.plies <= best.plies) continue;
            route.plies += move;
            route.branchings.push_back({move, variation});
            best = std::move(route);
        }
    }
    return best;
}

// None unless the path leads to a move of the tree.
std::optional<TreeRoute> route_to(const PgnLine& main_line, PgnPath path) {
    TreeRoute route = follow(main_line, path);
    if (path.empty() || route.plies < path.size()) return std::nullopt;
    return route;
}

// The line that a route ends in, or the one `levels_out` levels outside it.
template <class Line>
Line& line_of(Line& main_line, const TreeRoute& route, std::size_t levels_out = 0) {
    Line* line = &main_line;
    for (std::size_t level = route.branchings.size(); level-- > levels_out;)
        line = &line->moves[route.branchings[level].move].variations[route.branchings[level].variation];
    return *line;
}

template <class Item>
void move_to_end(std::vector<Item>& to, std::vector<Item>& from, std::size_t first = 0) {
    const auto start = from.begin() + static_cast<std::ptrdiff_t>(first);
    to.insert(to.end(), std::make_move_iterator(start), std::make_move_iterator(from.end()));
    from.erase(start, from.end());
}

// Exchanges a variation, which has a move, with the rest of the line that it branches from. That rest becomes
// the first variation.
void swap_variation(PgnLine& line, Branching at) {
    std::vector<PgnLine> variations = std::exchange(line.moves[at.move].variations, {});
    const auto slot = variations.begin() + static_cast<std::ptrdiff_t>(at.variation);
    PgnLine promoted = std::exchange(*slot, {});
    std::rotate(variations.begin(), slot, slot + 1);
    move_to_end(variations.front().moves, line.moves, at.move);
    move_to_end(variations, promoted.moves.front().variations);
    promoted.moves.front().variations = std::move(variations);

    // The comments around the parentheses stay before the first move and after the last.
    move_to_end(at.move == 0 ? line.comments_before : line.moves.back().comments, promoted.comments_before);
    move_to_end(promoted.moves.back().comments, promoted.comments_after);
    move_to_end(line.moves, promoted.moves);
}

// The moves that follow a path, in a line and its variations.
void collect_next_moves(const PgnLine& line, PgnPath path, std::vector<Move>& found) {
    const std::size_t ply = common_plies(line, path);
    if (ply == path.size() && ply < line.moves.size() &&
        std::find(found.begin(), found.end(), line.moves[ply].move) == found.end())
        found.push_back(line.moves[ply].move);
    for (std::size_t move = std::min(ply + 1, line.moves.size()); move-- > 0;) {
        for (const PgnLine& variation : line.moves[move].variations)
            collect_next_moves(variation, path.subspan(move), found);
    }
}

// Extends `path` to the move at this address, if it is in the line or its variations.
bool extend_to(const PgnMove& wanted, const PgnLine& line, std::vector<Move>& path) {
    const std::size_t length = path.size();
    for (const PgnMove& step : line.moves) {
        for (const PgnLine& variation : step.variations) {
            if (extend_to(wanted, variation, path)) return true;
        }
        path.push_back(step.move);
        if (&step == &wanted) return true;
    }
    path.resize(length);
    return false;
}

auto tag_named(std::string_view name) {
    return [name](const PgnTag& tag) { return detail::same_tag_name(tag.name, name); };
}

}  // namespace

std::optional<std::string> PgnGame::tag(std::string_view name) const {
    const auto found = std::find_if(tags.rbegin(), tags.rend(), tag_named(name));
    if (found == tags.rend()) return std::nullopt;
    return found->value;
}

void PgnGame::set_tag(std::string name, std::string value) {
    const auto first = std::find_if(tags.begin(), tags.end(), tag_named(name));
    const auto index = first - tags.begin();
    tags.erase(std::remove_if(first, tags.end(), tag_named(name)), tags.end());
    tags.insert(tags.begin() + index, {std::move(name), std::move(value)});
}

bool PgnGame::remove_tag(std::string_view name) {
    const std::string copy(name);  // the view may be into a tag that moves
    return std::erase_if(tags, tag_named(copy)) > 0;
}

const PgnMove* PgnGame::find(PgnPath path) const {
    const std::optional<TreeRoute> route = route_to(main_line, path);
    return route ? &line_of(main_line, *route).moves[route->moves_in_line - 1] : nullptr;
}

PgnMove* PgnGame::find(PgnPath path) {
    return const_cast<PgnMove*>(std::as_const(*this).find(path));
}

std::optional<std::vector<Move>> PgnGame::path_to(const PgnMove& node) const {
    std::vector<Move> path;
    if (!extend_to(node, main_line, path)) return std::nullopt;
    return path;
}

Result<Position> PgnGame::position_after(PgnPath path) const {
    Position position = start;
    for (const Move move : path) {
        if (std::optional<Error> error = detail::check_move_or_pass(position, move)) return *std::move(error);
        position = position.after_move_or_pass(move);
    }
    return position;
}

std::vector<Move> PgnGame::next_moves(PgnPath path) const {
    std::vector<Move> found;
    collect_next_moves(main_line, path, found);
    return found;
}

Result<PgnMove*> PgnGame::add(PgnPath path) {
    if (path.empty())
        return Error(ErrorCode::invalid_argument, "the path is empty, expected at least one move");
    if (const Result<Position> reached = position_after(path); !reached) return reached.error();
    const TreeRoute route = follow(main_line, path);
    PgnLine* line = &line_of(main_line, route);
    if (route.plies == path.size()) return &line->moves[route.moves_in_line - 1];
    if (route.moves_in_line < line->moves.size()) {
        if (route.branchings.size() >= max_pgn_depth)
            return Error(ErrorCode::limit_exceeded, detail::too_deep());
        line = &line->moves[route.moves_in_line].variations.emplace_back();
    }
    for (const Move move : path.subspan(route.plies)) line->moves.push_back({move});
    return &line->moves.back();
}

bool PgnGame::promote(PgnPath path) {
    const std::optional<TreeRoute> route = route_to(main_line, path);
    if (!route || route->branchings.empty()) return false;
    swap_variation(line_of(main_line, *route, 1), route->branchings.front());
    return true;
}

bool PgnGame::make_main_line(PgnPath path) {
    const std::optional<TreeRoute> route = route_to(main_line, path);
    if (!route) return false;
    for (std::size_t level = 0; level < route->branchings.size(); ++level)
        swap_variation(line_of(main_line, *route, level + 1), route->branchings[level]);
    return true;
}

bool PgnGame::remove(PgnPath path) {
    bool removed = false;
    // The same moves may have been written in more than one variation.
    while (const std::optional<TreeRoute> route = route_to(main_line, path)) {
        removed = true;
        PgnLine& line = line_of(main_line, *route);
        const std::size_t move = route->moves_in_line - 1;
        std::erase_if(line.moves[move].variations, [](const PgnLine& other) { return other.moves.empty(); });
        if (!line.moves[move].variations.empty()) {
            swap_variation(line, {move, 0});
            line.moves[move].variations.erase(line.moves[move].variations.begin());
        } else if (move > 0 || route->branchings.empty()) {
            line.moves.resize(move);
        } else {
            const Branching at = route->branchings.front();
            std::vector<PgnLine>& siblings = line_of(main_line, *route, 1).moves[at.move].variations;
            siblings.erase(siblings.begin() + static_cast<std::ptrdiff_t>(at.variation));
        }
    }
    return removed;
}

PgnGame to_pgn_game(const Game& game) {
    PgnGame written{.start = game.start()};
    written.main_line.moves.reserve(game.moves().size());
    for (const Move move : game.moves()) written.main_line.moves.push_back({move});
    if (const std::optional<Outcome> outcome = game.outcome())
        written.result = detail::result_at(outcome->result(), 0).value().result;
    return written;
}

std::string to_pgn(const Game& game, const PgnFormat& format) {
    return to_pgn(to_pgn_game(game), format).value();
}

Result<Game> to_game(const PgnGame& game) {
    Game played(game.start);
    for (const PgnMove& step : game.main_line.moves) {
        if (step.move.is_null()) {
            return Error(ErrorCode::illegal_move,
                         fmt::format("move {} is a null move, which a Game cannot hold",
                                     played.position().fullmove_number()));
        }
        if (const Result<Move> move = played.play(step.move); !move) return move.error();
    }
    return played;
}

Result<PgnGame> parse_pgn(std::string_view text) {
    PgnReader reader(text);
    const auto offset = [&] { return detail::offset_of(reader.source().text, text); };
    if (!reader.next_game())
        return Error(ErrorCode::malformed, "the text holds no game, expected tags or moves");
    PgnGame game = reader.game();
    if (const std::optional<Message>& error = reader.error()) {
        return Error(error->code,
                     fmt::format("line {}, column {}: {}", error->line, error->column, error->message),
                     offset());
    }
    if (reader.next_game()) {
        return Error(ErrorCode::invalid_argument,
                     fmt::format("a second game starts on line {}, expected one; PgnReader reads several",
                                 reader.source().line),
                     offset());
    }
    return game;
}

}  // namespace matecore
