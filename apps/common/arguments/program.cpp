// Starts a program or one of its subcommands.

#include "common/arguments/command.hpp"
#include "common/output/console.hpp"
#include "common/system/system.hpp"
#include "text/messages.hpp"

#include <fmt/format.h>

namespace matecore::app {
namespace {

int run_body(const Program& program, std::vector<std::string> arguments) {
    Command command(program, std::move(arguments));
    return program.body(command);
}

int run_subcommand(Program program, std::span<const Program> subcommands,
                   std::vector<std::string> arguments) {
    std::string names;
    std::string list = "Subcommands:\n";
    for (const Program& subcommand : subcommands) {
        if (!arguments.empty() && arguments.front() == subcommand.name) {
            program_name() += ' ' + subcommand.name;
            return run_body(subcommand, {arguments.begin() + 1, arguments.end()});
        }
        names += (names.empty() ? "" : ", ") + subcommand.name;
        list += fmt::format("  {:12}{}\n", subcommand.name, subcommand.purpose);
    }
    const std::string found = arguments.empty() ? "no command" : "found " + in_quotes(arguments.front());
    if (!arguments.empty() && arguments.front().starts_with('-')) {
        program.details = fmt::format("{}\n{}'{} SUBCOMMAND --help' lists its options.", list,
                                      program.details.empty() ? "" : program.details + '\n', program.name);
        Command(program, {arguments.front()}).parse();  // for --help and --version
    }
    usage_error(found + ", expected one of " + names);
}

}  // namespace

int run(const Program& program, int argc, char** argv) {
    return run(program, {}, argc, argv);
}

int run(const Program& program, std::span<const Program> subcommands, int argc, char** argv) {
    return run_on_console(program.name, [&] {
        const std::vector<std::string> arguments = program_arguments(argc, argv);
        return subcommands.empty() ? run_body(program, arguments)
                                   : run_subcommand(program, subcommands, arguments);
    });
}

void usage_error(const std::string& mistake) {
    fail(mistake + "; see '" + program_name() + " --help'");
}

}  // namespace matecore::app
