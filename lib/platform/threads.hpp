// Runs work on several threads.
#pragma once

#include <functional>

namespace matecore::detail {

// The threads to start when this many are wanted, where 0 means one per core that the process may use. It
// is at least 1, and fewer than wanted if a limit on address space would leave them no memory to work in.
unsigned usable_threads(unsigned wanted);

// Calls work(0) on this thread and work(1) onwards on others, usable_threads(threads) in all, and waits for
// them. The system may grant fewer, so workers must take their tasks from a shared queue or counter. An
// exception that leaves a worker is thrown again here.
void run_on_threads(unsigned threads, const std::function<void(unsigned worker)>& work);

}  // namespace matecore::detail
