// Counts by meeting in the middle: for each way to share the columns between the top and the bottom half,
// list the placements of both halves, and count the pairs that share no diagonal.
#include <matecore/queens/count.hpp>

#include "core/meter.hpp"
#include "platform/memory.hpp"
#include "platform/threads.hpp"
#include "queens/backtracker.hpp"
#include "queens/board.hpp"
#include "queens/count/half_board.hpp"
#include "text/messages.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <vector>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::ColumnSet;
using detail::Meter;

// The tasks of one shard: for shard K of M, every M-th of those offered, starting with the K-th.
template <class Task>
class ShardTasks {
public:
    explicit ShardTasks(QueensShard shard) : shard_(shard) {}

    void offer(const Task& task) {
        if (offered_++ % shard_.of == shard_.number - 1) tasks_.push_back(task);
    }

    // Adds up count(task, meter) over the tasks, where each thread makes its own `count` by calling
    // make_counter(). Fails if the budget runs out first.
    template <class MakeCounter>
    Result<std::uint64_t> sum(const QueensCountOptions& options, const MakeCounter& make_counter) const {
        Budget budget(options);
        std::atomic<bool> cut_short = false;
        // Neighbouring tasks take similar times. Stepping by a large prime makes the progress even.
        constexpr std::uint64_t stride = 2'654'435'761;
        const std::uint64_t steps = tasks_.size();
        std::atomic<std::uint64_t> started = 0;
        std::atomic<std::uint64_t> total = 0;
        detail::run_on_threads(options.threads, [&](unsigned worker) {
            auto count = make_counter();
            Meter meter(budget, 10'000);
            std::uint64_t subtotal = 0;
            for (std::uint64_t step = started++; step < steps && meter.spend(); step = started++) {
                if (worker == 0 && options.on_progress) options.on_progress(step, steps);
                subtotal += count(tasks_[step * stride % steps], meter);
            }
            total += subtotal;
            if (meter.stopped()) cut_short = true;
        });
        if (cut_short)
            return Error(ErrorCode::limit_exceeded, "the budget ran out before the count was done");
        return total.load();
    }

private:
    QueensShard shard_;
    std::uint64_t offered_ = 0;
    std::vector<Task> tasks_;
};

// One way to share the columns.
struct Division {
    ColumnSet top;
    ColumnSet bottom;
    std::uint8_t middle;  // the column of the queen in the middle row, if the size is odd
    std::uint8_t images;  // how many solutions each one found stands for
};

ColumnSet mirrored(ColumnSet columns, int size) {
    ColumnSet image = 0;
    for (int column = 0; column < size; ++column) image = (image << 1U) | ((columns >> column) & 1U);
    return image;
}

// Mirroring and turning the board upside down group the divisions into classes. Only the smallest of each
// class is offered.
void offer_divisions(int size, ShardTasks<Division>& tasks) {
    const int height = size / 2;
    const ColumnSet board = (ColumnSet{1} << size) - 1;
    // An odd board's middle queen is kept left of the centre, or on it. An even board has none.
    for (int middle = size % 2 == 1 ? 1 : height; middle <= height; ++middle) {
        const ColumnSet shared = board & ~(static_cast<ColumnSet>(size % 2) << middle);
        for (ColumnSet top = (ColumnSet{1} << height) - 1; top < board;
             top = detail::next_of_same_size(top)) {
            const ColumnSet bottom = shared ^ top;
            if ((top & ~shared) != 0 || bottom < top) continue;
            std::uint8_t images = 8;  // See open_squares().
            if (middle == height) {
                const ColumnSet least_image = std::min(mirrored(top, size), mirrored(bottom, size));
                if (least_image < top) continue;
                images = least_image == top ? 2 : 4;
            }
            tasks.offer({top, bottom, static_cast<std::uint8_t>(middle), images});
        }
    }
}

// Transposing an odd board exchanges the queens of the middle row and the middle column. Unless they are one
// queen, their distances from the centre differ, so it is enough to count the solutions in which the middle
// column's queen is the farther one.
detail::OpenSquares open_squares(int size, int middle) {
    detail::OpenSquares open;
    open.fill(~ColumnSet{0});
    if (size % 2 == 0) return open;
    const int centre = size / 2;
    for (int row = 0; row < size; ++row) {
        const int distance = std::abs(row - centre);
        ColumnSet closed = ((ColumnSet{1} << middle) << distance) | ((ColumnSet{1} << middle) >> distance);
        if (distance < centre - middle) closed |= ColumnSet{1} << centre;
        open[static_cast<std::size_t>(row)] = ~closed;
    }
    return open;
}

Result<std::uint64_t> count_by_halves(int size, const QueensCountOptions& options) {
    ShardTasks<Division> tasks(options.shard);
    offer_divisions(size, tasks);
    return tasks.sum(options, [size] {
        return [size, top = detail::HalfBoard(size, detail::Half::top),
                bottom = detail::HalfBoard(size, detail::Half::bottom)](const Division& division,
                                                                        Meter& meter) mutable {
            const detail::OpenSquares open = open_squares(size, division.middle);
            const std::span<detail::DiagonalSet> tops = top.placements(division.top, open);
            const std::span<detail::DiagonalSet> bottoms = bottom.placements(division.bottom, open);
            meter.spend(tops.size() + bottoms.size());
            return division.images * detail::count_disjoint_pairs(size, tops, bottoms);
        };
    });
}

// The threads that were asked for, or for 0 as many as there are cores and memory for.
Result<unsigned> threads_that_fit(int size, unsigned wanted) {
    constexpr std::uint64_t megabyte = 1'000'000;
    const std::uint64_t for_tasks = (size >= 20 ? 64 : 16) * megabyte;
    const std::uint64_t per_thread = 2 * detail::HalfBoard::memory_bytes(size);
    const std::uint64_t limit = detail::memory_limit();
    const std::uint64_t fitting = (limit - std::min(limit, for_tasks)) / per_thread;
    const unsigned min_threads = std::max(wanted, 1U);
    if (fitting < min_threads) {
        return Error(ErrorCode::limit_exceeded,
                     fmt::format("counting {} queens on {} takes {} MB, over the {} MB of memory here", size,
                                 counted(min_threads, "thread"),
                                 (for_tasks + min_threads * per_thread) / megabyte, limit / megabyte));
    }
    return static_cast<unsigned>(std::min<std::uint64_t>(fitting, detail::usable_threads(wanted)));
}

Result<std::uint64_t> count_one_by_one(int size, const QueensCountOptions& options) {
    ShardTasks<std::vector<Queen>> tasks(options.shard);
    detail::Backtracker(size, options.which).fill({}, std::min(size, 4), [&](std::span<const Queen> start) {
        tasks.offer({start.begin(), start.end()});
        return true;
    });
    return tasks.sum(options, [&] {
        return [&](const std::vector<Queen>& start, Meter& meter) {
            std::uint64_t solutions = 0;
            detail::Backtracker(size, options.which).fill(start, size, [&](std::span<const Queen>) {
                ++solutions;
                return meter.spend();
            });
            return solutions;
        };
    });
}

}  // namespace

Result<std::uint64_t> count_queens(int size, const QueensCountOptions& options) {
    if (std::optional<Error> error = detail::check_board_size(size, max_counted_queens)) return *error;
    const QueensShard shard = options.shard;
    if (shard.number < 1 || shard.number > shard.of) {
        return Error(
            ErrorCode::invalid_argument,
            fmt::format("there is no shard {}/{}, expected K/M with K from 1 to M", shard.number, shard.of));
    }
    const bool unique = options.which == QueensSolutions::unique;
    // Burnside's lemma needs the whole total, so it cannot serve a shard. A single square has no halves.
    if ((unique && shard.of > 1) || size == 1) return count_one_by_one(size, options);
    const Result<unsigned> threads = threads_that_fit(size, options.threads);
    if (!threads) return threads.error();
    QueensCountOptions fitted = options;
    fitted.threads = *threads;
    Result<std::uint64_t> total = count_by_halves(size, fitted);
    if (total && unique) *total = detail::count_classes(size, *total);
    return total;
}

}  // namespace matecore
