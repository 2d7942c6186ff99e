#include <matecore/input/output_file.hpp>

#include "platform/files.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"

#include <utility>

namespace matecore {
namespace {

std::optional<Error> as_error(std::error_code failure) {
    if (!failure) return std::nullopt;
    return Error(ErrorCode::io, "cannot write: " + failure.message());
}

}  // namespace

struct OutputFile::State {
    detail::Destination destination;
    std::error_code failure;

    ~State() { detail::discard(destination); }
};

OutputFile::OutputFile() : state_(std::make_unique<State>()) {}
OutputFile::OutputFile(OutputFile&& other) noexcept = default;
OutputFile& OutputFile::operator=(OutputFile&& other) noexcept = default;
OutputFile::~OutputFile() = default;

Result<OutputFile> OutputFile::create(const std::string& path) {
    OutputFile file;
    detail::SystemResult<detail::Destination> destination = detail::open_destination(path);
    if (!destination) return *as_error(destination.error());
    file.state_->destination = std::move(*destination);
    return file;
}

OutputFile OutputFile::standard_error() {
    OutputFile file;
    file.state_->destination.file = detail::Descriptor::error;
    return file;
}

void OutputFile::clean_up_on_signals() {
    detail::handle_ending_signals();
}

std::optional<Error> OutputFile::write(std::string_view bytes) {
    if (!state_->failure) state_->failure = detail::write_all(state_->destination.file, bytes);
    return as_error(state_->failure);
}

std::optional<Error> OutputFile::commit() {
    if (!state_->failure) state_->failure = detail::publish(std::exchange(state_->destination, {}));
    return as_error(state_->failure);
}

bool OutputFile::reader_left() const noexcept {
    return state_->failure == std::errc::broken_pipe;
}

std::optional<std::size_t> OutputFile::terminal_width() const {
    if (!detail::prepare_terminal(state_->destination.file)) return std::nullopt;
    return detail::terminal_width(state_->destination.file);
}

}  // namespace matecore
