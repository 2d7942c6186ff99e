#include "validate/pawns/goals.hpp"

#include <utility>

namespace matecore::detail {

PawnGoals::PawnGoals(const PawnPaths& paths, std::vector<PawnGoal> goals) noexcept
    : goals_(std::move(goals)) {
    assert(goals_.size() <= 8);
    const std::size_t sets = std::size_t{all()} + 1;
    std::fill_n(fewest_.back().begin(), sets, std::uint8_t{no_path});
    fewest_.back()[0] = 0;
    for (std::size_t file = 8; file-- > 0;) {
        const auto& without_pawn = fewest_[file + 1];
        auto& with_pawn = fewest_[file];
        std::copy_n(without_pawn.begin(), sets, with_pawn.begin());
        for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
            const int captures = paths.fewest_captures(static_cast<File>(file), goals_[goal].ends);
            if (captures == no_path) continue;
            const std::size_t bit = std::size_t{1} << goal;
            for (std::size_t set = bit; set < sets; set = (set + 1) | bit) {
                with_pawn[set] =
                    std::min(with_pawn[set], static_cast<std::uint8_t>(without_pawn[set ^ bit] + captures));
            }
        }
    }
}

}  // namespace matecore::detail
