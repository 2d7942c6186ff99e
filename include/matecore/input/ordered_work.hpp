// Works on the blocks of an input on all cores, and delivers the answers in input order.
#pragma once

#include <matecore/core/export.hpp>

#include <cstddef>
#include <functional>
#include <vector>

namespace matecore {

/// How work_in_order() shares out the work.
struct WorkOptions {
    unsigned threads = 0;  ///< 0 means one per core.
    /// How far a thread may run ahead of the oldest unfinished block. Raise it for small blocks whose work
    /// varies widely.
    unsigned blocks_per_thread = 3;
    /// Called with the number of threads just before they start, if they do.
    std::function<void(unsigned threads)> on_threads{};
};

/// Waits for the current block's turn and delivers its answers so far, which bounds the memory of a block
/// that has very much to say.
using DeliverNow = std::function<void()>;

namespace detail {

// The steps of work_in_order(), on numbered slots that each hold a block and its answers.
struct Stages {
    std::function<void(std::size_t slots)> reserve;
    std::function<bool()> has_backlog;
    std::function<bool(std::size_t slot)> take;
    std::function<void(std::size_t slot, const DeliverNow&)> work;
    std::function<bool(std::size_t slot)> deliver;
};

MATECORE_API void run_stages(const Stages& stages, const WorkOptions& options);

}  // namespace detail

/// Takes each block from a RecordReader, calls `work(block, answers)` on any thread, and
/// then `deliver(answers)` in input order, one call at a time, until that returns false. `work` may take a
/// DeliverNow as its third argument.
///
/// `Answers` objects are used again so that they keep their storage: `deliver` must clear them. No thread is
/// started until the reader has a backlog, and a block is delivered without waiting for more input. An
/// exception from any of the steps stops the work and is thrown again here.
template <class Answers, class Reader, class Work, class Deliver>
void work_in_order(Reader& reader, const WorkOptions& options, Work work, Deliver deliver) {
    // Aligned so that two threads never write to one cache line.
    struct alignas(128) Slot {
        typename Reader::Block block;
        Answers answers;
    };
    Slot first{};
    std::vector<Slot> others;
    const auto at = [&](std::size_t slot) -> Slot& { return slot == 0 ? first : others[slot - 1]; };
    const auto work_on = [&](std::size_t slot, const DeliverNow& deliver_now) {
        if constexpr (requires { work(first.block, first.answers, deliver_now); }) {
            work(at(slot).block, at(slot).answers, deliver_now);
        } else {
            work(at(slot).block, at(slot).answers);
        }
    };
    detail::run_stages({[&](std::size_t slots) { others = std::vector<Slot>(slots - 1); },
                        [&] { return reader.has_backlog(); },
                        [&](std::size_t slot) { return reader.next(at(slot).block); }, work_on,
                        [&](std::size_t slot) { return deliver(at(slot).answers); }},
                       options);
}

}  // namespace matecore
