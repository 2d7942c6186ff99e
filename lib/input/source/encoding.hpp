// Tells text from other files by their first bytes, and decodes UTF-16.
#pragma once

#include <matecore/core/result.hpp>

#include <string>
#include <string_view>

namespace matecore::detail {

enum class Encoding : std::uint8_t { bytes, utf16_little_endian, utf16_big_endian };

struct Signature {
    Encoding encoding;
    std::size_t mark_length;
};

// Whether read_signature() can judge a file by this start. One short line is enough, since no more may come
// until it has been answered.
bool shows_signature(std::string_view start);

// A refusal names the kind of file and the command that makes text of it.
Result<Signature> read_signature(std::string_view start, std::string_view file_name);

// Appends the whole characters as UTF-8 and returns the bytes used. A lone surrogate becomes U+FFFD.
std::size_t decode_utf16(std::string_view bytes, Encoding encoding, std::string& text);

}  // namespace matecore::detail
