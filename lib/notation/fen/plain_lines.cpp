// The fast path for a file of FENs. It is apart from the parsers because the core does not need it.
#include "notation/fen/reader.hpp"
#include "notation/fen/scanner.hpp"
#include "rules/playability.hpp"

#include <new>

namespace matecore {

std::size_t detail::take_plain_fens(std::string_view& text, std::span<PlainFen> fens) noexcept {
    return with_kernel([&text, fens]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        constexpr std::size_t max_plain_line = 128;
        const char line_end =
            text.substr(0, max_plain_line).find('\n') == std::string_view::npos ? '\r' : '\n';
        std::string_view rest = text;
        std::size_t count = 0;
        Setup setup;
        for (; count < fens.size(); ++count) {
            // Find the line's end first, so that the CPU can start on the next line while it scans this one.
            const std::size_t end = rest.substr(0, max_plain_line).find(line_end);
            if (end == std::string_view::npos) break;
            const std::size_t length = scan_fen_line<Kernel>(rest, setup);
            if (length == 0 || length + (rest.substr(length).starts_with("\r\n") ? 1 : 0) != end ||
                !is_playable(setup))
                break;
            new (&fens[count].position) Position(Access::position_of_playable(setup));
            fens[count].text = rest.substr(0, length);
            rest.remove_prefix(end + 1);
        }
        text = rest;
        return count;
    });
}

}  // namespace matecore
