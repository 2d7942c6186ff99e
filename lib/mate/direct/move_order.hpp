// Guesses which moves to try first. A bad guess costs time, never correctness. White is the side that mates.
#pragma once

#include <matecore/rules/position.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace matecore::detail {

// How well each move has done lately, wherever it was played.
class History {
public:
    static constexpr int best = 1024;

    // From -best to best.
    [[nodiscard]] int of(Move move) const noexcept { return scores_[slot(move)]; }
    void succeeded(Move move) noexcept { approach(move, best); }
    void failed(Move move) noexcept { approach(move, -best); }

private:
    static std::size_t slot(Move move) noexcept { return 64 * index(move.from()) + index(move.to()); }
    void approach(Move move, int goal) noexcept {
        scores_[slot(move)] = static_cast<std::int16_t>(of(move) + (goal - of(move)) / 16);
    }

    std::array<std::int16_t, 64 * 64> scores_{};
};

// Hands out moves by rising cost. The first usually settles the matter, so they are never sorted.
class MoveQueue {
public:
    [[nodiscard]] bool empty() const noexcept { return moves_.empty(); }
    void clear() noexcept { moves_.clear(); }
    void push(Move move, int cost) { moves_.push_back(cost * 65536 + move.bits()); }
    Move pop() noexcept {
        std::iter_swap(std::min_element(moves_.begin(), moves_.end()), moves_.end() - 1);
        const Move move = Move::from_bits(static_cast<std::uint16_t>(moves_.back()));
        moves_.pop_back();
        return move;
    }

private:
    std::vector<std::int32_t> moves_;
};

// Fills the queue with White's moves: first the killer, then those that have mated elsewhere.
void queue_attacks(const Position& position, const History& history, Move killer, MoveQueue& queue);

enum class Defences : std::uint8_t { checks, all };

// Fills the queue with Black's moves of one kind. A defence is proved by answering all of White's moves, so
// those that leave White fewest come first.
void queue_defences(const Position& position, Defences kind, const History& history, MoveQueue& queue);

}  // namespace matecore::detail
