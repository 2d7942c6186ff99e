#include "common/output/file.hpp"

#include "common/output/console.hpp"

namespace matecore::app {

Output::Output(std::string path) : path_(std::move(path)) {
    if (path_ == "-") return;
    Result<OutputFile> file = OutputFile::create(path_);
    if (!file) fail(path_, file.error().message());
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
    if (error) fail(path_, error->message());
}

}  // namespace matecore::app
