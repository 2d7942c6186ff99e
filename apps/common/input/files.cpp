#include "common/input/files.hpp"

#include "common/output/console.hpp"

namespace matecore::app {

std::string_view input_name(std::string_view path) {
    return path == "-" ? "<stdin>" : path;
}

std::optional<TextSource> open_input(const std::string& path, std::string_view what_to_type) {
    Result<TextSource> source = TextSource::open(path);
    if (!source) {
        report_failure(path, source.error());
        return std::nullopt;
    }
    if (source->is_terminal()) {
#if defined(_WIN32)
        constexpr std::string_view end_key = "Ctrl-Z and Enter";
#else
        constexpr std::string_view end_key = "Ctrl-D";
#endif
        tell("Type or paste " + std::string(what_to_type) + ", then " + std::string(end_key) +
             " to finish.\n");
    }
    return std::move(*source);
}

void report_failure(std::string_view path, const Error& error) {
    std::string text = error.message();
    // The library ends its advice to use a pipe with dots, since it does not know the program.
    if (text.ends_with("| ...")) text.replace(text.size() - 3, 3, program_name());
    report(input_name(path), {Severity::error, std::move(text)});
}

double fraction_read(const TextSource& source) {
    const std::uint64_t size = source.size().value_or(0);
    return size == 0 ? 0 : static_cast<double>(source.bytes_read()) / static_cast<double>(size);
}

Output::Output(std::string path) : path_(std::move(path)) {
    if (path_ == "-") return;
    Result<OutputFile> file = OutputFile::create(path_);
    if (!file) fail(path_, file.error());
    file_ = std::move(*file);
}

void Output::write(std::string_view bytes) {
    if (!file_) print(bytes);
    // The file may be standard output under another name.
    flush();
    if (file_) check(file_->write(bytes));
}

void Output::commit() {
    if (file_) check(file_->commit());
}

void Output::check(const std::optional<Error>& error) const {
    if (file_->reader_left()) throw Exit{closed_pipe_status};
    if (error) fail(path_, *error);
}

}  // namespace matecore::app
