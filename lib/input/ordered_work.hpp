// Works on the blocks of an input on all cores, and delivers the results in input order.
#pragma once

#include <functional>
#include <memory>

namespace matecore::detail {

// A block and its results. It is used for block after block, so that it keeps its storage. Aligned so that
// two threads never write to one cache line.
class alignas(128) BlockJob {
public:
    virtual ~BlockJob() = default;

    // Takes the input's next block, or returns false at the end. One thread at a time calls this.
    virtual bool take() = 0;
    // On any thread. False means that the block is unfinished: deliver(), and then call this again.
    virtual bool work(unsigned threads) = 0;
    // In input order, one call at a time. False stops all work.
    virtual bool deliver() = 0;
};

struct OrderedWork {
    unsigned threads = 0;  // 0 means one per core
    // How far a thread may run ahead of the oldest unfinished block.
    unsigned blocks_per_thread = 3;
    // No thread is started until this says that more input is waiting.
    std::function<bool()> has_backlog;
    std::function<std::unique_ptr<BlockJob>()> make_job;
};

// A block is delivered without waiting for more input. An exception stops the work and is thrown again here.
void work_in_order(const OrderedWork& work);

}  // namespace matecore::detail
