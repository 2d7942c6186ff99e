// Standard output and standard error. Any thread may call these.
#pragma once

#include <matecore/core/message.hpp>
#include <matecore/core/result.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace matecore::app {

// Thrown to end the program with this status, after destructors have removed unfinished files.
struct Exit {
    int status;
};

// What a shell shows for a program that SIGPIPE ended.
inline constexpr int closed_pipe_status = 141;

// As the user would type it in a pipe: "mate1", "matecore moves".
std::string& program_name();

// Standard output, buffered unless it is a terminal. A closed pipe ends the program quietly, and any other
// failure ends it with an error.
void print(std::string_view text);
void flush();
// flush() for a thread that must not throw Exit. After a failure, the next print() or flush() throws it.
void flush_in_background();

bool prints_to_terminal();
// Whether standard output is a terminal and NO_COLOR is not set.
bool use_color();
// How to draw boards on standard output.
TerminalStyle terminal_style();

// `FILE:LINE:COLUMN: error: text` on standard error. Of the messages that have a line, only the first
// message_limit() of each severity are shown, and the rest counted. An error makes the exit status 2.
void report(std::string_view file, const Message& message);
// `PROGRAM: note: text`.
void report(Severity severity, std::string text);
std::uint64_t& message_limit();

// Report an error and end the program with status 2.
[[noreturn]] void fail(std::string text);
[[noreturn]] void fail(std::string_view file, std::string text);

// The value, or else the end of the program.
template <class Value>
Value value_or_fail(Result<Value> result) {
    if (!result) fail(result.error().message());
    return *std::move(result);
}

// Text for standard error, exactly as given: a summary or an explanation.
void tell(std::string_view text);

// The progress line on a terminal. It is erased before other output is written, and by an empty text.
bool has_status_line();
void show_status(std::string_view text);

// Runs a program's work, and returns its exit status once all output is written.
int run_on_console(const std::string& program, const std::function<int()>& work);

// The messages about one file, with notes of one kind summed up.
class FileMessages {
public:
    explicit FileMessages(std::string file) : file_(std::move(file)) {}

    // Reports only the first message of each Message::kind, or all under --max-messages 0.
    void report(const Message& message);
    // Says how many of each kind were left out.
    void sum_up() const;

private:
    std::string file_;
    bool said_once_ = false;
    std::map<std::string_view, std::uint64_t> kinds_;
};

}  // namespace matecore::app
