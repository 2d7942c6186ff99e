// The words of a problem's text, in any case.
#pragma once

#include <matecore/core/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace matecore::detail {

enum class ProblemLanguage : std::uint8_t { english, german };

// In lower case, with `ss` for ß and `oe` for ö, `#` for the printed mate signs, and `.5` for ½.
[[nodiscard]] std::string folded_word(std::string_view word);

// Removes the next word and returns it. Punctuation separates words as space does. Empty at the end.
std::string_view take_problem_word(std::string_view& text, std::string_view punctuation = ",;:") noexcept;

// "the stipulation 'h=2' is not supported: only ...".
[[nodiscard]] Error not_orthodox(std::string_view kind, std::string_view word, std::size_t offset = 0);

}  // namespace matecore::detail
