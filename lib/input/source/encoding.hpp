// Tells text from other files by their first bytes.
#pragma once

#include <matecore/core/result.hpp>

#include <bit>
#include <optional>
#include <string_view>

namespace matecore::detail {

struct Signature {
    std::optional<std::endian> utf16;  // its byte order
    std::size_t mark_length;
};

// Whether read_signature() can judge a file by this start. One short line is enough, since no more may come
// until it has been answered.
bool shows_signature(std::string_view start);

// A refusal names the kind of file, and the command that makes text of it.
Result<Signature> read_signature(std::string_view start);

}  // namespace matecore::detail
