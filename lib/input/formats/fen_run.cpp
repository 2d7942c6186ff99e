#include "input/formats/fen_run.hpp"

#include "input/source/lines.hpp"
#include "notation/fen/lenient.hpp"
#include "notation/fen/placement_avx2.hpp"
#include "notation/pgn/bytes.hpp"
#include "rules/kernels/kernels.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

// Space, most punctuation and all that is not ASCII.
constexpr auto ends_rank = [](auto byte, auto) { return byte < '0'; };

// A bit for each of 64 bytes.
struct ByteClasses {
    std::uint64_t feeds, returns, slashes, rank_ends;
};

MATECORE_INLINE ByteClasses classify_bytes(PortableKernel, const char* bytes) noexcept {
    const auto where = [bytes](signed char wanted) {
        return matches<64>(bytes, [wanted](auto byte, auto) { return byte == wanted; });
    };
    return {where('\n'), where('\r'), where('/'), matches<64>(bytes, ends_rank)};
}

#if MATECORE_X86_KERNELS
MATECORE_AVX2 inline ByteClasses classify_bytes(Avx2Kernel, const char* bytes) noexcept {
    const TextWindow window({bytes, 64});
    return {window.where('\n'), window.where('\r'), window.where('/'), window.below('0')};
}
#endif

// The start of a text, up to where a line that is not empty turns out not to start like a FEN.
struct LikelyFens {
    std::size_t bytes = 0;
    std::uint64_t whole_lines = 0;
    std::size_t first_blank = SIZE_MAX;
};

// This sees every line of a large file, so it tests starts_like_fen() on 64 bytes at a time.
template <class Kernel>
MATECORE_INLINE LikelyFens likely_fens(Kernel kernel, std::string_view text) noexcept {
    LikelyFens found;
    PaddedTail<64> tail;
    for (std::uint64_t carry = 1, in_rank = 0; found.bytes < text.size(); found.bytes += 64) {
        const char* const bytes = tail.readable(text.substr(found.bytes));
        const auto [feeds, returns, slashes, rank_ends] = classify_bytes(kernel, bytes);
        const std::uint64_t before_feeds = feeds >> 1U | std::uint64_t{bytes[64] == '\n'} << 63U;
        const std::uint64_t ends = feeds | (returns & ~before_feeds);
        const std::uint64_t starts = ends << 1U | std::exchange(carry, ends >> 63U);
        const std::uint64_t blanks = starts & (feeds | returns);
        // The addition carries each start to the end of its first rank.
        const std::uint64_t sum = ~rank_ends + (starts | in_rank);
        in_rank = sum < ~rank_ends ? 1 : 0;
        const std::uint64_t others = sum & rank_ends & ~blanks & ~slashes;
        if (blanks != 0 && found.first_blank == SIZE_MAX)
            found.first_blank = found.bytes + static_cast<std::size_t>(std::countr_zero(blanks));
        found.whole_lines += static_cast<unsigned>(std::popcount(ends & (others - 1) & ~others));
        if (others != 0) {
            found.bytes += static_cast<std::size_t>(std::countr_zero(others));
            break;
        }
    }
    return found;
}

}  // namespace

bool starts_like_fen(std::string_view line) noexcept {
    return line.substr(std::min(find_first(line, 0, ends_rank), line.size())).starts_with('/');
}

FenRun leading_fen_run(std::string_view text) noexcept {
    if (!starts_with_placement(text.substr(std::min(text.find_first_not_of("\r\n"), text.size())))) return {};
    const LikelyFens likely =
        with_avx2([text](auto kernel) MATECORE_INLINE_LAMBDA { return likely_fens(kernel, text); });
    const std::size_t end = whole_lines(text.substr(0, likely.bytes));
    FenRun run{.lines = likely.whole_lines};
    for (run.bytes = end;
         run.bytes > 0 && (run.bytes == end || !starts_with_placement(text.substr(run.bytes))); --run.lines) {
        const std::string_view before = text.substr(0, run.bytes);
        run.bytes = whole_lines(before.substr(0, before.size() - (before.ends_with("\r\n") ? 2 : 1)));
    }
    run.has_blank_line = likely.first_blank < run.bytes;
    return run;
}

}  // namespace matecore::detail
