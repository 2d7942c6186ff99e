#include "programs/shell.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <sys/wait.h>

namespace matecore::test {

Ran Shell::run(std::string_view command, std::string_view input) const {
    const ScratchFolder streams;
    streams.write("in", input);
    const std::string script =
        fmt::format("cd '{0}' && PATH='{1}':\"$PATH\" && ( {2}\n) <'{3}/in' >'{3}/out' 2>'{3}/err'", path(),
                    MATECORE_PROGRAM_FOLDER, command, streams.path());
    const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor)
    Ran ran{WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
    // A sanitizer's exit status could pass for one of ours.
    if (mentions(ran.err, "Sanitizer") || mentions(ran.err, "runtime error:")) FAIL(ran.err);
    return ran;
}

bool Shell::has_tools(const std::string& tools) const {
    const Ran missing =
        run("for tool in " + tools + "; do command -v $tool >/dev/null || printf '%s ' $tool; done");
    if (!missing.out.empty()) WARN("skipped: " + missing.out + "must be installed");
    return missing.out.empty();
}

}  // namespace matecore::test
