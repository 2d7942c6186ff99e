#include <matecore/input/records.hpp>

#include <matecore/core/text.hpp>

#include "text/words.hpp"

namespace matecore {

Message caption_note(std::uint64_t line, std::string_view caption) {
    return {Severity::note, "skipped " + in_quotes(detail::unwrapped(caption)) + " as a caption",
            line,           0,
            false,          "skipped captions"};
}

}  // namespace matecore
