// The command line. CLI11 is slow to compile, so only command.cpp includes it.
#pragma once

#include <matecore/core/result.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace matecore::app {

// The text of --help around the options.
struct About {
    std::string name;
    std::string purpose;  // one line
    std::vector<std::string> examples;
    std::string details = {};  // after the options; break the lines yourself
};

// `names` is "-o,--output" for an option and "FILE" for a positional argument. `value` stands for an
// option's value in --help.
struct Option {
    std::string names;
    std::string value;
    std::string help;
};

// A program or one of its subcommands. Every variable that it is given must outlive parse().
class Command {
public:
    // Stores a value, or says what was expected instead: "K/M with K from 1 to M".
    using Reader = std::function<std::optional<std::string>(const std::string& text)>;

    explicit Command(CLI::App& app) : app_(&app) {}

    Command& flag(const std::string& names, bool& target, const std::string& help);
    Command& flag(const std::string& names, const std::function<void()>& set, const std::string& help);
    Command& custom(const Option& option, const Reader& read);
    Command& text(const Option& option, std::string& target);
    Command& texts(const Option& option, std::vector<std::string>& target);
    template <class Number>
    Command& number(const Option& option, Number& target, std::uint64_t least, std::uint64_t most) {
        return whole_number(option, least, most,
                            [&target](std::uint64_t value) { target = static_cast<Number>(value); });
    }

    // The target may be a std::optional of the choices.
    template <class Choice, class Target>
    Command& choice(const std::string& names, Target& target,
                    const std::vector<std::pair<std::string, Choice>>& choices, const std::string& help) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const auto& choice : choices) words.push_back(choice.first);
        return one_of(names, words, help,
                      [&target, choices](std::size_t chosen) { target = choices[chosen].second; });
    }

    // These apply to the option that was added last. Others are named by one name, such as "--json".
    Command& required();
    Command& excludes(const std::string& other);

    // A program with subcommands needs one.
    Command subcommand(const About& about);

    // On the program itself, once. --help, --version and a usage error end the program from here.
    void parse();

    [[nodiscard]] bool given(const std::string& name) const;
    // Whether this subcommand was named.
    [[nodiscard]] bool chosen() const;

private:
    friend int run(const About& about, int argc, char** argv, int (*body)(Command& command));

    Command& whole_number(const Option& option, std::uint64_t least, std::uint64_t most,
                          const std::function<void(std::uint64_t)>& store);
    Command& one_of(const std::string& names, const std::vector<std::string>& words, const std::string& help,
                    const std::function<void(std::size_t)>& store);

    CLI::App* app_;
    CLI::Option* last_ = nullptr;
    std::vector<std::string> arguments_;
};

// All of main(). The body adds its options, calls parse(), does the work and returns the exit status, which
// becomes 2 if an error was reported. Running out of memory and fail() end it with a message.
int run(const About& about, int argc, char** argv, int (*body)(Command& command));

// -j N. The variable stays 0 for all cores.
void add_threads(Command& command, unsigned& threads);
// --hash MB, from `least` to 1 TB.
void add_hash(Command& command, std::size_t& megabytes, std::size_t least, const std::string& help);
// --time SECONDS, up to a year. It sets the default too.
using TimeLimit = std::optional<std::chrono::duration<double>>;
void add_time(Command& command, TimeLimit& limit, const std::string& help);
void add_json(Command& command, bool& json);
// --max-messages N, which the console obeys.
void add_message_limit(Command& command);

}  // namespace matecore::app
