// Tells text from other files by their first bytes, and decodes it.
#include <matecore/core/result.hpp>
#include <matecore/input/text_source.hpp>

#include "platform/files.hpp"
#include "text/read_buffer.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace matecore {
namespace {

using detail::Descriptor;

using namespace std::string_view_literals;

struct Signature {
    std::optional<std::endian> utf16;  // its byte order
    std::size_t mark_length;
};

struct OtherFile {
    std::string_view magic;
    std::string_view kind;
    std::string_view converter;  // writes its text to standard output
};

// The files that a command can turn into text, or that would pass for text. The rest count as binary.
constexpr std::array other_files{
    OtherFile{"\x1f\x8b", "gzip data", "zcat"},
    OtherFile{"\x28\xb5\x2f\xfd", "zstd data", "zstdcat"},
    OtherFile{"\x50\x2a\x4d\x18", "zstd data", "zstdcat"},  // pzstd starts with a skippable frame
    OtherFile{"\xfd\x37zXZ", "xz data", "xzcat"},
    OtherFile{"BZh", "bzip2 data", "bzcat"},
    OtherFile{"PK\x03\x04", "a zip archive", "funzip"},
    OtherFile{"\xff\xfe\0\0"sv, "UTF-32", "iconv -f UTF-32 -t UTF-8"},
    OtherFile{"{\\rtf", "an RTF document", ""},
};

constexpr std::size_t signature_length = 8;

Error not_text(std::string_view kind, std::string_view converter = {}) {
    std::string message = "found " + std::string(kind) + ", expected plain text";
    if (!converter.empty()) message.append("; pipe it through ").append(converter);
    return {ErrorCode::unsupported, message};
}

// UTF-16 without a mark: every character of the start is Latin-1, so every other byte is zero.
bool has_zeros_at(std::string_view start, std::size_t parity) {
    for (std::size_t index = 0; index < start.size(); ++index) {
        if ((start[index] == '\0') != (index % 2 == parity)) return false;
    }
    return start.size() >= 4;
}

// Binary data has many control characters, or a zero byte inside its first line. A later zero spoils only its
// own record, and one that ends the line is a C string's terminator.
bool is_binary(std::string_view start) {
    const std::size_t line_end = start.find_first_of("\r\n");
    const std::size_t zero = start.find('\0');
    if (zero < line_end && zero + 1 != line_end) return true;
    const auto controls = std::count_if(start.begin(), start.end(), [](char byte) {
        return (byte > '\0' && byte < '\t') || (byte > '\r' && byte < '\x1a');
    });
    return static_cast<std::size_t>(controls) > 4 + start.size() / 32;
}

// Whether read_signature() can judge a file by this start. One short line is enough, since no more may come
// until it has been answered.
bool shows_signature(std::string_view start) {
    return start.size() >= signature_length || std::any_of(start.begin(), start.end(), detail::is_line_end);
}

// An error names the kind of file, and the command that makes text of it.
Result<Signature> read_signature(std::string_view start) {
    for (const OtherFile& other : other_files) {
        if (start.starts_with(other.magic)) return not_text(other.kind, other.converter);
    }
    if (start.starts_with("\xef\xbb\xbf")) return Signature{std::nullopt, 3};
    if (start.starts_with("\xff\xfe")) return Signature{std::endian::little, 2};
    if (start.starts_with("\xfe\xff")) return Signature{std::endian::big, 2};
    if (has_zeros_at(start.substr(0, signature_length), 1)) return Signature{std::endian::little, 0};
    if (has_zeros_at(start.substr(0, signature_length), 0)) return Signature{std::endian::big, 0};
    if (is_binary(start)) return not_text("binary data");
    return Signature{std::nullopt, 0};
}

}  // namespace

struct TextSource::State {
    ReadBytes read;
    Descriptor file = Descriptor::none;
    std::optional<std::uint64_t> size;
    std::atomic<std::uint64_t> bytes_read = 0;
    bool ended = false;
    std::istream* unseekable = nullptr;
    // A writer that is merely slow gets a moment. One that has waited for an answer once will do so again.
    std::chrono::milliseconds patience{50};

    std::optional<Signature> signature;
    std::string undecoded;
    std::string decoded;
    std::size_t handed_out = 0;  // of `decoded`
    char last_byte = '\n';       // of the text

    ~State() { detail::close_file(file); }

    Result<std::size_t> read_file(std::span<char> buffer) const {
        const detail::SystemResult<std::size_t> count = detail::read_some(file, buffer);
        if (!count) return Error(ErrorCode::io, "cannot read: " + count.error().message());
        // Some special files overstate their size. Unlike a file that shrank, they still report bytes left.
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

    Result<std::size_t> read_text(std::span<char> buffer) {
        while (handed_out == decoded.size()) {
            if ((signature && !signature->utf16) || ended) return read_bytes(buffer);
            if (std::optional<Error> error = decode_more()) return *error;
        }
        const std::size_t count = decoded.copy(buffer.data(), buffer.size(), handed_out);
        handed_out += count;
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
            if (!ended && !shows_signature(undecoded)) return std::nullopt;
            const Result<Signature> found = read_signature(undecoded);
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
    TextSource source = from_stream(detail::stream_reader(stream, "cannot read the stream"));
    if (stream.tellg() < 0) source.state_->unseekable = &stream;
    return source;
}

Result<std::size_t> TextSource::read(std::span<char> buffer) {
    assert(!buffer.empty());
    Result<std::size_t> count = state_->read_text(buffer);
    if (count.value_or(0) > 0) state_->last_byte = buffer[*count - 1];
    return count;
}

bool TextSource::has_paused() {
    State& state = *state_;
    if (state.ended || state.size || state.handed_out < state.decoded.size()) return false;
    if (state.unseekable != nullptr)
        return state.unseekable->good() && state.unseekable->rdbuf()->in_avail() == 0;
    if (state.file == Descriptor::none || detail::becomes_readable(state.file, state.patience)) return false;
    state.patience = {};
    return true;
}

bool TextSource::ends_mid_line() const noexcept {
    return state_->last_byte != '\n' && state_->last_byte != '\r';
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

}  // namespace matecore
