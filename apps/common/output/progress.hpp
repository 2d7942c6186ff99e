// Shows how far long work has come.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace matecore::app {

struct Progress {
    std::uint64_t count = 0;  // of the things that the rate is given in
    double fraction = 0;      // of the whole, or 0 if that is unknown
    std::string detail = {};
};

// While it lives, and from its first second on, a terminal shows "42%  1.2M positions  600k/s  0:07 left".
class ProgressMeter {
public:
    enum class Flush : std::uint8_t {
        never,
        often,  // so that buffered answers do not wait for slow work
    };

    // `ask` is called from another thread, so it should read atomics. Without it nothing is shown, and with
    // an empty unit no count.
    ProgressMeter(std::string unit, std::function<Progress()> ask, Flush flushing = Flush::never);
    ~ProgressMeter();

private:
    void tick_until_done();

    std::string unit_;
    std::function<Progress()> ask_;
    Flush flushing_;
    std::mutex lock_;
    std::condition_variable wake_;
    bool done_ = false;
    std::thread ticker_;
};

}  // namespace matecore::app
