// One thread's depth-first search for helpmates, along the moves that some plan allows.
#pragma once

#include "mate/help/plans.hpp"
#include "mate/table/proof_table.hpp"

#include <span>
#include <vector>

namespace matecore::detail {

// A position in which the last of `plies` half-moves is to mate. No shorter mate may exist from the root.
struct HelpNode {
    Position position;
    int plies;
    // Without plans, every move is tried.
    const Plans* plans = nullptr;
    const Army* army = nullptr;
    std::span<const Plan> alive{};

    void follow(const Plans& found) noexcept {
        plans = &found;
        army = &found.army;
        alive = found.list;
    }
};

class HelpSearch {
public:
    // `plan_bytes` bounds the memory for plans, and 0 turns them off. No node may have more than `max_plies`.
    HelpSearch(ProofTable& table, Worker& worker, int max_plies, std::size_t plan_bytes);

    // The plans for a node, if they cost less than trying every move.
    [[nodiscard]] std::optional<Plans> plans_for(const HelpNode& node);

    [[nodiscard]] bool is_solvable(const HelpNode& node);
    [[nodiscard]] bool is_solved_by(const HelpNode& node, Move move);

    // Calls visit(move, child) for those of the moves that may lead to a solution, until it returns true.
    template <class Visit>
    bool any_child(HelpNode node, const MoveList& moves, Visit visit);

private:
    // A plan that lets one unit move.
    struct Opening {
        Plan plan;  // with the unit's moves added to its side's slack, less the one that is about to be made
        Goal goal;
    };
    // What the search keeps for one number of half-moves left.
    struct Level {
        std::vector<Opening> openings;
        std::vector<Plan> alive;
        Army army;
    };

    void open_plans(const HelpNode& node, Square from, Level& level) const;
    void keep_plans(const HelpNode& node, Move move, Level& level) const;

    ProofTable& table_;
    Worker& worker_;
    const Distances& distances_ = Distances::get();
    std::size_t plan_bytes_;
    std::vector<Level> levels_;
};

template <class Visit>
bool HelpSearch::any_child(HelpNode node, const MoveList& moves, Visit visit) {
    std::optional<Plans> own_plans;
    if (node.plans == nullptr && moves.size() > 1) own_plans = plans_for(node);
    if (own_plans) node.follow(*own_plans);

    Level& level = levels_[static_cast<std::size_t>(node.plies)];
    std::optional<Square> opened;
    for (const Move move : moves) {
        if (worker_.stopped()) return false;
        if (node.plans != nullptr) {
            if (opened != move.from()) open_plans(node, move.from(), level);
            opened = move.from();
            if (level.openings.empty()) continue;
            keep_plans(node, move, level);
            if (level.alive.empty()) continue;
            level.army = *node.army;
            level.army.play(move);
        }
        if (visit(move,
                  HelpNode{node.position.after(move), node.plies - 1, node.plans, &level.army, level.alive}))
            return true;
    }
    return false;
}

}  // namespace matecore::detail
