#include "common/input/files.hpp"

#include "common/input/paths.hpp"
#include "common/output/console.hpp"

namespace matecore::app {
namespace {

#if defined(_WIN32)
constexpr std::string_view end_key = "Ctrl-Z and Enter";
#else
constexpr std::string_view end_key = "Ctrl-D";
#endif

}  // namespace

bool read_input(const std::string& path, std::string_view what_to_type,
                const std::function<bool(Input&)>& read) {
    Result<TextSource> source = TextSource::open(path);
    if (!source) {
        report(input_name(path), {Severity::error, source.error().message()});
        return false;
    }
    if (source->is_terminal()) {
        tell("Type or paste " + std::string(what_to_type) + ", then " + std::string(end_key) +
             " to finish.\n");
    }
    const auto size = static_cast<double>(source->size().value_or(0));
    Input input{std::move(*source), std::string(input_name(path)), size == 0};
    input.fraction_read = [&] {
        return size == 0 ? 0 : static_cast<double>(input.source.bytes_read()) / size;
    };
    read(input);
    return true;
}

bool is_same_file(const std::string& input, const std::string& output) {
    // Opening a named pipe would wait for its writer, and closing it would end that.
    if (input != "-" && !is_regular_file(input)) return false;
    const Result<TextSource> source = TextSource::open(input);
    return source && source->is_same_file(output);
}

}  // namespace matecore::app
