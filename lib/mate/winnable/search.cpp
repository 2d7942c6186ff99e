// Every legal move of every position met is followed, except from positions that are unwinnable on sight. So
// if the search runs out of positions, none of those that can follow is a mate by the winner.
#include "mate/winnable/search.hpp"

#include "mate/winnable/blockade.hpp"
#include "mate/winnable/frontier.hpp"
#include "mate/winnable/visited.hpp"
#include "mate/winnable/walk/walk.hpp"

#include <algorithm>

namespace matecore::detail::winnable {
namespace {

// A node, with its share of the hash table and the frontier at the moment when they grow.
constexpr std::size_t bytes_per_node = sizeof(Node) + 64;
constexpr std::size_t max_search_nodes = std::size_t{1} << 30U;

class BestFirstSearch {
public:
    BestFirstSearch(Color winner, Budget& budget)
        : winner_(winner), budget_(budget),
          visited_(std::min(budget.memory_bytes() / bytes_per_node, max_search_nodes)), frontier_(winner) {}

    Winnability run(const Position& root) {
        if (auto answer = visit({root, 0, Move::null()})) return *answer;
        while (const std::optional<NodeIndex> at = frontier_.pop()) {
            if (auto answer = expand(*at)) return *answer;
        }
        return {WinnableVerdict::unwinnable};
    }

private:
    // These three return an answer if the search is over.

    std::optional<Winnability> expand(NodeIndex at) {
        const Position& position = visited_[at].position;
        const Position& parent = visited_[visited_[at].parent].position;
        if ((at == 0 || may_have_locked(parent, position)) && is_unwinnable_on_sight(position, winner_)) {
            return std::nullopt;
        }
        if (auto answer = walk_if_due(at)) return answer;
        for (const Move move : position.legal_moves()) {
            if (auto answer = visit({position.after(move), at, move})) return answer;
        }
        return std::nullopt;
    }

    std::optional<Winnability> visit(const Node& node) {
        const Visited::Insertion insertion =
            budget_.spend() ? visited_.insert(node) : Visited::Insertion::full;
        if (insertion == Visited::Insertion::full) return Winnability{WinnableVerdict::unknown};
        if (insertion == Visited::Insertion::known) return std::nullopt;
        const NodeIndex added = visited_.size() - 1;
        if (node.position.side_to_move() != winner_ && node.position.is_checkmate()) {
            return Winnability{WinnableVerdict::winnable, visited_.line_to(added)};
        }
        frontier_.push(added, node);
        return std::nullopt;
    }

    // Once the search has broken a blockade, a walk finishes far sooner. Walks get a ninth of the nodes.
    std::optional<Winnability> walk_if_due(NodeIndex at) {
        constexpr int plies = 80;
        if (budget_.nodes() < next_walk_) return std::nullopt;
        next_walk_ = budget_.nodes() + std::uint64_t{9} * plies;
        const std::optional<std::vector<Move>> rest =
            walk_to_mate(visited_[at].position, winner_, plies, budget_);
        if (!rest) return std::nullopt;
        std::vector<Move> line = visited_.line_to(at);
        line.insert(line.end(), rest->begin(), rest->end());
        return Winnability{WinnableVerdict::winnable, std::move(line)};
    }

    Color winner_;
    Budget& budget_;
    Visited visited_;
    Frontier frontier_;
    std::uint64_t next_walk_ = 0;
};

}  // namespace

Winnability search(const Position& root, Color winner, Budget& budget) {
    return BestFirstSearch(winner, budget).run(root);
}

}  // namespace matecore::detail::winnable
