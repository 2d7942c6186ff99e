// queens-solve: lists, counts, constructs and completes N-queens solutions.
#include "common/output/console.hpp"
#include "queens_solve/commands.hpp"

#include <array>

namespace matecore::app {

void add_size(Command& command, int& size, int max) {
    command.number({"N", "", "The size of the board, from 1 to " + std::to_string(max)}, size, 1, max)
        .required();
}

int no_solution(int size) {
    report(Severity::note, "there is no solution for " + std::to_string(size) + " queens");
    return 1;
}

}  // namespace matecore::app

int main(int argc, char** argv) {
    using namespace matecore::app;
    const std::array subcommands{list_command(), count_command(), one_command(), complete_command()};
    return run({"queens-solve",
                "List, count, construct and complete N-queens solutions: no two queens attack each other.",
                {"queens-solve list 8 --format fen > attack.fen && queens-check", "queens-solve count 16",
                 "queens-solve one 1000000 | queens-place --rule classic"}},
               subcommands, argc, argv);
}
