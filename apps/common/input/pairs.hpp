// Reads the list of queens that a user gives to queens-place or queens-solve.
#pragma once

#include <matecore/notation/pairs.hpp>

#include "common/arguments/command.hpp"

#include <optional>
#include <string>

namespace matecore::app {

struct PairInput {
    std::string path = "-";
    PairFormat format = PairFormat::pairs;
    bool json = false;
    bool quiet = false;

    // FILE, --input, --json and --max-messages.
    void add_options(Command& command);

    // At least one queen. Otherwise it reports why not, under --json on standard output too, and ends the
    // program.
    [[nodiscard]] PairList read(std::optional<int> board_size = std::nullopt) const;
};

}  // namespace matecore::app
