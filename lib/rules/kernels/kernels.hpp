// A kernel is a set of instructions and a way to look up slider attacks. Hot code is written once, as
// always-inline templates on the kernel, and entered through with_kernel():
//
//     return with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
//         return work<Kernel>(position);
//     });
//
// Inside a kernel, Kernel::template call<function>(arguments...) makes a call that is not inlined but keeps
// the same kernel, for recursion and for rare paths.
#pragma once

#include "platform/cpu.hpp"
#include "rules/kernels/fills_avx2.hpp"
#include "rules/kernels/fills_avx512.hpp"
#include "rules/kernels/lookups.hpp"

#include <type_traits>
#include <utility>

namespace matecore::detail {

struct PortableKernel : MagicSliders, PieceByPiece {
    static constexpr CpuLevel level = CpuLevel::portable;

    template <auto Function, class... Arguments>
    MATECORE_FLATTEN static auto call(Arguments&&... arguments) {
        return Function(std::forward<Arguments>(arguments)...);
    }
};

#if MATECORE_X86_KERNELS

template <class Sliders, CpuLevel Level>
struct Avx2KernelWith : Sliders, FourWayFills {
    static constexpr CpuLevel level = Level;

    template <auto Function, class... Arguments>
    MATECORE_AVX2 MATECORE_FLATTEN static auto call(Arguments&&... arguments) {
        return Function(std::forward<Arguments>(arguments)...);
    }
};

using Avx2Kernel = Avx2KernelWith<MagicSliders, CpuLevel::avx2>;
using PextKernel = Avx2KernelWith<PextSliders, CpuLevel::avx2_pext>;

struct Avx512Kernel : PextSliders, EightWayFills {
    static constexpr CpuLevel level = CpuLevel::avx512;

    template <auto Function, class... Arguments>
    MATECORE_AVX512 MATECORE_FLATTEN static auto call(Arguments&&... arguments) {
        return Function(std::forward<Arguments>(arguments)...);
    }
};

#endif

template <class Kernel, class Work>
MATECORE_INLINE_LARGE auto work_on(const Work& work) {
    return work(Kernel{});
}

// Calls work(kernel), compiled for the best kernel that this CPU has.
template <class Work>
MATECORE_INLINE auto with_kernel(const Work& work) {
#if MATECORE_X86_KERNELS
    const CpuLevel level = cpu_level();
    if (level == CpuLevel::avx512) return Avx512Kernel::call<work_on<Avx512Kernel, Work>>(work);
    if (level == CpuLevel::avx2_pext) return PextKernel::call<work_on<PextKernel, Work>>(work);
    if (level == CpuLevel::avx2) return Avx2Kernel::call<work_on<Avx2Kernel, Work>>(work);
#endif
    return PortableKernel::call<work_on<PortableKernel, Work>>(work);
}

// The same with only two copies, for code that gains little from PEXT or AVX-512.
template <class Work>
MATECORE_INLINE auto with_avx2(const Work& work) {
#if MATECORE_X86_KERNELS
    if (has_avx2()) return Avx2Kernel::call<work_on<Avx2Kernel, Work>>(work);
#endif
    return PortableKernel::call<work_on<PortableKernel, Work>>(work);
}

template <Color Us>
using Side = std::integral_constant<Color, Us>;

// Makes work(kernel, side) into a work(kernel) that is compiled for each side.
template <class Work>
MATECORE_INLINE auto for_side(Color side, const Work& work) {
    return [side, &work](auto kernel) MATECORE_INLINE_LAMBDA {
        return side == Color::white ? work(kernel, Side<Color::white>{}) : work(kernel, Side<Color::black>{});
    };
}

template <class Work>
MATECORE_INLINE auto with_kernel(Color side, const Work& work) {
    return with_kernel(for_side(side, work));
}

template <class Work>
MATECORE_INLINE auto with_avx2(Color side, const Work& work) {
    return with_avx2(for_side(side, work));
}

}  // namespace matecore::detail
