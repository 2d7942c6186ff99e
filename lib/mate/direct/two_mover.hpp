// The last three plies of a search, where most of its time goes. White is to move, and mates.
#pragma once

#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>

namespace matecore::detail {

class TwoMoverSearch {
public:
    [[nodiscard]] bool mates_in_one(const Position& position) noexcept;
    // Or in one.
    [[nodiscard]] bool mates_in_two(const Position& position) noexcept;

    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }

private:
    template <class Kernel>
    friend struct TwoMoverKernel;

    // A defence that has met one attack usually meets the next. An attack that needed one of its own usually
    // needs it again in the next position.
    Move killer_ = Move::null();
    std::array<Move, 1024> defence_to_attack_{};
    Move last_key_ = Move::null();
    std::uint64_t nodes_ = 0;
};

}  // namespace matecore::detail
