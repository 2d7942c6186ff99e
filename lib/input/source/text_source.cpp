#include <matecore/input/text_source.hpp>

#include <matecore/core/text.hpp>

#include "input/source/encoding.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"

#include <array>
#include <atomic>
#include <tuple>

namespace matecore {

using detail::Descriptor;
using detail::Encoding;

struct TextSource::State {
    Descriptor file = Descriptor::none;
    std::string path;
    std::string memory;  // read when there is no file
    std::optional<std::uint64_t> size;
    std::atomic<std::uint64_t> bytes_read = 0;
    bool ended = false;

    std::optional<Encoding> encoding;
    std::string undecoded;
    std::string decoded;
    std::size_t handed_out = 0;  // of `decoded`

    // Closing a file that was only read can lose nothing.
    ~State() { std::ignore = detail::close_file(file); }

    Result<std::size_t> read_bytes(std::span<char> buffer) {
        // A terminal would wait for more after the end was typed.
        if (ended) return std::size_t{0};
        const detail::SystemResult<std::size_t> count =
            file == Descriptor::none ? memory.copy(buffer.data(), buffer.size(), bytes_read)
                                     : detail::read_some(file, buffer);
        if (!count) return Error(ErrorCode::io, "cannot read: " + count.error().message());
        bytes_read += *count;
        ended = *count == 0;
        // Some special files overstate their size, and then still claim to have more.
        if (ended && bytes_read < size.value_or(0) && detail::bytes_left(file).value_or(0) == 0) {
            return Error(ErrorCode::io, "the file shrank while it was read");
        }
        return *count;
    }

    std::optional<Error> choose_encoding() {
        const Result<detail::Signature> signature =
            detail::read_signature(undecoded, path == "-" ? "FILE" : printable(path));
        if (!signature) return signature.error();
        encoding = signature->encoding;
        undecoded.erase(0, signature->mark_length);
        return std::nullopt;
    }

    std::optional<Error> decode_more() {
        decoded.clear();
        handed_out = 0;
        std::array<char, 4096> chunk;
        const Result<std::size_t> count = read_bytes(chunk);
        if (!count) return count.error();
        undecoded.append(chunk.data(), *count);
        if (!encoding) {
            if (!ended && !detail::shows_signature(undecoded)) return std::nullopt;
            if (std::optional<Error> refusal = choose_encoding()) return refusal;
        }
        if (encoding == Encoding::bytes) {
            decoded.swap(undecoded);
        } else {
            undecoded.erase(0, detail::decode_utf16(undecoded, *encoding, decoded));
            if (ended && !undecoded.empty()) decoded += "\ufffd";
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
    source.state_->path = path;
    source.state_->size = detail::bytes_left(*file);
    return source;
}

TextSource TextSource::from_bytes(std::string bytes) {
    TextSource source;
    source.state_->path = "-";
    source.state_->size = bytes.size();
    source.state_->memory = std::move(bytes);
    return source;
}

Result<std::size_t> TextSource::read(std::span<char> buffer) {
    assert(!buffer.empty());
    State& state = *state_;
    while (state.handed_out == state.decoded.size()) {
        if (state.encoding == Encoding::bytes || state.ended) return state.read_bytes(buffer);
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
