#include "input/source/encoding.hpp"

#include "text/characters.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace matecore::detail {
namespace {

using namespace std::string_view_literals;

struct OtherFile {
    std::string_view magic;
    std::string_view kind;
    std::string_view converter;  // writes its text to standard output
};

// Only files that a pipe makes readable, or that would pass for text. The rest are binary data.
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

// Zeros after the first line are damage to some records, and the others can still be read. A zero that ends
// a line is a C string's terminator.
bool is_binary(std::string_view start) {
    const std::size_t line_end = start.find_first_of("\r\n");
    const std::size_t zero = start.find('\0');
    if (zero < line_end && zero + 1 != line_end) return true;
    const auto controls = std::count_if(start.begin(), start.end(), [](char byte) {
        return (byte > '\0' && byte < '\t') || (byte > '\r' && byte < '\x1a');
    });
    return static_cast<std::size_t>(controls) > 4 + start.size() / 32;
}

}  // namespace

bool shows_signature(std::string_view start) {
    return start.size() >= signature_length || std::any_of(start.begin(), start.end(), is_line_end);
}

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

}  // namespace matecore::detail
