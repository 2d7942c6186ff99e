#include <matecore/rules/engine.hpp>

#include "rules/kernels/vectors.hpp"
#include "rules/movegen/lanes/replies.hpp"

#include <type_traits>

namespace matecore {

// Kept out of line, so that the lanes have the registers to themselves.
MATECORE_FLATTEN std::uint64_t detail::count_one_by_one(const Position& position, const MoveList& moves,
                                                        CountedMoves* counted) noexcept {
    std::uint64_t sum = 0;
    for (const Move move : moves) {
        const Position next = position.after(move);
        const std::size_t replies = next.count_legal_moves();
        sum += replies;
        if (counted != nullptr)
            counted->push_back({move, static_cast<std::uint16_t>(replies), next.in_check()});
    }
    return sum;
}

std::uint64_t detail::count_all_replies(const Position& position, CountedMoves* counted) noexcept {
    return with_kernel(position.side_to_move(), [&]<class Kernel, Color Us>(Kernel,
                                                                            Side<Us>) MATECORE_INLINE_LAMBDA {
#if MATECORE_X86_KERNELS
        // Two SSE2 lanes are slower than none.
        if constexpr (Kernel::level != CpuLevel::portable) {
            MoveList usual, rare;
            sort_moves<Kernel, Us>(position, usual, rare);
            using Vectors = std::conditional_t<Kernel::level == CpuLevel::avx512, Avx512Vectors, Avx2Vectors>;
            const std::uint64_t sum = count_in_lanes<Vectors, Us>(position, usual, counted);
            return rare.empty() ? sum : sum + count_one_by_one(position, rare, counted);
        }
#endif
        return count_one_by_one(position, position.legal_moves(), counted);
    });
}

CountedMoves count_replies(const Position& position) noexcept {
    CountedMoves counted;
    detail::count_all_replies(position, &counted);
    return counted;
}

}  // namespace matecore
