#include "common/arguments/command.hpp"

#include <matecore/core/text.hpp>
#include <matecore/core/version.hpp>
#include <matecore/rules/kernel.hpp>

#include "common/output/console.hpp"

#include <charconv>

#include <CLI/CLI.hpp>

namespace matecore::app {
namespace {

// CLI11 would split a file named [a,b] as a list. No real argument holds this byte, so it can end one.
constexpr char list_guard = '\0';

void describe(CLI::App& app, const About& about) {
    std::string footer = about.details.empty() ? "Examples:" : about.details + "\n\nExamples:";
    for (const std::string& example : about.examples) footer += "\n  " + example;
    app.footer(footer);
    app.set_help_flag("-h,--help", "Print this help");
    const auto print_version = [] {
        print(program_name() + ' ' + std::string(version()) + " (kernel " + std::string(kernel_name()) +
              ")\n");
        throw Exit{0};
    };
    app.add_flag_callback("--version", print_version, "Print the version and the CPU kernel in use");
}

}  // namespace

Command& Command::flag(const std::string& names, bool& target, const std::string& help) {
    return flag(names, [&target] { target = true; }, help);
}

Command& Command::flag(const std::string& names, const std::function<void()>& set, const std::string& help) {
    // With a text of its own, an option is listed without CLI11's REQUIRED and Excludes.
    last_ = app_->add_flag_callback(names, set, help)->option_text(" ");
    return *this;
}

Command& Command::custom(const Option& option, const Reader& read) {
    const std::string name = option.names.substr(option.names.find(',') + 1);
    const auto store = [name, read](const CLI::results_t& texts) {
        for (std::string text : texts) {
            std::erase(text, list_guard);
            if (const std::optional<std::string> expected = read(text)) {
                throw CLI::ValidationError(name + " is " + in_quotes(text) + ", expected " + *expected);
            }
        }
        return true;
    };
    last_ =
        app_->add_option(option.names, CLI::callback_t(store), option.help)->option_text(option.value + " ");
    // As in most programs, a later option overrides an earlier one, such as that of an alias.
    if (option.names.starts_with('-')) last_->take_last();
    return *this;
}

Command& Command::text(const Option& option, std::string& target) {
    return custom(option, [&target](const std::string& text) -> std::optional<std::string> {
        if (text.empty()) return "some text";
        target = text;
        return std::nullopt;
    });
}

Command& Command::texts(const Option& option, std::vector<std::string>& target) {
    custom(option, [&target](const std::string& text) {
        target.push_back(text);
        return std::nullopt;
    });
    last_->expected(1, -1)->allow_extra_args()->take_all();
    return *this;
}

Command& Command::whole_number(const Option& option, std::uint64_t least, std::uint64_t most,
                               const std::function<void(std::uint64_t)>& store) {
    return custom(option, [=](const std::string& text) -> std::optional<std::string> {
        std::uint64_t value = 0;
        const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (status != std::errc() || *end != '\0' || value < least || value > most) {
            return "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
        }
        store(value);
        return std::nullopt;
    });
}

Command& Command::one_of(const std::string& names, const std::vector<std::string>& words,
                         const std::string& help, const std::function<void(std::size_t)>& store) {
    std::string list;
    for (const std::string& word : words) list += (list.empty() ? "" : "|") + word;
    return custom({names, list, help}, [=](const std::string& text) -> std::optional<std::string> {
        const auto found = std::find(words.begin(), words.end(), CLI::detail::to_lower(text));
        if (found == words.end()) return list;
        store(static_cast<std::size_t>(found - words.begin()));
        return std::nullopt;
    });
}

Command& Command::required() {
    last_->required();
    return *this;
}

Command& Command::excludes(const std::string& other) {
    last_->excludes(app_->get_option(other));
    return *this;
}

Command Command::subcommand(const About& about) {
    app_->require_subcommand(0, 1);
    CLI::App* const app = app_->add_subcommand(about.name, about.purpose);
    describe(*app, about);
    return Command(*app);
}

void Command::parse() {
    std::optional<std::string> mistake;
    try {
        app_->parse(arguments_);
    } catch (const CLI::CallForHelp&) {
        print(app_->help());
        throw Exit{0};
    } catch (const CLI::ParseError& error) {
        mistake = error.what();
    }
    std::string commands;
    for (const CLI::App* app : app_->get_subcommands({}))
        commands += (commands.empty() ? "" : ", ") + app->get_name();
    if (!app_->get_subcommands().empty()) {
        program_name() += ' ' + app_->get_subcommands().front()->get_name();
    } else if (!commands.empty()) {
        const std::vector<std::string> unknown = app_->remaining();
        mistake = (unknown.empty()
                       ? "no command"
                       : "found " + in_quotes(unknown.front().substr(0, unknown.front().find(list_guard)))) +
                  ", expected one of " + commands;
    }
    if (mistake) fail(*mistake + "; see '" + program_name() + " --help'");
}

bool Command::given(const std::string& name) const {
    return app_->count(name) > 0;
}

bool Command::chosen() const {
    return app_->parsed();
}

int run(const About& about, int argc, char** argv, int (*body)(Command& command)) {
    return run_on_console(about.name, [&] {
        CLI::App app(about.purpose, about.name);
        app.get_formatter()->column_width(32);
        describe(app, about);
        Command command(app);
        // CLI11 takes them from the back.
        for (int place = argc - 1; place > 0; --place) {
            std::string& argument = command.arguments_.emplace_back(argv[place]);
            if (argument.ends_with(']')) argument += list_guard;
        }
        return body(command);
    });
}

}  // namespace matecore::app
