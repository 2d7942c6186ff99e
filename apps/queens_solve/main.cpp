// queens-solve: lists, counts, constructs and completes N-queens solutions.
#include "common/output/console.hpp"
#include "queens_solve/commands.hpp"

#include <algorithm>
#include <array>

namespace matecore::app {

void add_size(Command& command, int& size, int largest) {
    command
        .number({"N", "", "The size of the board, from 1 to " + std::to_string(largest)}, size, 1,
                static_cast<std::uint64_t>(largest))
        .required();
}

int no_solution(int size) {
    report(Severity::note, "there is no solution for " + std::to_string(size) + " queens");
    return 1;
}

namespace {

int solve(Command& program) {
    const std::array subcommands{add_list(program), add_count(program), add_one(program),
                                 add_complete(program)};
    program.parse();
    return std::find_if(subcommands.begin(), subcommands.end(),
                        [](const Subcommand& subcommand) { return subcommand.command.chosen(); })
        ->run();
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {"queens-solve",
         "List, count, construct and complete N-queens solutions: no two queens attack each other.",
         {"queens-solve list 8 --format fen > attack.fen && queens-check", "queens-solve count 16",
          "queens-solve one 1000000 | queens-place --rule classic"}},
        argc, argv, matecore::app::solve);
}
