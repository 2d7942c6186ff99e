// Shows how far long work has come.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace matecore::app {

struct Headway {
    std::uint64_t count = 0;  // of the things that the rate is given in
    double fraction = 0;      // of the whole, or 0 if that is unknown
    std::string detail = {};
};

// While it lives, and from its first second on, a terminal shows
// "42%  1.2M positions  600k/s  0:07 left". Without a terminal it does nothing.
class Progress {
public:
    // `ask` is called from another thread, so it should read atomics. With an empty unit, no count is shown.
    Progress(std::string unit, std::function<Headway()> ask);
    ~Progress();

private:
    void show_until_done(const std::string& unit, const std::function<Headway()>& ask);

    std::mutex lock_;
    std::condition_variable wake_;
    bool done_ = false;
    std::thread ticker_;
};

// The line that Progress shows.
std::string progress_line(const std::string& unit, const Headway& headway, double seconds);

}  // namespace matecore::app
