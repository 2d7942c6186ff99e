// The keys along a line of play: what a search needs for its transposition table and to see repetition.
#pragma once

#include <matecore/rules/game.hpp>
#include <matecore/rules/key.hpp>

#include <vector>

namespace matecore {

/// A stack of Zobrist keys, one for each position from the start of a line to the current one.
class KeyHistory {
public:
    /// A line that starts here.
    explicit KeyHistory(const Position& start) : entries_{{matecore::key(start), 0}} {}
    /// The line of a game so far.
    explicit KeyHistory(const Game& game) : KeyHistory(game.start()) {
        for (std::size_t ply = 0; ply < game.moves().size(); ++ply)
            push(game.history()[ply], game.moves()[ply]);
    }

    /// The key of the current position.
    [[nodiscard]] std::uint64_t key() const noexcept { return entries_.back().key; }

    /// Follows a legal move, or Move::null(), that is played in the current position.
    void push(const Position& current, Move move) {
        const bool reversible = !move.is_null() && !current.is_capture(move) &&
                                !current.board().pieces(PieceType::pawn).contains(move.from());
        entries_.push_back(
            {key_after(key(), current, move), reversible ? entries_.back().reversible_plies + 1 : 0});
    }
    /// Takes back the last push(), which there must be.
    void pop() noexcept {
        assert(entries_.size() > 1);
        entries_.pop_back();
    }

    /// How often the current position has appeared, this time included. It never looks back past a null move.
    [[nodiscard]] int occurrences() const noexcept {
        int count = 1;
        for (std::size_t back = 4; back <= entries_.back().reversible_plies; back += 2) {
            if (entries_[entries_.size() - 1 - back].key == key()) ++count;
        }
        return count;
    }

private:
    struct Entry {
        std::uint64_t key;
        std::size_t reversible_plies;
    };

    std::vector<Entry> entries_;
};

}  // namespace matecore
