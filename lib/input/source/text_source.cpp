#include <matecore/input/text_source.hpp>

#include "input/source/encoding.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "text/utf8.hpp"

#include <array>
#include <atomic>
#include <istream>
#include <tuple>

namespace matecore {

using detail::Descriptor;

struct TextSource::State {
    ReadBytes read;
    Descriptor file = Descriptor::none;
    std::optional<std::uint64_t> size;
    std::atomic<std::uint64_t> bytes_read = 0;
    bool ended = false;

    std::optional<detail::Signature> signature;
    std::string undecoded;
    std::string decoded;
    std::size_t handed_out = 0;  // of `decoded`

    // Closing a file that was only read can lose nothing.
    ~State() { std::ignore = detail::close_file(file); }

    Result<std::size_t> read_file(std::span<char> buffer) const {
        const detail::SystemResult<std::size_t> count = detail::read_some(file, buffer);
        if (!count) return Error(ErrorCode::io, "cannot read: " + count.error().message());
        // Some special files overstate their size, and then still claim to have more.
        if (*count == 0 && bytes_read < size.value_or(0) && detail::bytes_left(file).value_or(0) == 0) {
            return Error(ErrorCode::io, "the file shrank while it was read");
        }
        return *count;
    }

    Result<std::size_t> read_bytes(std::span<char> buffer) {
        // A terminal would wait for more after the end was typed.
        if (ended) return std::size_t{0};
        Result<std::size_t> count = read(buffer);
        bytes_read += count.value_or(0);
        ended = count && *count == 0;
        return count;
    }

    std::optional<Error> decode_more() {
        decoded.clear();
        handed_out = 0;
        std::array<char, 4096> chunk;
        const Result<std::size_t> count = read_bytes(chunk);
        if (!count) return count.error();
        undecoded.append(chunk.data(), *count);
        if (!signature) {
            if (!ended && !detail::shows_signature(undecoded)) return std::nullopt;
            const Result<detail::Signature> found = detail::read_signature(undecoded);
            if (!found) return found.error();
            signature = *found;
            undecoded.erase(0, found->mark_length);
        }
        if (signature->utf16) {
            undecoded.erase(0, detail::append_utf16(decoded, undecoded, *signature->utf16));
            if (ended && !undecoded.empty()) decoded += "\ufffd";
        } else {
            decoded.swap(undecoded);
        }
        return std::nullopt;
    }
};

TextSource::TextSource() : state_(std::make_unique<State>()) {}
TextSource::TextSource(TextSource&& other) noexcept = default;
TextSource& TextSource::operator=(TextSource&& other) noexcept = default;
TextSource::~TextSource() = default;

Result<TextSource> TextSource::open(const std::string& path) {
    TextSource source;
    const detail::SystemResult<Descriptor> file = detail::open_for_reading(path);
    if (!file) return Error(ErrorCode::io, "cannot open: " + file.error().message());
    source.state_->file = *file;
    source.state_->read = [state = source.state_.get()](std::span<char> buffer) {
        return state->read_file(buffer);
    };
    source.state_->size = detail::bytes_left(*file);
    return source;
}

TextSource TextSource::from_bytes(std::string bytes) {
    const std::size_t size = bytes.size();
    auto read = [bytes = std::move(bytes), offset = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t count = bytes.copy(buffer.data(), buffer.size(), offset);
        offset += count;
        return Result<std::size_t>(count);
    };
    return from_stream(std::move(read), size);
}

TextSource TextSource::from_stream(ReadBytes read, std::optional<std::uint64_t> size) {
    TextSource source;
    source.state_->read = std::move(read);
    source.state_->size = size;
    return source;
}

TextSource TextSource::from_stream(std::istream& stream) {
    return from_stream([&stream](std::span<char> buffer) -> Result<std::size_t> {
        if (stream.eof() && !stream.bad()) return std::size_t{0};
        auto count = static_cast<std::size_t>(stream.readsome(buffer.data(), std::ssize(buffer)));
        // With nothing buffered, wait for one line and no more: the writer may be waiting for its answer.
        if (count == 0) {
            while (count < buffer.size() && stream.get(buffer[count])) {
                if (buffer[count++] == '\n') break;
            }
        }
        if (count == 0 && (stream.bad() || !stream.eof()))
            return Error(ErrorCode::io, "cannot read the stream");
        return count;
    });
}

Result<std::size_t> TextSource::read(std::span<char> buffer) {
    assert(!buffer.empty());
    State& state = *state_;
    while (state.handed_out == state.decoded.size()) {
        if ((state.signature && !state.signature->utf16) || state.ended) return state.read_bytes(buffer);
        if (std::optional<Error> error = state.decode_more()) return *error;
    }
    const std::size_t count = state.decoded.copy(buffer.data(), buffer.size(), state.handed_out);
    state.handed_out += count;
    return count;
}

std::optional<std::uint64_t> TextSource::size() const noexcept {
    return state_->size;
}

std::uint64_t TextSource::bytes_read() const noexcept {
    return state_->bytes_read;
}

bool TextSource::is_terminal() const noexcept {
    return state_->file != Descriptor::none && !state_->size && detail::is_terminal(state_->file);
}

bool TextSource::is_same_file(const std::string& path) const {
    return state_->file != Descriptor::none && detail::is_same_file(state_->file, path);
}

}  // namespace matecore
