// Work that lets other Python threads run, and that Ctrl-C ends.
#pragma once

#include <matecore/core/budget.hpp>

#include "convert/cache.hpp"

#include <chrono>
#include <exception>
#include <future>
#include <optional>
#include <thread>

namespace matecore::python {

// For a call that may wait for the GIL. Before 3.14, Python ends a daemon thread that does so at exit by
// unwinding its stack, which would abort the process here. Such a thread sleeps instead, as it does
// from 3.14.
template <class Call>
auto outlasting_exit(const Call& call) {
    try {
        return call();
    } catch (...) {
        while (!std::current_exception()) std::this_thread::sleep_for(std::chrono::hours(1));
        throw;
    }
}

// The work must touch no Python object.
template <class Work>
auto without_gil(const Work& work) {
    struct Released {
        PyThreadState* state = PyEval_SaveThread();
        ~Released() {  // NOLINT(bugprone-exception-escape): the call is C, and throws nothing
            outlasting_exit([this] { PyEval_RestoreThread(state); });
        }
    } const released;
    return work();
}

// Runs `work(options)` on a thread of its own, since only the calling thread can notice a signal. If a
// signal's handler raises an exception, the work is first ended through the options' `stop`.
template <class Options, class Work>
auto interruptibly(Options options, const Work& work) {
    StopSource source;
    options.stop = source.get_token();
    auto result = std::async(std::launch::async, std::cref(work), std::cref(options));
    while (without_gil([&] { return result.wait_for(std::chrono::milliseconds(50)); }) !=
           std::future_status::ready) {
        if (PyErr_CheckSignals() == 0) continue;
        source.request_stop();
        without_gil([&] { result.wait(); });
        throw nb::python_error();
    }
    return result.get();
}

// The same, but work that is known to be brief is spared the thread, which may cost more than it does.
template <class Options, class Work>
auto interruptibly_unless(bool is_brief, const Options& options, const Work& work) {
    return is_brief ? without_gil([&] { return work(options); }) : interruptibly(options, work);
}

// The arguments that every search takes, checked.
std::optional<std::chrono::duration<double>> to_time_limit(std::optional<double> seconds);
unsigned to_threads(int threads);

}  // namespace matecore::python
