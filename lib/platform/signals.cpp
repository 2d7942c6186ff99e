#include "platform/signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace matecore::detail {
namespace {

// A handler may neither lock nor allocate, so the names wait for it in fixed storage.
struct Doomed {
    std::atomic<bool> in_use;
    std::array<char, 4096> path;
};

constinit std::array<Doomed, 8> doomed_files{};
std::mutex doomed_files_lock;

void remove_files_and_end(int signal) {
    for (const Doomed& file : doomed_files) {
        if (file.in_use) ::unlink(file.path.data());
    }
    // Ending by the signal itself tells a shell to stop its script too.
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handle(int signal) {
    // What nohup or a parent ignores stays ignored.
    if (std::signal(signal, remove_files_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

void handle_ending_signals() {
    for (const int signal : {SIGINT, SIGTERM}) handle(signal);
#if !defined(_WIN32)
    for (const int signal : {SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU}) handle(signal);
    // A file size limit then fails the write, which is reported like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void remove_at_signal(const std::string& path) {
    const std::lock_guard lock(doomed_files_lock);
    for (Doomed& file : doomed_files) {
        if (file.in_use || path.size() >= file.path.size()) continue;
        file.path[path.copy(file.path.data(), path.size())] = '\0';
        file.in_use = true;
        return;
    }
}

void keep_at_signal(const std::string& path) {
    const std::lock_guard lock(doomed_files_lock);
    for (Doomed& file : doomed_files) {
        if (file.in_use && path == file.path.data()) file.in_use = false;
    }
}

}  // namespace matecore::detail
