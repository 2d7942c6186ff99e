#include "report/san_order.hpp"

#include <matecore/notation/san.hpp>

#include "rules/wording.hpp"

namespace matecore::detail {

std::map<std::string, Move> by_san(const Position& position, std::span<const Move> moves) {
    std::map<std::string, Move> sorted;
    for (const Move move : moves) sorted.emplace(to_san(position, move), move);
    return sorted;
}

std::vector<std::string> sorted_san(const Position& position, std::span<const Move> moves) {
    std::vector<std::string> texts;
    for (const auto& [san, move] : by_san(position, moves)) texts.push_back(san);
    return texts;
}

std::string san_alternatives(const Position& position, std::span<const Move> moves) {
    return listed(sorted_san(position, moves), "or");
}

}  // namespace matecore::detail
