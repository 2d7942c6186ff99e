#include <matecore/puzzle/puzzle.hpp>

#include <matecore/rules/key.hpp>

#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace matecore {

Puzzle anonymized(Puzzle puzzle) {
    // Matches are named after their players, and so are files.
    puzzle.white = puzzle.black = puzzle.event = puzzle.source = puzzle.link = "";
    constexpr std::array<std::string_view, 6> impersonal{"date",    "utcdate",   "eco",
                                                         "opening", "variation", "timecontrol"};
    std::erase_if(puzzle.tags, [&](const PgnTag& tag) {
        return std::none_of(impersonal.begin(), impersonal.end(), [&](std::string_view name) {
            return detail::equals_ignoring_case(tag.name, name);
        });
    });
    return puzzle;
}

PuzzlePicker::PuzzlePicker(PuzzleCriteria criteria) : criteria_(std::move(criteria)) {}

bool PuzzlePicker::suits(const PuzzleSolution& solution) const noexcept {
    const std::vector<MatePattern>& wanted = criteria_.patterns;
    if (criteria_.sound && solution.sound != true) return false;
    return wanted.empty() || std::find_first_of(wanted.begin(), wanted.end(), solution.patterns.begin(),
                                                solution.patterns.end()) != wanted.end();
}

bool PuzzlePicker::pick(const Position& position, std::optional<std::uint64_t> game) {
    if (is_full() || (criteria_.one_per_game && game && game == last_game_)) return false;
    if (criteria_.distinct && !seen_.insert(key(position)).second) return false;
    last_game_ = game;
    ++picked_;
    return true;
}

}  // namespace matecore
