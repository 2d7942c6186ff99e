#include "common/output/console.hpp"

#include "common/system/system.hpp"
#include "text/messages.hpp"

#include <array>
#include <cstdlib>
#include <mutex>
#include <new>
#include <utility>

#include <fmt/format.h>

namespace matecore::app {
namespace {

constexpr std::array<std::string_view, 3> severity_names{"note", "warning", "error"};
constexpr std::array<std::string_view, 3> severity_colors{"\x1b[1;36m", "\x1b[1;35m", "\x1b[1;31m"};
constexpr std::size_t buffer_bytes = 32 * 1024;

struct Console {
    std::recursive_mutex lock;
    std::string program;
    bool out_is_terminal = terminal_width(Descriptor::output).has_value();
    bool err_is_terminal = terminal_width(Descriptor::error).has_value();
    bool out_failed = false;
    std::optional<Exit> pending_exit;  // from flush_in_background()
    bool status_shown = false;
    std::string buffer;
    std::uint64_t limit = 50;
    std::uint64_t errors = 0;
    std::array<std::uint64_t, 3> located{};  // messages with a line, by severity
};

Console& console() {
    static Console the_console;
    return the_console;
}

bool color_allowed() {
    const char* const no_color = std::getenv("NO_COLOR");
    return no_color == nullptr || *no_color == '\0';
}

void write_out(std::string_view text) {
    if (text.empty() || console().out_failed) return;
    if (console().out_is_terminal) show_status("");
    const std::error_code error = write_all(Descriptor::output, text);
    if (!error) return;
    console().out_failed = true;
    if (error == std::errc::broken_pipe) throw Exit{closed_pipe_status};
    fail("standard output: cannot write: " + error.message());
}

// A failure here has nowhere left to be reported.
void write_error(std::string_view text) {
    write_all(Descriptor::error, text);  // NOLINT(bugprone-unused-return-value)
}

void report_hidden_messages() {
    for (std::size_t kind = 0; kind < severity_names.size(); ++kind) {
        if (console().limit == 0 || console().located[kind] <= console().limit) continue;
        const std::uint64_t hidden = console().located[kind] - console().limit;
        report(Severity::note, counted(hidden, "more " + std::string(severity_names[kind])) +
                                   " not shown; --max-messages 0 shows all");
    }
}

int status_of(const std::function<int()>& work) {
    try {
        return work();
    } catch (const Exit& exit) {
        return exit.status;
    }
}

}  // namespace

std::string& program_name() {
    return console().program;
}

void print(std::string_view text) {
    const std::lock_guard lock(console().lock);
    if (!console().out_is_terminal && !console().pending_exit &&
        console().buffer.size() + text.size() < buffer_bytes) {
        console().buffer += text;
    } else {
        flush();
        write_out(text);
    }
}

void flush() {
    const std::lock_guard lock(console().lock);
    if (console().pending_exit) throw *std::exchange(console().pending_exit, std::nullopt);
    write_out(console().buffer);
    console().buffer.clear();
}

void flush_in_background() {
    const std::lock_guard lock(console().lock);
    try {
        flush();
    } catch (const Exit& exit) {
        console().pending_exit = exit;
    }
}

bool prints_to_terminal() {
    return console().out_is_terminal;
}

bool use_color() {
    return console().out_is_terminal && color_allowed();
}

TerminalStyle terminal_style() {
    if (!prints_to_terminal()) return TerminalStyle::ascii;
    for (const char* const name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const char* const value = std::getenv(name);
        if (value == nullptr || *value == '\0') continue;
        const std::string_view locale = value;
        if (locale.find("UTF") == std::string_view::npos && locale.find("utf") == std::string_view::npos) {
            return TerminalStyle::ascii;
        }
        break;
    }
    return use_color() ? TerminalStyle::color : TerminalStyle::unicode;
}

void report(std::string_view file, const Message& message) {
    const std::lock_guard lock(console().lock);
    const auto kind = static_cast<std::size_t>(message.severity);
    if (message.severity == Severity::error) ++console().errors;
    if (message.line > 0 && ++console().located[kind] > console().limit && console().limit > 0) return;

    std::string text = printable(file);
    if (message.line > 0) text += ':' + std::to_string(message.line);
    if (message.line > 0 && message.column > 0) text += ':' + std::to_string(message.column);
    const bool colored = console().err_is_terminal && color_allowed();
    text.append(": ").append(colored ? severity_colors[kind] : "").append(severity_names[kind]);
    text.append(colored ? ":\x1b[0m " : ": ").append(printable(message.message)).append("\n");
    tell(text);
}

void report(Severity severity, std::string text) {
    report(console().program, {severity, std::move(text)});
}

std::uint64_t& message_limit() {
    return console().limit;
}

void fail(std::string text) {
    report(Severity::error, std::move(text));
    throw Exit{2};
}

void fail(std::string_view file, std::string text) {
    report(file, {Severity::error, std::move(text)});
    throw Exit{2};
}

void tell(std::string_view text) {
    const std::lock_guard lock(console().lock);
    // Keeps the order of the two streams when they go to one place.
    flush();
    show_status("");
    write_error(text);
}

bool has_status_line() {
    return console().err_is_terminal;
}

void show_status(std::string_view text) {
    const std::lock_guard lock(console().lock);
    if (!has_status_line() || (text.empty() && !console().status_shown)) return;
    console().status_shown = !text.empty();
    // A line that wraps could not be erased.
    const std::size_t width = terminal_width(Descriptor::error).value_or(80) - 1;
    write_error("\r" + std::string(text.substr(0, width)) + "\x1b[K");
}

int run_on_console(const std::string& program, const std::function<int()>& work) {
    console().program = program;
    fail_writes_past_size_limit();
    const int status = status_of([&] {
        try {
            return work();
        } catch (const std::bad_alloc&) {
            fail("out of memory");
        } catch (const std::exception& error) {
            fail(error.what());
        }
    });
    const int last_status = status_of([&] {
        flush();
        if (!console().out_failed) report_hidden_messages();
        return status;
    });
    return console().errors > 0 ? 2 : last_status;
}

void FileMessages::report(const Message& message) {
    if (message.once && std::exchange(said_once_, true)) return;
    if (!message.kind.empty() && message_limit() != 0 && ++kinds_[message.kind] > 1) return;
    app::report(file_, message);
}

void FileMessages::sum_up() const {
    for (const auto& [kind, count] : kinds_) {
        if (count < 2) continue;
        app::report(file_,
                    {Severity::note, fmt::format("{} {} in all; --max-messages 0 shows each", count, kind)});
    }
}

}  // namespace matecore::app
