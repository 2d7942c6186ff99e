// Runs the built programs as a user does: from a shell, in a folder of their own.
#pragma once

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <string>
#include <string_view>

namespace matecore::test {

struct Ran {
    int status;
    std::string out;
    std::string err;
};

class Shell : public ScratchFolder {
public:
    // The programs are first on the PATH, and `input` is the command's standard input.
    [[nodiscard]] Ran run(std::string_view command, std::string_view input = "") const;
    // Warns that the test is skipped if one of these programs, with spaces between, is not installed.
    [[nodiscard]] bool has_tools(const std::string& tools) const;
};

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace matecore::test
