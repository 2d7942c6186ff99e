// The plain method: list the positions that can follow, and work back from the mates among them.
#pragma once

#include <matecore/rules/key.hpp>

#include <array>
#include <unordered_map>
#include <vector>

namespace matecore::test {

struct StateGraph {
    std::vector<Position> positions;
    std::vector<std::array<bool, 2>> can_mate;  // By position and side. False is certain only if `complete`.
    bool complete = true;

    StateGraph(const Position& root, std::size_t max_positions) : positions{root} {
        std::unordered_map<Position, std::size_t> numbers{{root, 0}};
        std::vector<std::vector<std::size_t>> parents(1);
        for (std::size_t at = 0; at < positions.size() && complete; ++at) {
            for (const Move move : positions[at].legal_moves()) {
                const auto [entry, is_new] = numbers.emplace(positions[at].after(move), positions.size());
                if (is_new) {
                    positions.push_back(entry->first);
                    parents.emplace_back();
                }
                parents[entry->second].push_back(at);
            }
            complete = positions.size() <= max_positions;
        }
        can_mate.resize(positions.size());
        for (std::size_t mate = 0; mate < positions.size(); ++mate) {
            if (!positions[mate].is_checkmate()) continue;
            const std::size_t winner = index(opponent(positions[mate].side_to_move()));
            for (std::vector<std::size_t> open{mate}; !open.empty();) {
                const std::size_t at = open.back();
                open.pop_back();
                if (can_mate[at][winner]) continue;
                can_mate[at][winner] = true;
                open.insert(open.end(), parents[at].begin(), parents[at].end());
            }
        }
    }
};

inline bool ends_in_mate_by(Color winner, Position position, const std::vector<Move>& line) {
    for (const Move move : line) {
        if (!position.is_legal(move)) return false;
        position = position.after(move);
    }
    return position.is_checkmate() && position.side_to_move() != winner;
}

}  // namespace matecore::test
