// Every legal move of every position met is followed, except from positions that are statically unwinnable.
// So if the search runs out of positions, none of those that can follow is a mate by the winner.
#include "mate/winnable/stages.hpp"
#include "rules/hash/position_words.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <optional>
#include <utility>
#include <vector>

namespace matecore::detail::winnable {
namespace {

using NodeIndex = std::uint32_t;

struct Node {
    Position position;
    NodeIndex parent;  // The root is node 0, and its own parent.
    Move move;
};

// The positions that a search has met, each with the move that led to it. They are compared in full, because
// a hash collision could hide a mate and so make a proof wrong.
class Visited {
public:
    enum class Insertion : std::uint8_t { added, known, full };

    explicit Visited(std::size_t max_nodes) noexcept : max_nodes_(max_nodes) {}

    // A new node gets the index size() - 1. References to the others stay valid.
    Insertion insert(const Node& node);

    [[nodiscard]] const Node& operator[](NodeIndex node) const noexcept {
        return blocks_[node / block_size][node % block_size];
    }
    [[nodiscard]] NodeIndex size() const noexcept { return size_; }
    // The moves from the root to a node.
    [[nodiscard]] std::vector<Move> line_to(NodeIndex node) const;

private:
    static constexpr NodeIndex block_size = 1024;

    struct Slot {
        std::uint32_t hash = 0;  // 0 marks an empty slot.
        NodeIndex node = 0;
    };

    void grow();

    std::size_t max_nodes_;
    NodeIndex size_ = 0;
    std::vector<std::vector<Node>> blocks_;
    std::vector<Slot> slots_;  // Open addressing, at most half full.
};

Visited::Insertion Visited::insert(const Node& node) {
    if (size_ >= slots_.size() / 2 && size_ < max_nodes_) grow();
    if (slots_.empty()) return Insertion::full;
    const PositionWords words = words_of(node.position);
    const std::uint32_t hash = static_cast<std::uint32_t>(hash_of(words) >> 32U) | 0x80000000U;  // Never 0.
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash & mask;
    for (; slots_[slot].hash != 0; slot = (slot + 1) & mask) {
        if (slots_[slot].hash == hash && words_of((*this)[slots_[slot].node].position) == words) {
            return Insertion::known;
        }
    }
    if (size_ >= max_nodes_) return Insertion::full;
    if (size_ % block_size == 0) blocks_.emplace_back().reserve(block_size);
    blocks_.back().push_back(node);
    slots_[slot] = {hash, size_++};
    return Insertion::added;
}

void Visited::grow() {
    const std::size_t size = std::max<std::size_t>(256, 2 * slots_.size());
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(size))) {
        if (old.hash == 0) continue;
        std::size_t slot = old.hash & (size - 1);
        while (slots_[slot].hash != 0) slot = (slot + 1) & (size - 1);
        slots_[slot] = old;
    }
}

std::vector<Move> Visited::line_to(NodeIndex node) const {
    std::vector<Move> line;
    for (; node != 0; node = (*this)[node].parent) line.push_back((*this)[node].move);
    std::reverse(line.begin(), line.end());
    return line;
}

// Stirs one more value into a hash. The high bits are the best mixed.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) noexcept {
    const std::uint64_t sum = hash + value;
    return (sum ^ (sum >> 32U)) * 0x9e3779b97f4a7c15ULL;
}

// The positions that a search has yet to expand, the most promising first. No verdict rests on the order.
class Frontier {
public:
    explicit Frontier(Color winner);

    void push(NodeIndex index, const Node& node);
    std::optional<NodeIndex> pop() noexcept;

private:
    [[nodiscard]] int cost(const Node& node) noexcept;
    [[nodiscard]] int material_cost(const Board& board) const noexcept;
    [[nodiscard]] int repetition_cost(std::uint64_t feature) noexcept;

    Color winner_;
    std::vector<std::vector<NodeIndex>> by_cost_;
    std::size_t lowest_cost_ = 0;
    std::vector<std::uint16_t> counts_;  // How often each feature has been seen, by its hash.
};

constexpr int max_cost = 1023;
constexpr unsigned count_index_bits = 17;

Frontier::Frontier(Color winner)
    : winner_(winner), by_cost_(max_cost + 1), counts_(std::size_t{1} << count_index_bits) {}

void Frontier::push(NodeIndex index, const Node& node) {
    const auto bucket = static_cast<std::size_t>(std::clamp(cost(node), 0, max_cost));
    by_cost_[bucket].push_back(index);
    lowest_cost_ = std::min(lowest_cost_, bucket);
}

std::optional<NodeIndex> Frontier::pop() noexcept {
    for (; lowest_cost_ < by_cost_.size(); ++lowest_cost_) {
        std::vector<NodeIndex>& bucket = by_cost_[lowest_cost_];
        if (bucket.empty()) continue;
        const NodeIndex node = bucket.back();
        bucket.pop_back();
        return node;
    }
    return std::nullopt;
}

// With only an estimate of the distance to a mate, the search would stay among the countless variations of
// one near miss. So a position also costs more the more often its features have been seen (count-based
// exploration).
int Frontier::cost(const Node& node) noexcept {
    const Position& position = node.position;
    const Board& board = position.board();
    const Square king = position.king(opponent(winner_));
    const Bitboard field = king_attacks(king) | king;
    const Bitboard attacked = field & board.attacked_squares(winner_);
    const Bitboard blocked = king_attacks(king) & board.pieces(opponent(winner_));
    const int distance = 9 * (field & ~attacked & ~blocked).count() +
                         2 * chebyshev_distance(king, position.king(winner_)) + material_cost(board);

    const std::uint64_t seed = mix(index(position.side_to_move()), 2 * index(king));
    const std::uint64_t net = mix(mix(seed, attacked.bits()), blocked.bits());
    const std::uint64_t kings = mix(seed + 1, index(position.king(winner_)));
    const std::uint64_t arrival = mix(seed + 100, index(node.move.to()));
    return distance + 7 * repetition_cost(net) + repetition_cost(kings) + 2 * repetition_cost(arrival);
}

// Fewer pawns open the position, as long as the winner keeps its pieces and gets a queen or a rook.
int Frontier::material_cost(const Board& board) const noexcept {
    const Bitboard ours = board.pieces(winner_);
    const int exchanges = 5 * board.pieces(PieceType::pawn).count() + 5 * std::max(0, 16 - ours.count());
    if (ours & board.straight_sliders()) return exchanges;
    int steps = 7;
    for (const Square pawn : board.pieces(winner_, PieceType::pawn)) {
        steps = std::min(steps, 7 - static_cast<int>(index(relative_rank(winner_, rank_of(pawn)))));
    }
    return exchanges + 8 + 4 * steps;
}

// Counts one more occurrence of a feature, and returns twice the binary logarithm of its count.
int Frontier::repetition_cost(std::uint64_t feature) noexcept {
    std::uint16_t& count = counts_[mix(feature, 0) >> (64U - count_index_bits)];
    if (count < std::numeric_limits<std::uint16_t>::max()) ++count;
    return 31 - std::countl_zero(std::uint32_t{count} * count);
}

// A node, and its share of the hash table and the frontier at their peak, which is while they grow.
constexpr std::size_t bytes_per_node = sizeof(Node) + 64;
constexpr std::size_t max_search_nodes = std::size_t{1} << 30U;

class BestFirstSearch {
public:
    BestFirstSearch(const Question& question, Meter& meter)
        : question_(question), winner_(question.winner), meter_(meter),
          visited_(std::min(question.hash_bytes / bytes_per_node, max_search_nodes)),
          frontier_(question.winner) {}

    Winnability run() {
        if (auto answer = visit({question_.position, 0, Move::null()})) return *answer;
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
        if ((at == 0 || may_have_locked(parent, position)) && is_statically_unwinnable(position, winner_)) {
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
            count_node(meter_) ? visited_.insert(node) : Visited::Insertion::full;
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
        if (meter_.nodes() < next_walk_) return std::nullopt;
        next_walk_ = meter_.nodes() + std::uint64_t{9} * plies;
        const std::optional<std::vector<Move>> rest =
            walk_to_mate(visited_[at].position, winner_, plies, question_.seed(meter_), meter_);
        if (!rest) return std::nullopt;
        std::vector<Move> line = visited_.line_to(at);
        line.insert(line.end(), rest->begin(), rest->end());
        return Winnability{WinnableVerdict::winnable, std::move(line)};
    }

    const Question& question_;
    Color winner_;
    Meter& meter_;
    Visited visited_;
    Frontier frontier_;
    std::uint64_t next_walk_ = 0;
};

}  // namespace

Winnability search(const Question& question, Meter& meter) {
    try {
        return BestFirstSearch(question, meter).run();
    } catch (const std::bad_alloc&) {
        return {WinnableVerdict::unknown};
    }
}

}  // namespace matecore::detail::winnable
