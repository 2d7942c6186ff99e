#include <matecore/mate/judge.hpp>

#include <algorithm>
#include <array>

namespace matecore {

ClaimVerdict judge_claim(const MateClaim& claim, const MateSolution& solution) noexcept {
    using enum ClaimVerdict;
    if (solution.verdict != MateVerdict::mate) return solution.length >= claim.length ? wrong : undecided;
    if (solution.length != claim.length) return solution.length > claim.length ? wrong : too_long;

    const auto is_key = [&](Move move) { return solution.keys.contains(move); };
    if (solution.every_key && !std::all_of(claim.keys.begin(), claim.keys.end(), is_key)) return wrong_key;
    if (solution.keys.size() > 1) return several_keys;
    return solution.every_key ? sound : undecided;
}

std::string_view name(ClaimVerdict verdict) noexcept {
    constexpr std::array<std::string_view, 6> names{"sound",     "wrong",        "too long",
                                                    "wrong key", "several keys", "undecided"};
    return names[static_cast<std::size_t>(verdict)];
}

}  // namespace matecore
