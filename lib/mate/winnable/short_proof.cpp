#include "mate/winnable/short_proof.hpp"

#include "mate/winnable/blockade.hpp"

#include <algorithm>

namespace matecore::detail::winnable {
namespace {

// A depth-first search. One line that stays open ends it, so an ordinary position costs only that line.
class ShortProof {
public:
    ShortProof(Color winner, Budget& budget) noexcept : winner_(winner), budget_(budget) {}

    bool closes(const Position& position, std::size_t ply) {
        if (--nodes_left_ < 0 || !budget_.spend()) return false;
        // A mate after a repetition could also be reached from the first occurrence, which is being searched.
        const auto repeats = [&position](const Position* earlier) { return *earlier == position; };
        if (std::any_of(path_.data(), path_.data() + ply, repeats)) return true;
        const MoveList moves = position.legal_moves();
        if (moves.empty()) return position.side_to_move() == winner_ || !position.in_check();
        if ((ply == 0 || may_have_locked(*path_[ply - 1], position)) &&
            is_unwinnable_on_sight(position, winner_)) {
            return true;
        }
        if (ply == path_.size()) return false;
        path_[ply] = &position;
        return std::all_of(moves.begin(), moves.end(),
                           [&](Move move) { return closes(position.after(move), ply + 1); });
    }

private:
    Color winner_;
    Budget& budget_;
    int nodes_left_ = 500;
    std::array<const Position*, 10> path_{};
};

}  // namespace

bool has_short_proof(const Position& position, Color winner, Budget& budget) {
    return ShortProof(winner, budget).closes(position, 0);
}

}  // namespace matecore::detail::winnable
