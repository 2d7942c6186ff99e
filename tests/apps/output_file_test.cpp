#include <matecore/input/text_source.hpp>

#include "common/system/system.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <functional>
#include <vector>

#if defined(__linux__)
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using matecore::Result;
using matecore::app::OutputFile;
using matecore::test::ScratchFolder;

TEST_CASE("an output file appears only when it is committed") {
    const ScratchFolder folder;
    folder.write("out", "earlier");
    const bool commit = GENERATE(false, true);
    {
        Result<OutputFile, std::error_code> file = OutputFile::create(folder.path("out"));
        REQUIRE(file);
        CHECK_FALSE(file->write("later"));
        CHECK(folder.read("out") == "earlier");
        if (commit) CHECK_FALSE(file->commit());
    }
    CHECK(folder.read("out") == (commit ? "later" : "earlier"));
    CHECK(folder.listing() == "out");
    CHECK_FALSE(OutputFile::create(folder.path("absent/out")));
    CHECK_FALSE(OutputFile::create(folder.path()));
}

TEST_CASE("a file name may hold any Unicode character") {
    const ScratchFolder folder;
    const std::u8string name = u8"\u0448\u0430\u0445 \u68cb \U0001fa00.txt";
    const std::string path = folder.path(std::string(name.begin(), name.end()));
    for (const std::string_view text : {"new", "replaced"}) {
        Result<OutputFile, std::error_code> file = OutputFile::create(path);
        REQUIRE(file);
        CHECK(!file->write(text));
        CHECK(!file->commit());
        CHECK(std::filesystem::file_size(std::filesystem::path(folder.path()) / name) == text.size());
        const Result<matecore::TextSource> source = matecore::TextSource::open(path);
        REQUIRE(source);
        CHECK(source->size() == text.size());
    }
}

#if defined(__linux__)
namespace {

// Returns the error number that fsync() is to fail with, or 0.
std::function<int()> on_sync;

// Runs `body` in a child process, and returns the status that waitpid() gives.
int status_of(const std::function<void()>& body) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core_dump{};
        setrlimit(RLIMIT_CORE, &no_core_dump);
        body();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

// Undoes what Catch2, a sanitizer or the parent process has set.
void restore_default(int signal) {
    std::signal(signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

bool can_be_caught_and_ends_a_process(int signal) {
    struct sigaction current{};
    const bool stops = signal == SIGSTOP || signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU;
    if (signal == SIGKILL || stops || sigaction(signal, nullptr, &current) != 0) return false;
    return WIFSIGNALED(status_of([&] {
        restore_default(signal);
        std::raise(signal);
    }));
}

}  // namespace

// Takes the place of the C library's in this program.
extern "C" int fsync(int /*file*/) {
    errno = on_sync ? on_sync() : 0;
    return errno == 0 ? 0 : -1;
}

TEST_CASE("a file is synced before it replaces the earlier one, which a failed sync leaves alone") {
    const int error = GENERATE(0, EINVAL, EIO);
    const ScratchFolder folder;
    folder.write("out", "earlier");
    Result<OutputFile, std::error_code> file = OutputFile::create(folder.path("out"));
    REQUIRE(file);
    CHECK(!file->write("later"));

    std::string at_sync;
    on_sync = [&] {
        at_sync = folder.read("out");
        return error;
    };
    const bool failed = static_cast<bool>(file->commit());
    on_sync = nullptr;

    CHECK(at_sync == "earlier");
    CHECK(failed == (error == EIO));
    CHECK(folder.read("out") == (failed ? "earlier" : "later"));
    CHECK(folder.listing() == "out");
}

TEST_CASE("every signal that can be caught removes every temporary file") {
    int tried = 0;
    for (int signal = 1; signal <= SIGRTMAX; ++signal) {
        // SIGXFSZ becomes a failed write.
        if (signal == SIGXFSZ || !can_be_caught_and_ends_a_process(signal)) continue;
        const ScratchFolder folder;
        const int status = status_of([&] {
            restore_default(signal);
            std::vector<OutputFile> files;
            while (files.size() < 12) files.push_back(*OutputFile::create(folder.path("out")));
            std::raise(signal);
        });
        CAPTURE(signal);
        CHECK((WIFSIGNALED(status) && WTERMSIG(status) == signal));
        CHECK(folder.listing().empty());
        ++tried;
    }
    CHECK(tried > 20);
}

TEST_CASE("a signal that is ignored, or that the program uses, is left alone") {
    const ScratchFolder folder;
    const int status = status_of([&] {
        restore_default(SIGUSR1);
        std::signal(SIGHUP, SIG_IGN);
        std::signal(SIGUSR1, [](int) { _exit(7); });
        const auto file = OutputFile::create(folder.path("out"));
        std::raise(SIGHUP);
        std::raise(SIGUSR1);
    });
    CHECK((WIFEXITED(status) && WEXITSTATUS(status) == 7));
}
#endif
