// The subcommands of queens-solve.
#pragma once

#include "common/arguments/options.hpp"

namespace matecore::app {

Program list_command();
Program count_command();
Program one_command();
Program complete_command();

// N, from 1 to `max`.
void add_size(Command& command, int& size, int max);

// A row or a column as it is printed.
inline int printed_number(int number, CountFrom from) {
    return from == CountFrom::zero ? number - 1 : number;
}

// Says that a board has no solution, and gives the exit status for that.
int no_solution(int size);

}  // namespace matecore::app
