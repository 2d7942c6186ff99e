#include <matecore/puzzle/formats.hpp>

#include <matecore/mate/solve.hpp>
#include <matecore/notation/move_text.hpp>

#include "mate/time_budget.hpp"
#include "puzzle/details.hpp"
#include "report/wording.hpp"
#include "rules/wording.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace matecore {
namespace {

using PgnMoves = std::vector<PgnMove>;
using GivenLine = std::span<const Move>;

// Past this many moves no variation is begun: nobody would read them, and Lichess limits a chapter's size.
constexpr std::size_t max_chapter_moves = 2000;

// Turns solution trees into PGN moves. Each append function follows `given` if that is not empty, and says
// whether it reached a mate.
class ChapterWriter {
public:
    explicit ChapterWriter(const MateOptions& options) : budget_(options) {}

    [[nodiscard]] bool is_complete() const noexcept { return complete_; }

    // From the attacker's turn, with a tree of its own.
    bool append_keys(PgnMoves& moves, const Position& position, int length, GivenLine given) {
        const SolutionTree tree = *solution_tree(position, budget_.options(length, KeySearch::every));
        complete_ = complete_ && tree.complete;
        const auto main = std::find_if(tree.keys.begin(), tree.keys.end(), [&](const Attack& key) {
            return given.empty() || key.move == given.front();
        });
        if (main == tree.keys.end()) return append_plainly(moves, position, given);

        const std::size_t first = moves.size();
        const bool mates = append_attack(moves, position, *main, tree.solution.length, given);
        for (const Attack& key : tree.keys) {
            if (&key == &*main) continue;
            branch(moves[first], [&](PgnMoves& other) {
                return append_attack(other, position, key, tree.solution.length, {});
            });
        }
        return mates;
    }

private:
    bool append_attack(PgnMoves& moves, const Position& position, const Attack& attack, int length,
                       GivenLine given) {
        const Position next = append(moves, position, attack.move);
        if (attack.kind == AttackKind::mate) return true;
        if (attack.kind == AttackKind::zugzwang) moves.back().comments.emplace_back("Zugzwang.");

        // Lichess cannot import a null move, so the threat is a comment.
        std::vector<const Variation*> defences;
        for (const Variation& variation : attack.variations) {
            if (variation.defence.is_null()) {
                moves.back().comments.push_back("Threatens " + answers(*next.after_null_move(), variation) +
                                                '.');
            } else {
                defences.push_back(&variation);
            }
        }

        const MoveList legal = next.legal_moves();
        const auto longest = std::max_element(
            defences.begin(), defences.end(),
            [](const Variation* one, const Variation* other) { return one->length < other->length; });
        Move main = defences.empty() ? *std::min_element(legal.begin(), legal.end()) : (*longest)->defence;
        if (given.size() > 1) main = given[1];
        const GivenLine rest = given.subspan(std::min<std::size_t>(given.size(), 2));
        // A tree leaves out the defences that ignore the threat, and plays out only one of several answers.
        const auto known = std::find_if(defences.begin(), defences.end(), [&](const Variation* variation) {
            return variation->defence == main && (rest.empty() || variation->answer.move == rest.front());
        });

        const std::size_t first = moves.size();
        const bool mates = known != defences.end()
                               ? append_variation(moves, next, **known, rest)
                               : append_keys(moves, append(moves, next, main), length - 1, rest);
        for (const Variation* variation : defences) {
            if (variation->defence == main) continue;
            branch(moves[first],
                   [&](PgnMoves& other) { return append_variation(other, next, *variation, {}); });
        }
        return mates;
    }

    bool append_variation(PgnMoves& moves, const Position& position, const Variation& variation,
                          GivenLine given) {
        const Position defended = append(moves, position, variation.defence);
        const std::size_t first = moves.size();
        const bool mates = append_attack(moves, defended, variation.answer, variation.length, given);
        if (variation.length == 1) {
            for (const Move dual : variation.duals)
                branch(moves[first],
                       [&](PgnMoves& other) { return append(other, defended, dual).is_checkmate(); });
        } else if (!variation.duals.empty()) {
            moves[first].comments.push_back("Or " + detail::san_alternatives(defended, variation.duals) +
                                            '.');
        }
        return mates;
    }

    bool append_plainly(PgnMoves& moves, Position position, GivenLine line) {
        for (const Move move : line) position = append(moves, position, move);
        return position.is_checkmate();
    }

    Position append(PgnMoves& moves, const Position& position, Move move) {
        ++moves_written_;
        const Position next = position.after(move);
        moves.push_back({move});
        if (const std::vector<MatePattern> patterns = mate_patterns(next); !patterns.empty())
            moves.back().comments.push_back(detail::pattern_names(patterns) + '.');
        return next;
    }

    // Adds the variation that `write` makes, if that ends in mate.
    template <class Write>
    void branch(PgnMove& instead_of, const Write& write) {
        PgnMoves moves;
        if (moves_written_ < max_chapter_moves && write(moves)) {
            instead_of.variations.push_back({std::move(moves)});
        } else {
            complete_ = false;
        }
    }

    static std::string answers(const Position& position, const Variation& variation) {
        std::vector<Move> moves = variation.duals;
        moves.push_back(variation.answer.move);
        return detail::san_alternatives(position, moves);
    }

    detail::TimeBudget budget_;
    std::size_t moves_written_ = 0;
    bool complete_ = true;
};

// Whether a tag of the game is true of the chapter too, and has a name that the PGN standard allows.
bool carries_over(const PgnTag& tag) {
    constexpr std::array<std::string_view, 9> outdated{"fen",         "setup",    "result",
                                                       "termination", "plycount", "currentposition",
                                                       "chaptername", "variant",  "orientation"};
    const auto is_allowed = [](char byte) {
        return detail::is_letter(byte) || detail::is_digit(byte) || byte == '_';
    };
    return !tag.name.empty() && detail::is_letter(tag.name.front()) &&
           std::all_of(tag.name.begin(), tag.name.end(), is_allowed) &&
           std::none_of(outdated.begin(), outdated.end(),
                        [&](std::string_view name) { return detail::equals_ignoring_case(tag.name, name); });
}

// to_pgn() takes the last of two tags with one name, so the game's own replace the puzzle's texts.
std::vector<PgnTag> chapter_tags(const Puzzle& puzzle, int length) {
    constexpr std::size_t max_value_characters = 255;  // the PGN standard's limit
    std::vector<PgnTag> tags{{"Event", puzzle.event}, {"Site", detail::web_address(puzzle.link)},
                             {"Date", puzzle.date},   {"White", puzzle.white},
                             {"Black", puzzle.black}, {"Source", puzzle.source}};
    std::erase_if(tags, [](const PgnTag& tag) { return tag.value.empty() || tag.value == "?"; });
    std::copy_if(puzzle.tags.begin(), puzzle.tags.end(), std::back_inserter(tags), carries_over);
    for (PgnTag& tag : tags) tag.value = detail::shortened(tag.value, max_value_characters);

    const Color solver = puzzle.position.side_to_move();
    tags.push_back({"ChapterName", fmt::format("{} mates in {}", detail::side_name(solver), length)});
    tags.push_back({"Orientation", solver == Color::white ? "white" : "black"});
    return tags;
}

}  // namespace

PgnGame study_chapter(const Puzzle& puzzle, const MateOptions& options) {
    const Position& position = puzzle.position;
    const Color solver = position.side_to_move();
    const int length = std::max(puzzle.solution.length, 1);
    PgnGame chapter{.tags = chapter_tags(puzzle, length), .start = position};
    PgnLine& line = chapter.main_line;
    line.comments_before.push_back(
        fmt::format("{} to move and mate in {}.", detail::side_name(solver), length));

    ChapterWriter writer(options);
    if (writer.append_keys(line.moves, position, length, puzzle.solution.line))
        chapter.result = solver == Color::white ? PgnResult::white_wins : PgnResult::black_wins;
    if (line.moves.empty()) return chapter;

    if (puzzle.played && *puzzle.played != line.moves.front().move && position.is_legal(*puzzle.played)) {
        line.moves.front().comments.push_back(fmt::format(
            "In the game, {} played {}.", detail::side_name(solver), to_san(position, *puzzle.played)));
    }
    if (!writer.is_complete()) line.moves.back().comments.emplace_back("Some variations are left out.");
    return chapter;
}

}  // namespace matecore
