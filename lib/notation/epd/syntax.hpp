// The parts of the EPD parser that the lenient FEN parser uses.
#pragma once

#include <matecore/notation/epd.hpp>

#include "text/words.hpp"

#include <string_view>

namespace matecore::detail {

// Whether a word is an opcode of the EPD standard, with or without a colon, or perft's `D1`.
inline bool is_standard_opcode(std::string_view word) noexcept {
    if (word.ends_with(':')) word.remove_suffix(1);
    if (word.size() == 2 && is_digit(word[1])) return word[0] == 'c' || word[0] == 'v' || word[0] == 'D';
    return is_one_of(word, "bm id dm am pv ce acd acn acs eco fmvn hmvc nic noop pm rc sm");
}

// The operations of which a text consists, as parse_epd() reads them after a position.
Result<Epd> read_epd_operations(const Setup& setup, std::string_view text, std::size_t start = 0);

}  // namespace matecore::detail
