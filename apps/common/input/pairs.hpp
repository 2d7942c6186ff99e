// Reads the queens that a user gives to a program.
#pragma once

#include <matecore/queens/files.hpp>

#include "common/arguments/command.hpp"
#include "common/input/files.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::app {

struct PairInput {
    std::string path = "-";
    std::optional<std::string> fen;
    PairOptions options;
    bool json = false;
    bool quiet = false;

    // Adds FILE, --fen, --input, --from, --json and --max-messages.
    explicit PairInput(Command& command);

    // Gives `take` each placement and the name of its file. After bad input, or if there is no placement, it
    // reports why, under --json on standard output too, and ends the program.
    void read(const std::function<void(const PairList&, const std::string& file)>& take);
};

}  // namespace matecore::app
