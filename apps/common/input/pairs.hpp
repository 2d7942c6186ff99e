// Reads the list of queens that a user gives to queens-place or queens-solve.
#pragma once

#include <matecore/queens/notation.hpp>

#include "common/arguments/command.hpp"

#include <string>

namespace matecore::app {

struct PairInput {
    std::string path = "-";
    PairOptions options;
    bool json = false;
    bool quiet = false;

    // Adds FILE, --input, --from, --json and --max-messages.
    explicit PairInput(Command& command);

    // At least one queen. Otherwise it reports why not, under --json on standard output too, and ends the
    // program.
    [[nodiscard]] PairList read();
};

}  // namespace matecore::app
