// Searches for the magic factors and prints lib/core/magic_factors.hpp. The search is seeded, so it always
// prints the same file.
#include "core/slider_rays.hpp"

#include <cstdio>
#include <exception>
#include <random>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace {

using matecore::detail::next_subset;
using matecore::detail::Slider;
using matecore::detail::SliderRays;

// Two sets of blockers may share a slot only if they give the same attacks.
bool is_magic(std::uint64_t factor, const SliderRays& rays) {
    const std::uint64_t blockers = rays.mask();
    const int bits = std::popcount(blockers);
    std::vector<std::uint64_t> slots(std::size_t{1} << bits);
    std::uint64_t subset = 0;
    do {
        std::uint64_t& slot = slots[(subset * factor) >> (64 - bits)];
        if (slot != 0 && slot != rays.attacks(subset)) return false;
        slot = rays.attacks(subset);
        subset = next_subset(subset, blockers);
    } while (subset != 0);
    return true;
}

std::uint64_t find_magic(const SliderRays& rays, std::mt19937_64& random) {
    for (;;) {
        // Factors with few bits set cause few carries, and succeed far more often.
        std::uint64_t factor = random();
        factor &= random();
        factor &= random();
        const bool fills_top_byte = std::popcount((rays.mask() * factor) >> 56U) >= 6;
        if (fills_top_byte && is_magic(factor, rays)) return factor;
    }
}

void print_factors(std::string_view name, Slider slider) {
    std::mt19937_64 random(1);
    fmt::print("inline constexpr std::array<std::uint64_t, 64> {}_factors{{", name);
    for (std::size_t square = 0; square < 64; ++square) {
        fmt::print("{}{:#018x},", square % 5 == 0 ? "\n    " : " ", find_magic({slider, square}, random));
    }
    fmt::print("\n}};\n\n");
}

}  // namespace

int main() try {
    fmt::print(
        "// Printed by tools/find_magics.cpp.\n#pragma once\n\n#include <array>\n#include <cstdint>\n\n"
        "namespace matecore::detail {{\n\n");
    print_factors("bishop", Slider::bishop);
    print_factors("rook", Slider::rook);
    fmt::print("}}  // namespace matecore::detail\n");
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
