#include "report/san_order.hpp"

#include <matecore/notation/san.hpp>

namespace matecore::detail {

std::map<std::string, Move> by_san(const Position& position, const MoveList& moves) {
    std::map<std::string, Move> sorted;
    for (const Move move : moves) sorted.emplace(to_san(position, move), move);
    return sorted;
}

std::string san_alternatives(const Position& position, const MoveList& moves) {
    std::string text;
    std::size_t count = 0;
    for (const auto& [san, move] : by_san(position, moves)) {
        if (++count > 1) text += count == moves.size() ? " or " : ", ";
        text += san;
    }
    return text;
}

}  // namespace matecore::detail
