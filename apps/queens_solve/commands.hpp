// The subcommands of queens-solve. Each adds itself to the program, and runs once the arguments are parsed.
#pragma once

#include "common/arguments/command.hpp"

#include <functional>

namespace matecore::app {

struct Subcommand {
    Command command;
    std::function<int()> run;
};

Subcommand add_list(Command& program);
Subcommand add_count(Command& program);
Subcommand add_one(Command& program);
Subcommand add_complete(Command& program);

// N, from 1 to `largest`.
void add_size(Command& command, int& size, int largest);

// Says that a board has no solution, and gives the exit status for that.
int no_solution(int size);

}  // namespace matecore::app
