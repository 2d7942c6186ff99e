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

}  // namespace

std::string progress_line(const std::string& unit, const Headway& headway, double seconds) {
    const double fraction = std::min(headway.fraction, 1.0);
    const auto count = static_cast<double>(headway.count);
    std::string line = fraction > 0 ? fmt::format("{}%  ", static_cast<int>(100 * fraction)) : "";
    if (!unit.empty()) line += fmt::format("{} {}  {}/s  ", rounded(count), unit, rounded(count / seconds));
    line += fraction > 0 ? clock_time(seconds * (1 - fraction) / fraction) + " left"
                         : clock_time(seconds) + " so far";
    return headway.detail.empty() ? line : line + "  " + headway.detail;
}

Progress::Progress(std::string unit, std::function<Headway()> ask) {
    if (!has_status_line() || !ask) return;
    try {
        ticker_ = std::thread(&Progress::show_until_done, this, std::move(unit), std::move(ask));
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the work can do without
    }
}

Progress::~Progress() {
    if (!ticker_.joinable()) return;
    {
        const std::lock_guard lock(lock_);
        done_ = true;
    }
    wake_.notify_one();
    ticker_.join();
}

void Progress::show_until_done(const std::string& unit, const std::function<Headway()>& ask) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::unique_lock lock(lock_);
    for (auto pause = 1000ms; !wake_.wait_for(lock, pause, [this] { return done_; }); pause = 200ms) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        show_status(progress_line(unit, ask(), elapsed.count()));
    }
    show_status("");
}

}  // namespace matecore::app
