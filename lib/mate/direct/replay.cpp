#include "mate/direct/replay.hpp"

#include <matecore/mate/solve.hpp>
#include <matecore/rules/key.hpp>

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

namespace matecore {
namespace detail {
namespace {

constexpr std::size_t first_slots = 64;

// It must agree with ==, which ignores an en passant square unless the capture is legal.
std::uint32_t hash_for_replay(const Position& position) noexcept {
    return static_cast<std::uint32_t>(key(position));
}

}  // namespace

Replay::Replay(const Position& root, bool keep_steps)
    : root_(root), keep_steps_(keep_steps), nodes_{{{}, 0}}, slots_(first_slots, no_node) {}

Result<std::vector<Move>> Replay::run(const Strategy& strategy, int max_length) {
    strategy_ = &strategy;
    bool mates = length_of_mate(root_, {}, max_length).has_value();
    if (mates && revised_) {
        // Lengths that were worked out from the replaced moves may be too long.
        for (Node& node : nodes_) node.length = unproved;
        moves_are_final_ = true;
        mates = length_of_mate(root_, {}, max_length).has_value();
    }
    if (!mates) return Error(ErrorCode::invalid_argument, std::string("not a proof of mate: ") + failure_);
    return longest_line(root_, root_node);
}

// A position that comes up again with fewer moves left is looked at afresh. So a cycle runs out of moves.
std::optional<int> Replay::length_of_mate(const Position& position, Origin origin, int moves_left) {
    const bool is_root = origin.parent == no_node;
    Index node = is_root ? root_node : find(position);
    const bool is_known = node != no_node;
    if (is_known && nodes_[node].length <= moves_left) return nodes_[node].length;
    if (moves_left == 0) return fail("the defender can repeat a position, or hold out too long");

    const Move move = is_known && moves_are_final_ ? nodes_[node].move : (*strategy_)(position, moves_left);
    if (move.is_null()) return fail("a defence is left without an answer");
    if (!position.is_legal(move)) return fail("a move is illegal");
    const Position attacked = position.after(move);
    const MoveList defences = attacked.legal_moves();
    if (defences.empty() && !attacked.in_check()) return fail("a move gives stalemate");
    if (defences.empty() && !is_known && !keep_steps_) return 1;

    revised_ = revised_ || (is_known && !is_root);
    if (!is_known) node = add(position, origin);
    int length = 1;
    Move longest_defence = Move::null();
    for (const Move defence : defences) {
        const std::optional<int> rest =
            length_of_mate(attacked.after(defence), {node, move, defence}, moves_left - 1);
        if (!rest) return std::nullopt;
        if (*rest < length) continue;
        length = *rest + 1;
        longest_defence = defence;
    }
    // The position may have recurred below, and been given a quicker move there.
    Node& proved = nodes_[node];
    if (length < proved.length) {
        proved.move = move;
        proved.longest_defence = longest_defence;
        proved.length = static_cast<std::uint8_t>(length);
    }
    return proved.length;
}

std::nullopt_t Replay::fail(const char* reason) {
    failure_ = reason;
    return std::nullopt;
}

std::vector<Move> Replay::longest_line(Position position, Index node) const {
    std::vector<Move> line;
    for (; node != no_node && nodes_[node].length > 1; node = find(position)) {
        line.insert(line.end(), {nodes_[node].move, nodes_[node].longest_defence});
        position = position.after(nodes_[node].move).after(nodes_[node].longest_defence);
    }
    for (const Move move : node == no_node ? position.legal_checks() : MoveList{nodes_[node].move}) {
        if (!position.after(move).is_checkmate()) continue;
        line.push_back(move);
        break;
    }
    return line;
}

void Replay::for_each_step(const std::function<void(const ProofStep& step, int length)>& visit) const {
    for (Index node = 0; node < nodes_.size(); ++node) {
        if (nodes_[node].length != unproved)
            visit({position_at(node), nodes_[node].move}, nodes_[node].length);
    }
}

MateProof Replay::steps() const {
    MateProof proof;
    for_each_step([&proof](const ProofStep& step, int) { proof.push_back(step); });
    return proof;
}

std::vector<Move> Replay::line_from(const Position& position, const DrawRules& rules) const {
    Index node = find(position);
    if (node == no_node && position == root_) node = root_node;
    std::unordered_map<Index, std::uint32_t> cleared;
    const bool mates =
        node != no_node && nodes_[node].length != unproved && avoids_draws(position, node, rules, cleared);
    return mates ? longest_line(position, node) : std::vector<Move>{};
}

bool Replay::avoids_draws(const DrawRules& rules) const {
    std::unordered_map<Index, std::uint32_t> cleared;
    return avoids_draws(root_, root_node, rules, cleared);
}

bool Replay::avoids_draws(const Position& position, Index node, const DrawRules& rules,
                          std::unordered_map<Index, std::uint32_t>& cleared) const {
    if (node == no_node || !rules.may_draw(position, nodes_[node].length)) return true;
    const auto [highest, is_new] = cleared.emplace(node, position.halfmove_clock());
    if (!is_new && highest->second >= position.halfmove_clock()) return true;
    highest->second = position.halfmove_clock();

    const Position attacked = position.after(nodes_[node].move);
    if (rules.lets_defender_draw(attacked)) return false;
    const MoveList defences = attacked.legal_moves();
    return std::all_of(defences.begin(), defences.end(), [&](Move defence) {
        const Position defended = attacked.after(defence);
        return avoids_draws(defended, find(defended), rules, cleared);
    });
}

Position Replay::position_at(Index node) const {
    const Origin origin = nodes_[node].origin;
    if (origin.parent == no_node) return root_;
    return position_at(origin.parent).after(origin.attack).after(origin.defence);
}

Replay::Index Replay::find(const Position& position) const {
    const std::uint32_t hash = hash_for_replay(position);
    for (std::size_t slot = hash;; ++slot) {
        const Index node = slots_[slot & (slots_.size() - 1)];
        if (node == no_node || (nodes_[node].hash == hash && position_at(node) == position)) return node;
    }
}

Replay::Index Replay::add(const Position& position, Origin origin) {
    const auto added = static_cast<Index>(nodes_.size());
    if (2 * nodes_.size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), no_node);
        for (Index node = root_node + 1; node < added; ++node) link(node);
    }
    nodes_.push_back({origin, hash_for_replay(position)});
    link(added);
    return added;
}

void Replay::link(Index node) {
    std::size_t slot = nodes_[node].hash;
    while (slots_[slot & (slots_.size() - 1)] != no_node) ++slot;
    slots_[slot & (slots_.size() - 1)] = node;
}

std::optional<ProvedMate> replayed_mate(const Position& root, const Strategy& strategy, int max_length,
                                        bool keep_steps) {
    auto replay = std::make_shared<Replay>(root, keep_steps);
    Result<std::vector<Move>> line = replay->run(strategy, max_length);
    if (!line) return std::nullopt;
    return ProvedMate{*std::move(line), std::move(replay)};
}

}  // namespace detail

Result<std::vector<Move>> replay_proof(const MateProof& proof) {
    if (proof.empty()) return Error(ErrorCode::invalid_argument, "not a proof of mate: it has no step");
    std::unordered_map<Position, Move> moves;
    for (const ProofStep& step : proof) {
        if (!moves.emplace(step.position, step.move).second)
            return Error(ErrorCode::invalid_argument, "not a proof of mate: a position has two steps");
    }
    const auto follow = [&moves](const Position& position, int) {
        const auto found = moves.find(position);
        return found == moves.end() ? Move::null() : found->second;
    };
    return detail::Replay(proof.front().position, true).run(follow, max_mate_length);
}

}  // namespace matecore
