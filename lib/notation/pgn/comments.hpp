// Where a comment ends, and its text as the reader gives it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

struct BalancingBrace {
    std::optional<std::size_t> offset;
    bool may_go_on = false;  // more text could bring one
};

// The standard ends a comment at its first `}`, but some programs nest braces. This looks, from that `}` on,
// for the one that also closes the `inner` braces opened before it.
BalancingBrace find_balancing_brace(std::string_view text, std::size_t first_close,
                                    std::size_t inner) noexcept;

// The offset of the `}` that ends the comment opened at `open`, if there is one.
std::optional<std::size_t> find_comment_end(std::string_view game, std::size_t open) noexcept;

// A comment in UTF-8. White space becomes one space, or one blank line where it held one, and none at the
// ends.
std::string tidy_comment(std::string_view comment);

}  // namespace matecore::detail
