#include "input/formats/fen_run.hpp"

#include "input/source/lines.hpp"
#include "notation/fen/lenient.hpp"
#include "notation/pgn/bytes.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

// Space, most punctuation and all that is not ASCII.
constexpr auto ends_rank = [](auto byte, auto) { return byte < '0'; };

// Without a CPU flag std::popcount is a call, and 64 bytes seldom hold more than two line ends.
unsigned count_few(std::uint64_t bits) noexcept {
    const std::uint64_t after_one = bits & (bits - 1);
    unsigned count = (bits != 0 ? 1U : 0U) + (after_one != 0 ? 1U : 0U);
    for (bits = after_one & (after_one - 1); bits != 0; bits &= bits - 1) ++count;
    return count;
}

}  // namespace

bool starts_like_fen(std::string_view line) noexcept {
    return line.substr(std::min(find_first(line, 0, ends_rank), line.size())).starts_with('/');
}

// This sees every line of a large file, so it tests starts_like_fen() on 64 bytes at a time, a bit for each.
FenRun leading_fen_run(std::string_view text) noexcept {
    if (!starts_with_placement(text.substr(std::min(text.find_first_not_of("\r\n"), text.size())))) return {};
    FenRun run;
    std::size_t end = 0;
    std::size_t first_blank = text.size();
    PaddedTail<64> tail;
    for (std::uint64_t carry = 1, in_rank = 0, others = 0; others == 0 && end < text.size();) {
        const char* const bytes = tail.readable(text.substr(end));
        const std::uint64_t ends = matches<64>(
            bytes, [](auto byte, auto next) { return byte == '\n' || (byte == '\r' && next != '\n'); });
        const std::uint64_t starts = ends << 1U | std::exchange(carry, ends >> 63U);
        const std::uint64_t blanks =
            starts & matches<64>(bytes, [](auto byte, auto) { return byte == '\n' || byte == '\r'; });
        // The addition carries each start to the end of its first rank.
        const std::uint64_t ranks = ~matches<64>(bytes, ends_rank);
        const std::uint64_t sum = ranks + (starts | in_rank);
        in_rank = sum < ranks ? 1 : 0;
        others = sum & ~ranks & ~blanks & ~matches<64>(bytes, [](auto byte, auto) { return byte == '/'; });
        if (blanks != 0)
            first_blank = std::min(first_blank, end + static_cast<std::size_t>(std::countr_zero(blanks)));
        run.lines += count_few(ends & (others - 1) & ~others);
        end += static_cast<std::size_t>(std::countr_zero(others));
    }
    end = whole_lines(text.substr(0, end));
    for (run.bytes = end;
         run.bytes > 0 && (run.bytes == end || !starts_with_placement(text.substr(run.bytes))); --run.lines) {
        const std::string_view before = text.substr(0, run.bytes);
        run.bytes = whole_lines(before.substr(0, before.size() - (before.ends_with("\r\n") ? 2 : 1)));
    }
    run.has_blank_line = first_blank < run.bytes;
    return run;
}

}  // namespace matecore::detail
