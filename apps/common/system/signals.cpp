// Removes the temporary files when a signal ends the process.
#include "common/system/calls.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

#if defined(_WIN32)
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace matecore::app {
namespace {

// A signal handler may neither lock nor allocate, so it walks a list whose nodes are reused but never freed.
struct TemporaryFile {
    std::atomic<bool> in_use = false;
    std::array<char, 4096> path{};
    TemporaryFile* next = nullptr;
};

constinit std::atomic<TemporaryFile*> temporary_files = nullptr;
std::mutex temporary_files_lock;

void remove_file(const char* path) {
#if defined(_WIN32)
    std::array<wchar_t, 4096> wide{};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.data(), static_cast<int>(wide.size()));
    DeleteFileW(wide.data());
#else
    ::unlink(path);
#endif
}

void remove_files_and_end(int signal) {
    for (const TemporaryFile* file = temporary_files; file != nullptr; file = file->next) {
        if (file->in_use) remove_file(file->path.data());
    }
    // Ending by the signal itself tells a shell to stop its script too.
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// A signal that nohup or the parent process has set to be ignored stays ignored.
void handle_unless_ignored(int signal) {
    if (std::signal(signal, remove_files_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
}

// A sanitizer, a profiler or the program itself may have its own handler, which is kept.
void handle_unless_taken(int signal) {
#if defined(_WIN32)
    if (const auto earlier = std::signal(signal, remove_files_and_end); earlier != SIG_DFL)
        std::signal(signal, earlier);
#else
    struct sigaction earlier{};
    if (::sigaction(signal, nullptr, &earlier) == 0 && earlier.sa_handler == SIG_DFL)
        std::signal(signal, remove_files_and_end);
#endif
}

TemporaryFile& unused_node() {
    for (TemporaryFile* file = temporary_files; file != nullptr; file = file->next) {
        if (!file->in_use) return *file;
    }
    auto* const file = new TemporaryFile;
    file->next = temporary_files;
    temporary_files = file;
    return *file;
}

// These are all the signals that can be caught and that end a process by default.
void handle_signals() {
    for (const int signal : {SIGINT, SIGTERM}) handle_unless_ignored(signal);
    for (const int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) handle_unless_taken(signal);
#if defined(_WIN32)
    handle_unless_taken(SIGBREAK);
#else
    for (const int signal : {SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU}) handle_unless_ignored(signal);
    for (const int signal : {SIGALRM, SIGBUS, SIGPROF, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM})
        handle_unless_taken(signal);
#endif
#if defined(__linux__)
    for (const int signal : {SIGIO, SIGPWR}) handle_unless_taken(signal);
#endif
#if defined(SIGSTKFLT)
    handle_unless_taken(SIGSTKFLT);
#endif
#if defined(SIGEMT)
    handle_unless_taken(SIGEMT);
#endif
#if defined(SIGRTMIN)
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal) handle_unless_taken(signal);
#endif
}

}  // namespace

void fail_writes_past_size_limit() {
#if !defined(_WIN32)
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void remove_at_signal(const std::string& path) {
    const std::lock_guard lock(temporary_files_lock);
    // This takes a hundred system calls, which a run that writes no file is spared.
    handle_signals();
    TemporaryFile& file = unused_node();
    if (path.size() >= file.path.size()) return;  // The system refuses such a path.
    file.path[path.copy(file.path.data(), path.size())] = '\0';
    file.in_use = true;
}

void keep_at_signal(const std::string& path) {
    const std::lock_guard lock(temporary_files_lock);
    for (TemporaryFile* file = temporary_files; file != nullptr; file = file->next) {
        if (file->in_use && path == file->path.data()) file->in_use = false;
    }
}

}  // namespace matecore::app
