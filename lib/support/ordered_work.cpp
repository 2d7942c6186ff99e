#include <matecore/input/ordered_work.hpp>

#include "platform/threads.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace matecore::detail {
namespace {

// Every thread takes, works and delivers. Block k lives in slot k modulo the number of slots.
class Ring {
public:
    // Block 0 has been taken already.
    Ring(const Stages& stages, std::size_t slots) : stages_(stages), finished_(slots) {}

    void serve() {
        try {
            while (const std::optional<std::size_t> slot = take()) {
                stages_.work(*slot, [&] { deliver_early(*slot); });
                finish(*slot);
            }
        } catch (...) {
            const std::lock_guard lock(state_);
            stop();
            throw;
        }
    }

private:
    // A read may wait on a pipe, so it holds a lock of its own and answers are delivered meanwhile.
    std::optional<std::size_t> take() {
        const std::lock_guard reading(reading_);
        if (ended_) return std::nullopt;
        {
            std::unique_lock lock(state_);
            slot_freed_.wait(lock, [this] { return stopped_ || taken_ - delivered_ < finished_.size(); });
            if (stopped_) return std::nullopt;
        }
        const std::size_t slot = taken_ % finished_.size();
        ended_ = true;  // if the read throws
        ended_ = taken_ > 0 && !stages_.take(slot);
        if (ended_) return std::nullopt;
        ++taken_;
        return slot;
    }

    void finish(std::size_t slot) {
        std::unique_lock lock(state_);
        finished_[slot] = true;
        if (std::exchange(delivering_, true)) return;
        while (!stopped_ && finished_[delivered_ % finished_.size()]) {
            const std::size_t oldest = delivered_ % finished_.size();
            lock.unlock();
            const bool wants_more = stages_.deliver(oldest);
            lock.lock();
            finished_[oldest] = false;
            ++delivered_;
            if (!wants_more) stop();
            slot_freed_.notify_all();
        }
        delivering_ = false;
    }

    // No other thread can deliver while the oldest block is unfinished.
    void deliver_early(std::size_t slot) {
        std::unique_lock lock(state_);
        slot_freed_.wait(lock, [&] { return stopped_ || delivered_ % finished_.size() == slot; });
        if (stopped_) return;
        lock.unlock();
        const bool wants_more = stages_.deliver(slot);
        lock.lock();
        if (!wants_more) stop();
    }

    void stop() {
        stopped_ = true;
        slot_freed_.notify_all();
    }

    const Stages& stages_;

    std::mutex reading_;
    std::size_t taken_ = 0;
    bool ended_ = false;

    std::mutex state_;
    std::condition_variable slot_freed_;
    std::vector<bool> finished_;
    std::size_t delivered_ = 0;
    bool delivering_ = false;
    bool stopped_ = false;
};

}  // namespace

void run_stages(const Stages& stages, const WorkOptions& options) {
    unsigned threads = 0;  // Found only when needed, since that reads several system files.
    bool wants_more = true;
    const DeliverNow deliver = [&] { wants_more = wants_more && stages.deliver(0); };
    while (wants_more && stages.take(0)) {
        if (threads == 0 && options.threads != 1 && stages.has_backlog())
            threads = usable_threads(options.threads);
        if (threads > 1) {
            const std::size_t slots = std::size_t{threads} * std::max(1U, options.blocks_per_thread);
            stages.reserve(slots);
            if (options.on_threads) options.on_threads(threads);
            Ring ring(stages, slots);
            return run_on_threads(threads, [&](unsigned) { ring.serve(); });
        }
        stages.work(0, deliver);
        deliver();
    }
}

}  // namespace matecore::detail
