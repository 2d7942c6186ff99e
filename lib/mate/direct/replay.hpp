// Checks a strategy for the mating side against every defence. It uses only Position's plain rules and
// compares whole positions, so neither a hash collision nor a search's pruning can get a false mate past it.
#pragma once

#include <matecore/mate/solve.hpp>

#include "mate/direct/draw_rules.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace matecore::detail {

// Names a move that mates within this many moves, or Move::null() if it knows none.
using Strategy = std::function<Move(const Position& position, int moves_left)>;

// The root is a node apart, so that a strategy may start with a move that is not its quickest, and come back.
class Replay {
public:
    // Without `keep_steps`, mates in one are not remembered, which saves most of the memory.
    Replay(const Position& root, bool keep_steps);

    // The longest line of play, if the strategy mates within this many moves.
    [[nodiscard]] Result<std::vector<Move>> run(const Strategy& strategy, int max_length);
    // After a successful run(): the positions remembered, each with its move and the length of its mate.
    void for_each_step(const std::function<void(const ProofStep& step, int length)>& visit) const;
    [[nodiscard]] MateProof steps() const;
    // The longest line from one of those positions. Empty for any other, or if the defender can get a draw.
    [[nodiscard]] std::vector<Move> line_from(const Position& position, const DrawRules& rules) const;
    // Whether the defender can get none from the root.
    [[nodiscard]] bool avoids_draws(const DrawRules& rules) const;

private:
    using Index = std::uint32_t;
    static constexpr Index root_node = 0, no_node = UINT32_MAX;
    static constexpr std::uint8_t unproved = UINT8_MAX;

    // The two half-moves that lead to a position from an earlier one: an eighth of the size of a Position.
    struct Origin {
        Index parent = no_node;
        Move attack = Move::null(), defence = Move::null();
    };
    struct Node {
        Origin origin;
        std::uint32_t hash;
        Move move = Move::null(), longest_defence = Move::null();
        std::uint8_t length = unproved;
    };

    [[nodiscard]] std::optional<int> length_of_mate(const Position& position, Origin origin, int moves_left);
    [[nodiscard]] std::nullopt_t fail(const char* reason);
    [[nodiscard]] std::vector<Move> longest_line(Position position, Index node) const;
    // `cleared` has, for each node that has been visited, the highest clock with which it was.
    [[nodiscard]] bool avoids_draws(const Position& position, Index node, const DrawRules& rules,
                                    std::unordered_map<Index, std::uint32_t>& cleared) const;

    [[nodiscard]] Position position_at(Index node) const;
    [[nodiscard]] Index find(const Position& position) const;
    [[nodiscard]] Index add(const Position& position, Origin origin);
    void link(Index node);

    Position root_;
    const Strategy* strategy_ = nullptr;  // during run()
    bool keep_steps_;
    std::vector<Node> nodes_;
    std::vector<Index> slots_;  // a hash table of nodes_, with linear probing
    bool revised_ = false;      // whether a position's move was replaced by a quicker one
    bool moves_are_final_ = false;
    const char* failure_ = "";
};

struct ProvedMate {
    std::vector<Move> line;
    std::shared_ptr<const Replay> replay;  // against every defence. A mate from the tables needs none

    [[nodiscard]] int length() const noexcept { return static_cast<int>(line.size() + 1) / 2; }
};

[[nodiscard]] std::optional<ProvedMate> replayed_mate(const Position& root, const Strategy& strategy,
                                                      int max_length, bool keep_steps);

}  // namespace matecore::detail
