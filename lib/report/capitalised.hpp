// Starts a sentence.
#pragma once

#include <string>

namespace matecore::detail {

// For the library's own phrases, which start with an ASCII letter.
inline std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a') text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

}  // namespace matecore::detail
