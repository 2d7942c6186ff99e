// The FEN parsers: each tries the fast scanner, then the reader that explains.
#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>

#include "notation/fen/plain.hpp"
#include "notation/fen/reader.hpp"
#include "notation/fen/scanner.hpp"
#include "rules/playability.hpp"

#include <new>

#include <fmt/format.h>

namespace matecore {
namespace {

[[gnu::noinline]] Result<Position> parse_unusual_fen(std::string_view text, Variant variant) {
    const Result<Setup> setup = parse_setup(text, variant);
    if (!setup) return setup.error();
    const Result<Position, Faults> position = Position::from(*setup);
    if (!position) return Error(ErrorCode::unplayable, position.error().message());
    return *position;
}

}  // namespace

Result<LeadingSetup> parse_leading_setup(std::string_view text, Variant variant) {
    if (variant == Variant::standard) {
        Setup setup;
        const std::size_t length = detail::with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
            return detail::scan_fen<Kernel>(text, setup);
        });
        if (length != 0) return LeadingSetup{setup, length};
    }
    return detail::read_leading_setup(text, variant);
}

Result<Setup> parse_setup(std::string_view text, Variant variant) {
    const Result<LeadingSetup> leading = parse_leading_setup(text, variant);
    if (!leading) return leading.error();
    if (leading->length == text.size()) return leading->setup;
    return Error(
        ErrorCode::malformed,
        fmt::format("{} follows the FEN, expected nothing more", in_quotes(text.substr(leading->length))),
        leading->length);
}

bool detail::read_plain_fen(std::string_view text, Position& position) noexcept {
    return with_kernel([text, &position]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        Setup setup;
        const std::size_t length = scan_fen<Kernel>(text, setup);
        if (length == 0 || length != text.size() || !is_playable(setup)) return false;
        new (&position) Position(Access::position_of_playable(setup));
        return true;
    });
}

std::size_t detail::take_plain_fens(std::string_view& text, std::span<PlainFen> fens) noexcept {
    return with_kernel([&text, fens]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        constexpr std::size_t max_plain_line = 128;
        const char line_end =
            text.substr(0, max_plain_line).find('\n') == std::string_view::npos ? '\r' : '\n';
        std::string_view rest = text;
        std::size_t count = 0;
        Setup setup;
        for (; count < fens.size(); ++count) {
            // The scanner would find the line's end too, but so late that the CPU could not overlap two
            // lines.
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

Result<Position> parse_fen(std::string_view text, Variant variant) {
    if (variant != Variant::standard || text.empty()) return parse_unusual_fen(text, variant);
    return detail::with_kernel([text]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA -> Result<Position> {
        Setup setup;
        if (detail::scan_fen<Kernel>(text, setup) == text.size() && detail::is_playable(setup)) [[likely]] {
            return detail::Access::position_of_playable(setup);
        }
        return parse_unusual_fen(text, Variant::standard);
    });
}

}  // namespace matecore
