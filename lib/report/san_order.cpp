#include "report/san_order.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/move_text.hpp>

namespace matecore::detail {

std::vector<std::string> sorted_san(const Position& position, std::span<const Move> moves) {
    std::vector<std::string> texts;
    for (const Move move : sorted_by_text(position, moves, Notation::san))
        texts.push_back(to_san(position, move));
    return texts;
}

std::string san_alternatives(const Position& position, std::span<const Move> moves) {
    return listed(sorted_san(position, moves), "or");
}

}  // namespace matecore::detail
