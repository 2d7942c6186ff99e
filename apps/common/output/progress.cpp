#include "common/output/progress.hpp"

#include "common/output/console.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

#include <fmt/format.h>

namespace matecore::app {
namespace {

std::string rounded(double count) {
    if (count < 1000) return fmt::format("{:.3g}", std::min(count, 999.0));
    std::string_view prefixes = "kMGTPE";
    for (count /= 1000; count >= 999.5 && prefixes.size() > 1; prefixes.remove_prefix(1)) count /= 1000;
    return fmt::format("{:.3g}{}", count, prefixes.front());
}

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e12));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string progress_line(const std::string& unit, const Progress& progress, double seconds) {
    const double fraction = std::min(progress.fraction, 1.0);
    const auto count = static_cast<double>(progress.count);
    std::string line = fraction > 0 ? fmt::format("{}%  ", static_cast<int>(100 * fraction)) : "";
    if (!unit.empty() && count > 0)
        line += fmt::format("{} {}  {}/s  ", rounded(count), unit, rounded(count / seconds));
    line += fraction > 0 ? clock_time(seconds * (1 - fraction) / fraction) + " left"
                         : clock_time(seconds) + " so far";
    return progress.detail.empty() ? line : line + "  " + progress.detail;
}

}  // namespace

ProgressMeter::ProgressMeter(std::string unit, std::function<Progress()> ask, Flush flushing)
    : unit_(std::move(unit)), ask_(has_status_line() ? std::move(ask) : nullptr), flushing_(flushing) {
    if (!ask_ && flushing_ == Flush::never) return;
    try {
        ticker_ = std::thread(&ProgressMeter::tick_until_done, this);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the work can do without
    }
}

ProgressMeter::~ProgressMeter() {
    if (!ticker_.joinable()) return;
    {
        const std::lock_guard lock(lock_);
        done_ = true;
    }
    wake_.notify_one();
    ticker_.join();
}

void ProgressMeter::tick_until_done() {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::unique_lock lock(lock_);
    while (!wake_.wait_for(lock, 200ms, [this] { return done_; })) {
        if (flushing_ == Flush::often) flush_in_background();
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        if (ask_ && elapsed >= 1s) show_status(progress_line(unit_, ask_(), elapsed.count()));
    }
    show_status("");
}

}  // namespace matecore::app
