// Kawano's simulation. Most defences lose in the same way as their siblings, so the proof against one is
// tried on the others, move for move, before they are searched.
#include "mate/direct/pns/expansion.hpp"
#include "mate/direct/pns/search.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

constexpr int max_simulated_attacks = 3000;  // for one defence
constexpr Numbers not_proved{1, 1};

}  // namespace

// The defences to the node are those of children_ from `first` on.
void NumberSearch::reuse_proof(Node node, std::size_t first, Move beaten) {
    const Position model = node.position.after(beaten);
    for (std::size_t index = first; index < children_.size(); ++index) {
        const Child child = children_[index];
        if (!child.numbers.is_open()) continue;
        attacks_to_simulate_ = max_simulated_attacks;
        const Numbers found =
            simulate_attack({node.position.after(child.move), child.key, node.moves_left}, model);
        if (found.is_proved()) children_[index].numbers = found;
    }
}

// Plays the move that mates in the model. Only a proof means anything: another move may mate where it fails.
Numbers NumberSearch::simulate_attack(Node node, const Position& model) {
    if (node.moves_left <= 2) return solve_two_mover(node);
    if (--attacks_to_simulate_ < 0 || stopped_) return not_proved;
    const Numbers known = table_.find(node_key(model), node.moves_left, not_proved);
    if (!known.is_proved() || known.length <= 2) return solve_two_mover({node.position, node.key, 2});
    if (!node.position.is_legal(known.move) || !model.is_legal(known.move)) return not_proved;

    const std::uint64_t nodes_before = nodes_;
    const Position next = node.position.after(known.move);
    const Numbers defences =
        simulate_defence({next, node_key(next), node.moves_left - 1}, model.after(known.move));
    if (!defences.is_proved()) return not_proved;
    const Numbers mate = Numbers::mate(defences.length + 1, known.move);
    remember(node, mate, nodes_ - nodes_before);
    return mate;
}

Numbers NumberSearch::simulate_defence(Node node, const Position& model) {
    if (const Numbers known = table_.find(node.key, node.moves_left, not_proved); !known.is_open())
        return known;
    if (!node.position.has_legal_move() || !model.has_legal_move()) return not_proved;

    const std::uint64_t nodes_before = nodes_;
    const std::size_t first = children_.size();
    expand(node);
    bool mates = std::none_of(children_.begin() + static_cast<std::ptrdiff_t>(first), children_.end(),
                              [](const Child& child) { return child.numbers.is_disproved(); });
    int length = 1;
    for (std::size_t index = first; mates && index < children_.size(); ++index) {
        auto [key, numbers, defence] = children_[index];
        if (numbers.is_open()) {
            // A defence that the model lacks is met as one of its others is.
            const Move like = model.is_legal(defence) ? defence : model.legal_moves().front();
            numbers =
                simulate_attack({node.position.after(defence), key, node.moves_left}, model.after(like));
        }
        mates = numbers.is_proved();
        length = std::max<int>(length, numbers.length);
    }
    children_.resize(first);
    if (!mates) return not_proved;
    remember(node, Numbers::mate(length), nodes_ - nodes_before);
    return Numbers::mate(length);
}

}  // namespace matecore::detail
