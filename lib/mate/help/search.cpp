#include "mate/help/search.hpp"

#include <matecore/mate/mate_in_one.hpp>

namespace matecore::detail {
namespace {

// With fewer half-moves left, trying them all is quicker than planning.
constexpr int fewest_plies_to_plan = 4;
// Sifting this many plans takes about as long as visiting a position.
constexpr std::size_t plans_per_node = 32;

}  // namespace

HelpSearch::HelpSearch(ProofTable& table, Worker& worker, int max_plies, std::size_t plan_bytes)
    : table_(table), worker_(worker), plan_bytes_(plan_bytes),
      levels_(static_cast<std::size_t>(max_plies) + 1) {}

std::optional<Plans> HelpSearch::plans_for(const HelpNode& node) {
    if (node.plies < fewest_plies_to_plan || plan_bytes_ == 0) return std::nullopt;
    // About what trying every move would cost.
    const int doublings = std::min(4 * node.plies - 3, 60);
    // A plan has its goals, and may stay alive at every level below.
    const std::size_t bytes_each =
        static_cast<std::size_t>(node.position.board().occupied().count()) * sizeof(Goal) +
        static_cast<std::size_t>(node.plies) * (sizeof(Opening) + sizeof(Plan));
    return find_plans(node.position, node.plies, {std::uint64_t{1} << doublings, plan_bytes_ / bytes_each},
                      worker_);
}

// The plans that are still alive cover every solution through this node, so the answer does not depend on the
// path, and can go into the transposition table.
bool HelpSearch::is_solvable(const HelpNode& node) {
    worker_.count_nodes();
    if (node.plies == 0) return node.position.is_checkmate();
    if (node.plies == 1) return !mates_in_one(node.position).empty();

    const Fingerprint fingerprint(node.position);
    Proof proof = table_.find(fingerprint);
    if (proof.settles(node.plies)) return proof.mate_within <= node.plies;
    const bool solvable = any_child(node, node.position.legal_moves(),
                                    [this](Move, const HelpNode& child) { return is_solvable(child); });
    proof.learn(node.plies, solvable);
    table_.store(fingerprint, proof, worker_);
    return solvable;
}

bool HelpSearch::is_solved_by(const HelpNode& node, Move move) {
    return any_child(node, {move}, [this](Move, const HelpNode& child) { return is_solvable(child); });
}

void HelpSearch::open_plans(const HelpNode& node, Square from, Level& level) const {
    const std::size_t mover = node.army->index_at[index(from)];
    const Unit unit = node.army->units[mover];
    const std::size_t side = index(unit.piece.color);
    worker_.count_nodes(node.alive.size() / plans_per_node);
    level.openings.clear();
    for (Plan plan : node.alive) {
        const Goal goal = node.plans->goals[plan.first_goal + mover];
        plan.slack[side] =
            static_cast<std::int16_t>(plan.slack[side] + distances_.moves_needed(unit, goal) - 1);
        if (plan.slack[side] >= 0) level.openings.push_back({plan, goal});
    }
}

// A plan is dropped when a side has fewer moves left than its goals need, or when it loses a unit that it
// needs.
void HelpSearch::keep_plans(const HelpNode& node, Move move, Level& level) const {
    const Army& army = *node.army;
    const bool castles = move.kind() == MoveKind::castling;
    Unit unit = moved_to(army.on(move.from()), castles ? castled_king_square(move) : move.to());
    unit.piece.type = move.promoted_to().value_or(unit.piece.type);
    const std::size_t side = index(unit.piece.color);
    const bool captures = node.position.is_capture(move);
    // The victim, or the rook that castles.
    const std::size_t other =
        army.index_at[index(move.kind() == MoveKind::en_passant ? en_passant_victim(move) : move.to())];

    worker_.count_nodes(level.openings.size() / plans_per_node);
    level.alive.clear();
    for (auto [plan, goal] : level.openings) {
        int slack = plan.slack[side] - distances_.moves_needed(unit, goal);
        if (slack < 0) continue;
        if (captures || castles) {
            const Goal other_goal = node.plans->goals[plan.first_goal + other];
            const Unit& second = army.units[other];
            if (castles) {
                slack += distances_.moves_needed(second, other_goal) -
                         distances_.moves_needed(moved_to(second, castled_rook_square(move)), other_goal);
            }
            const bool is_needed = other_goal.kind == Goal::Kind::placed ||
                                   (other_goal.kind == Goal::Kind::away && !second.has_moved);
            if (castles ? slack < 0 : is_needed) continue;
        }
        plan.slack[side] = static_cast<std::int16_t>(slack);
        level.alive.push_back(plan);
    }
}

}  // namespace matecore::detail
