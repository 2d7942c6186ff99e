#include "input/ordered_work.hpp"

#include "platform/threads.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace matecore::detail {
namespace {

// A ring buffer of jobs: block k lives in slot k modulo their number. There is no reader or writer thread.
// Each thread reads a block, works on it, and then delivers the finished blocks whose turn has come.
class Ring {
public:
    // The first job has taken block 0 already.
    Ring(const OrderedWork& work, unsigned threads, std::unique_ptr<BlockJob> first)
        : work_(work), threads_(threads), jobs_(std::size_t{threads} * work.blocks_per_thread),
          finished_(jobs_.size()) {
        jobs_.front() = std::move(first);
    }

    void serve() {
        try {
            while (const std::optional<std::size_t> slot = take()) {
                while (!jobs_[*slot]->work(threads_)) {
                    if (!deliver_early(*slot)) return;
                }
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
        if (!jobs_[slot]) jobs_[slot] = work_.make_job();
        ended_ = taken_ > 0 && !jobs_[slot]->take();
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
            const bool wants_more = jobs_[oldest]->deliver();
            lock.lock();
            finished_[oldest] = false;
            ++delivered_;
            if (!wants_more) stop();
            slot_freed_.notify_all();
        }
        delivering_ = false;
    }

    // Waits until this block is the oldest, when no other thread can deliver. False if the work has stopped.
    bool deliver_early(std::size_t slot) {
        std::unique_lock lock(state_);
        slot_freed_.wait(lock, [&] { return stopped_ || delivered_ % finished_.size() == slot; });
        if (stopped_) return false;
        lock.unlock();
        const bool wants_more = jobs_[slot]->deliver();
        lock.lock();
        if (!wants_more) stop();
        return !stopped_;
    }

    void stop() {
        stopped_ = true;
        slot_freed_.notify_all();
    }

    const OrderedWork& work_;
    unsigned threads_;
    std::vector<std::unique_ptr<BlockJob>> jobs_;  // by slot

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

void work_in_order(const OrderedWork& work) {
    unsigned threads = 0;  // Found only when needed, since that reads several system files.
    std::unique_ptr<BlockJob> job = work.make_job();
    while (job->take()) {
        if (threads == 0 && work.threads != 1 && work.has_backlog()) threads = usable_threads(work.threads);
        if (threads > 1) {
            Ring ring(work, threads, std::move(job));
            return run_on_threads(threads, [&](unsigned) { ring.serve(); });
        }
        for (bool finished = false; !finished;) {
            finished = job->work(1);
            if (!job->deliver()) return;
        }
    }
}

}  // namespace matecore::detail
