// The positions are found in the order of their distance to mate, by two sweeps over the rows in turn:
//
//     Black is mated in n if no move of Black's leads to a position that still holds.
//     White mates in n + 1 if a move of White's leads to a position that is mated in n.
//
// The rows behind the exits take part too. They are solved already, so each sweep only looks up their
// positions at its distance. A sweep reads one side's sets and writes the other's, so threads need no lock.
#include "mate/endings/sweep.hpp"

#include "mate/endings/moves.hpp"
#include "platform/threads.hpp"
#include "rules/kernels/kernels.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

constexpr std::size_t rows_per_task = 128;
// A smaller table's sweep is over before a thread has started.
constexpr std::size_t rows_worth_threads = 2048;

// One side's moves, and the sets in which they are looked up.
struct Mover {
    Mover(const EndingTable& table, Color side, const Excerpts& all)
        : moves(table.slice, table.index, side), excerpts(all[index(side)]), targets(moves.targets()),
          changed(moves.targets()) {}

    MoveGraph moves;
    const std::vector<const Excerpt*>& excerpts;
    // White aims at the positions that the last sweep found to be mated, and Black at those that still hold.
    Rows targets;
    std::vector<std::uint8_t> changed;  // by the last sweep. White's other targets count as empty
};

// Takes the moves at the front that have this symmetry, and returns the pairs, as their targets see them,
// from which a wanted one leads to a target.
template <Color Us, class Filter>
MATECORE_INLINE KingPairs take_moves(std::span<const RowMove>& moves, Symmetry symmetry, const Rows& targets,
                                     Filter is_wanted) noexcept {
    KingPairs pairs;
    for (; !moves.empty() && moves.front().symmetry == symmetry; moves = moves.subspan(1)) {
        const RowMove move = moves.front();
        if (!is_wanted(move)) continue;
        const KingPairs& target = targets[move.target];
        switch (move.kind) {
        case RowMove::Kind::piece: pairs.add_move_along(between(move.from, move.to), target); break;
        case RowMove::Kind::king_step: pairs.add_king_steps(Us, target); break;
        case RowMove::Kind::king_capture: pairs.add_king_capture(Us, move.to, target); break;
        }
    }
    return pairs;
}

// The pairs from which a wanted move leads to a target. It may stop once it has all of `asked`.
template <Color Us, class Filter>
MATECORE_INLINE KingPairs origins(std::span<const RowMove> moves, const Rows& targets, const KingPairs& asked,
                                  Filter is_wanted) noexcept {
    KingPairs pairs = take_moves<Us>(moves, Symmetry::identity, targets, is_wanted);
    // Reflecting is dearer than a move, so it is done once for all the moves that need the same symmetry.
    while (!moves.empty()) {
        if (!is_wanted(moves.front())) {
            moves = moves.subspan(1);
            continue;
        }
        if (pairs.includes(asked)) break;
        const Symmetry symmetry = moves.front().symmetry;
        KingPairs reflected = take_moves<Us>(moves, symmetry, targets, is_wanted);
        pairs.add_image(symmetry, reflected);
    }
    return pairs;
}

class Sweeper {
public:
    Sweeper(EndingTable& table, const Excerpts& excerpts, Budget& budget, unsigned threads)
        : table_(table), rows_(table.index.rows()), white_(table, Color::white, excerpts),
          black_(table, Color::black, excerpts), undecided_(rows_), budget_(budget),
          threads_(rows_ < rows_worth_threads ? 1 : usable_threads(threads)) {
        for (const std::vector<const Excerpt*>& of_side : excerpts) {
            for (const Excerpt* const excerpt : of_side) {
                if (excerpt != nullptr) longest_exit_ = std::max(longest_exit_, excerpt->distances.longest());
            }
        }
    }

    // False if the budget runs out.
    bool run(const std::function<void(int)>& on_length) {
        for_each_task(black_, [this](std::size_t first, std::size_t end) { prepare(first, end); });
        for (int distance = 0; !is_stopped_; ++distance) {
            on_length(distance + 1);
            sweep_rows<Color::black>(distance);
            if (!sweep_rows<Color::white>(distance + 1) && distance >= longest_exit_) break;
        }
        return !is_stopped_;
    }

private:
    // Shares out the rows that are this side's targets.
    void for_each_task(const Mover& mover, const std::function<void(std::size_t, std::size_t)>& work) {
        const std::size_t count = mover.moves.targets();
        std::atomic<std::size_t> next = 0;
        run_on_threads(threads_, [&](unsigned) {
            for (std::size_t first = 0; (first = next.fetch_add(rows_per_task)) < count;) {
                if (budget_.exhausted()) is_stopped_ = true;
                if (!is_stopped_) work(first, std::min(first + rows_per_task, count));
            }
        });
        budget_.spend(nodes_per_row * count);
    }

    // At first every legal position holds.
    void prepare(std::size_t first, std::size_t end) {
        for (std::size_t row = first; row < end; ++row) {
            const Placement placement = placement_of(row);
            black_.targets[row] = placement.overlaps() ? KingPairs() : legal_pairs(placement, Color::white);
            black_.changed[row] = true;
            if (row >= rows_) continue;
            undecided_[row] = legal_pairs(placement, Color::black);
            white_.moves.generate(row);
            black_.moves.generate(row);
        }
    }

    [[nodiscard]] Placement placement_of(std::size_t row) const noexcept {
        if (row < rows_) return table_.slice.placement(table_.index.number_of_row(row));
        const auto [exit, number] = black_.moves.exit_of(row);
        return black_.moves.exits()[exit].next.placement(number);
    }

    // Finds the positions at this distance with this side to move. False if there is none.
    template <Color Us>
    bool sweep_rows(int distance) {
        Mover& opponent = Us == Color::white ? black_ : white_;
        std::atomic<bool> found_any = false;
        for_each_task(opponent, [&](std::size_t first, std::size_t end) {
            const bool found = with_avx2([&](auto) MATECORE_INLINE_LAMBDA {
                bool any = false;
                for (std::size_t row = first; row < end; ++row) {
                    const bool changed = row >= rows_         ? update_exit<Us>(opponent, row, distance)
                                         : Us == Color::white ? find_wins(row, distance)
                                                              : find_losses(row, distance);
                    opponent.changed[row] = changed;
                    any = any || changed;
                }
                return any;
            });
            if (found) found_any = true;
        });
        return found_any;
    }

    [[nodiscard]] MATECORE_INLINE static bool any_target_changed(const Mover& mover,
                                                                 std::size_t row) noexcept {
        for (const RowMove& move : mover.moves[row]) {
            if (mover.changed[move.target] != 0) return true;
        }
        return false;
    }

    MATECORE_INLINE bool find_wins(std::size_t row, int distance) noexcept {
        if (!any_target_changed(white_, row)) return false;
        KingPairs& holding = black_.targets[row];
        KingPairs wins =
            origins<Color::white>(white_.moves[row], white_.targets, holding,
                                  [this](RowMove move) { return white_.changed[move.target] != 0; });
        wins &= holding;
        if (wins.empty()) return false;
        holding -= wins;
        table_.distances[index(Color::white)].record(row, distance, wins);
        return true;
    }

    MATECORE_INLINE bool find_losses(std::size_t row, int distance) noexcept {
        if (!any_target_changed(black_, row)) return false;
        KingPairs& undecided = undecided_[row];
        const KingPairs escapes =
            origins<Color::black>(black_.moves[row], black_.targets, undecided, [](RowMove) { return true; });
        if (escapes.includes(undecided)) return false;
        KingPairs& losses = white_.targets[row];
        losses.set_difference(undecided, escapes);
        undecided &= escapes;
        // Black has no move at all. It is stalemate where White could be to move as well.
        if (distance == 0) losses -= black_.targets[row];
        if (distance == 0 && losses.empty()) return false;
        table_.distances[index(Color::black)].record(row, distance, losses);
        return true;
    }

    // For a row behind one of the opponent's exits.
    template <Color Us>
    MATECORE_INLINE static bool update_exit(Mover& opponent, std::size_t row, int distance) noexcept {
        const auto [exit, number] = opponent.moves.exit_of(row);
        const Excerpt* const excerpt = opponent.excerpts[exit];
        if (excerpt == nullptr) return false;
        const RowImage source = excerpt->rows[number];
        if (source.row == RowImage::no_row || distance > excerpt->distances.longest(source.row)) return false;
        KingPairs stored;
        if (!excerpt->distances.find(source.row, distance, stored)) return false;
        KingPairs found;
        source.symmetry == Symmetry::identity ? found |= stored : found.add_image(source.symmetry, stored);
        if constexpr (Us == Color::white) {
            opponent.targets[row] -= found;
        } else {
            opponent.targets[row] = found;
        }
        return true;
    }

    EndingTable& table_;
    std::size_t rows_;
    Mover white_, black_;
    Rows undecided_;  // Black is to move, has a move, and is not known to be mated
    int longest_exit_ = 0;
    Budget& budget_;
    unsigned threads_;
    std::atomic<bool> is_stopped_ = false;
};

}  // namespace

std::size_t sweep_bytes(const Slice& slice) {
    std::size_t sets = 3 * RowIndex::most_rows(slice);
    std::size_t bytes = 0;
    for (const Color side : all_colors) {
        for (const Exit& exit : exits_from(slice, side)) sets += exit.next.size();
        bytes += MoveGraph::most_bytes(slice, side);
    }
    return bytes + sets * (sizeof(KingPairs) + 1);
}

std::unique_ptr<EndingTable> sweep(const Slice& slice, const Excerpts& excerpts, Budget& budget,
                                   unsigned threads, const std::function<void(int)>& on_length) {
    auto table = std::make_unique<EndingTable>(slice);
    if (!Sweeper(*table, excerpts, budget, threads).run(on_length)) return nullptr;
    for (MateDistances& distances : table->distances) distances.finish();
    return table;
}

}  // namespace matecore::detail
