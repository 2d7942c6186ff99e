#include "mate/winnable/stages.hpp"

#include "mate/winnable/walk/steering.hpp"

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/game.hpp>

#include <algorithm>
#include <limits>
#include <random>

namespace matecore::detail::winnable {
namespace {

constexpr std::size_t max_line_length = 100;
// These are on the scale of Steering::score().
constexpr int revisit_cost = 15;
constexpr unsigned first_noise = 16;
constexpr unsigned max_noise = 256;

class Walk {
public:
    Walk(const Position& root, Color winner, std::uint32_t seed, Meter& meter)
        : root_(root), winner_(winner), meter_(meter), random_(seed) {}

    std::optional<std::vector<Move>> run(int max_plies) {
        line_.reserve(max_line_length);
        plies_left_ = max_plies;
        // Each new attempt adds more noise to the scores.
        for (unsigned noise = first_noise; plies_left_ > 0; noise = std::min(2 * noise, max_noise)) {
            if (attempt(noise)) return std::move(line_);
        }
        return std::nullopt;
    }

private:
    bool attempt(unsigned noise) {
        line_.clear();
        visits_ = {};
        for (Position position = root_; line_.size() < max_line_length;) {
            if (!count_node(meter_)) plies_left_ = 0;
            if (--plies_left_ < 0) return false;
            if (position.side_to_move() == winner_) {
                if (const MoveList mates = mates_in_one(position); !mates.empty()) {
                    line_.push_back(mates[0]);
                    return true;
                }
            }
            const MoveList moves = position.legal_moves();
            if (moves.empty()) return false;
            line_.push_back(choose(position, moves, noise));
            position = position.after(line_.back());
            if (position.halfmove_clock() == 0 && has_insufficient_material(position, winner_)) return false;
        }
        return false;
    }

    // A square that was visited before is worth less, which gets a piece round an obstacle.
    Move choose(const Position& position, const MoveList& moves, unsigned noise) noexcept {
        const Steering steering = steering_for(position, winner_);
        BySquare<std::uint8_t>& visits = visits_[index(position.side_to_move())];
        // The move is packed into the low bits of its score, so that finding the best needs no branch.
        int best = std::numeric_limits<int>::min();
        for (const Move move : moves) {
            const int score = steering.score(position.board(), move) -
                              revisit_cost * visits[index(move.to())] +
                              static_cast<int>((random_() >> 16U) * noise >> 16U);
            best = std::max(best, score * 0x10000 + move.bits());
        }
        const Move move = Move::from_bits(static_cast<std::uint16_t>(best));
        ++visits[index(move.to())];
        return move;
    }

    const Position& root_;
    Color winner_;
    Meter& meter_;
    std::linear_congruential_engine<std::uint32_t, 1664525, 1013904223, 0> random_;
    int plies_left_ = 0;
    std::vector<Move> line_;
    std::array<BySquare<std::uint8_t>, 2> visits_{};
};

}  // namespace

std::optional<std::vector<Move>> walk_to_mate(const Position& root, Color winner, int max_plies,
                                              std::uint32_t seed, Meter& meter) {
    return Walk(root, winner, seed, meter).run(max_plies);
}

}  // namespace matecore::detail::winnable
