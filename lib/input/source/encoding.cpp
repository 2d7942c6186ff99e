#include "input/source/encoding.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <array>

namespace matecore::detail {
namespace {

using namespace std::string_view_literals;

struct OtherFile {
    std::string_view magic;
    std::string_view kind;
    std::string_view converter;  // writes its text to standard output
};

constexpr std::array other_files{
    OtherFile{"\x1f\x8b", "gzip data", "zcat"},
    OtherFile{"\x28\xb5\x2f\xfd", "zstd data", "zstdcat"},
    OtherFile{"\x50\x2a\x4d\x18", "zstd data", "zstdcat"},  // pzstd starts with a skippable frame
    OtherFile{"\xfd\x37zXZ", "xz data", "xzcat"},
    OtherFile{"BZh9", "bzip2 data", "bzcat"},
    OtherFile{"BZh1", "bzip2 data", "bzcat"},
    OtherFile{"\x04\x22\x4d\x18", "lz4 data", "lz4cat"},
    OtherFile{"7z\xbc\xaf", "a 7z archive", "7z e -so"},
    OtherFile{"PK\x03\x04", "a zip archive or an Office document", "unzip -p"},
    OtherFile{"\xff\xfe\0\0"sv, "UTF-32", "iconv -f UTF-32 -t UTF-8"},
    OtherFile{"\0\0\xfe\xff"sv, "UTF-32", "iconv -f UTF-32 -t UTF-8"},
    OtherFile{"\xd0\xcf\x11\xe0", "an Office document", ""},
    OtherFile{"{\\rtf", "an RTF document", ""},
    OtherFile{"%PDF-", "a PDF document", ""},
    OtherFile{"\x89PNG", "a PNG picture", ""},
    OtherFile{"\xff\xd8\xff", "a JPEG picture", ""},
};

constexpr std::size_t signature_length = 8;

Error refusal(const OtherFile& other, std::string_view file_name) {
    std::string message = "found " + std::string(other.kind) + ", expected plain text";
    if (!other.converter.empty()) {
        message += "; read it through a pipe: " + std::string(other.converter) + ' ' +
                   std::string(file_name) + " | ...";
    }
    return {ErrorCode::unsupported, message};
}

// UTF-16 without a mark: every character of the start is Latin-1, so every other byte is zero.
bool has_zeros_at(std::string_view start, std::size_t parity) {
    for (std::size_t place = 0; place < start.size(); ++place) {
        if ((start[place] == '\0') != (place % 2 == parity)) return false;
    }
    return start.size() >= 4;
}

// Zeros after the first line are damage to some records, and the others can still be read.
bool is_binary(std::string_view start) {
    if (start.substr(0, start.find_first_of("\r\n")).find('\0') != std::string_view::npos) return true;
    const auto controls = std::count_if(start.begin(), start.end(), [](char byte) {
        return (byte > '\0' && byte < '\t') || (byte > '\r' && byte < '\x1a');
    });
    return static_cast<std::size_t>(controls) > 4 + start.size() / 32;
}

}  // namespace

bool shows_signature(std::string_view start) {
    return start.size() >= signature_length || start.find_first_of("\r\n") != std::string_view::npos;
}

Result<Signature> read_signature(std::string_view start, std::string_view file_name) {
    for (const OtherFile& other : other_files) {
        if (start.starts_with(other.magic)) return refusal(other, file_name);
    }
    if (start.starts_with("\xef\xbb\xbf")) return Signature{Encoding::bytes, 3};
    if (start.starts_with("\xff\xfe")) return Signature{Encoding::utf16_little_endian, 2};
    if (start.starts_with("\xfe\xff")) return Signature{Encoding::utf16_big_endian, 2};
    if (has_zeros_at(start.substr(0, signature_length), 1))
        return Signature{Encoding::utf16_little_endian, 0};
    if (has_zeros_at(start.substr(0, signature_length), 0)) return Signature{Encoding::utf16_big_endian, 0};
    if (is_binary(start)) return refusal({"", "binary data", ""}, file_name);
    return Signature{Encoding::bytes, 0};
}

std::size_t decode_utf16(std::string_view bytes, Encoding encoding, std::string& text) {
    const std::size_t high = encoding == Encoding::utf16_little_endian ? 1 : 0;
    const auto unit_at = [&](std::size_t place) -> char32_t {
        return char32_t{static_cast<unsigned char>(bytes[place + high])} << 8U |
               static_cast<unsigned char>(bytes[place + 1 - high]);
    };
    std::size_t used = 0;
    for (; used + 2 <= bytes.size(); used += 2) {
        char32_t code_point = unit_at(used);
        if ((code_point & 0xfc00U) == 0xd800) {
            if (used + 4 > bytes.size()) break;
            if (const char32_t low = unit_at(used + 2); (low & 0xfc00U) == 0xdc00) {
                code_point = 0x10000 + ((code_point & 0x3ffU) << 10U | (low & 0x3ffU));
                used += 2;
            }
        }
        append_utf8(text, code_point >= 0xd800 && code_point <= 0xdfff ? U'\ufffd' : code_point);
    }
    return used;
}

}  // namespace matecore::detail
