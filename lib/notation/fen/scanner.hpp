// Reads a FEN spelled the usual way, fast. It explains nothing: whatever it declines goes to the reader in
// reader.cpp, which accepts all that this does and gives the same answer.
#pragma once

#include <matecore/notation/fen.hpp>

#include "notation/fen/placement.hpp"
#include "notation/fen/placement_avx2.hpp"
#include "notation/fen/placement_avx512.hpp"
#include "rules/branchless.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace matecore::detail {

// The 16 ways to write standard castling rights, in a perfect hash table.
class CastlingSpellings {
public:
    struct Entry {
        std::uint32_t letters = 0;  // the first lowest
        std::uint16_t rooks = 0;    // see pack_end_ranks()
    };

    constexpr CastlingSpellings() {
        while (!fill()) factor_ = factor_ * 747796405U + 1;
    }

    [[nodiscard]] constexpr const Entry& slot(std::uint32_t letters) const noexcept {
        return entries_[index_of(letters)];
    }

private:
    [[nodiscard]] constexpr std::size_t index_of(std::uint32_t letters) const noexcept {
        return (letters * factor_) >> 27U;
    }

    // False if two spellings collide.
    constexpr bool fill() {
        entries_ = {};
        for (unsigned rights = 0; rights < 16; ++rights) {
            Entry entry{rights == 0 ? std::uint32_t{'-'} : 0U};
            for (unsigned right = 0; right < 4; ++right) {
                if ((rights >> right & 1U) == 0) continue;
                entry.letters = entry.letters << 8U | static_cast<std::uint32_t>("qkQK"[right]);
                entry.rooks |=
                    pack_end_ranks(std::array{Square::a8, Square::h8, Square::a1, Square::h1}[right]);
            }
            if (entries_[index_of(entry.letters)].letters != 0) return false;
            entries_[index_of(entry.letters)] = entry;
        }
        return true;
    }

    std::uint32_t factor_ = 1;
    std::array<Entry, 32> entries_{};
};

inline constexpr CastlingSpellings castling_spellings;

// The fields after the placement, eight bytes at a time. Their lengths vary from one FEN to the next, so they
// are measured by arithmetic and not by branches.
class FieldScanner {
public:
    // The text must have eight bytes or more. No member but offset() and at_end() may be called at its end.
    MATECORE_INLINE FieldScanner(std::string_view text, std::size_t start) noexcept
        : text_(text), next_(start) {}

    [[nodiscard]] MATECORE_INLINE std::size_t offset() const noexcept { return next_; }
    [[nodiscard]] MATECORE_INLINE bool at_end() const noexcept { return next_ == text_.size(); }

    // " w KQkq"
    MATECORE_INLINE bool side_and_castling(Setup& setup) noexcept {
        const std::uint64_t word = peek();
        const bool black = (word >> 8U & 0xffU) == 'b';
        const std::uint64_t side = ' ' | ('w' - only_if(black, unsigned{'w' - 'b'})) << 8U | ' ' << 16U;
        setup.side_to_move = static_cast<Color>(black);

        // K, Q, k, q and - are odd numbers, and a space is even.
        const std::uint64_t rest = word >> 24U;
        const auto bits = static_cast<unsigned>(std::countr_zero((~rest & 0x01010101U) | 1ULL << 32U));
        const auto letters = static_cast<std::uint32_t>(rest & ((1ULL << bits) - 1));
        const CastlingSpellings::Entry& spelling = castling_spellings.slot(letters);
        setup.castling_rooks = unpack_end_ranks(spelling.rooks);
        next_ += 3 + bits / 8;
        return (word & 0xffffffU) == side && spelling.letters == letters && bits != 0 &&
               (rest >> bits & 0xffU) == ' ';
    }

    // " -" or " e3"
    MATECORE_INLINE bool en_passant(Setup& setup) noexcept {
        if ((peek() >> 8U & 0xffU) == '-') [[likely]] {
            next_ += 2;
            return true;
        }
        setup.en_passant = parse_square(text_.substr(next_ + 1, 2));
        next_ += 3;
        return setup.en_passant.has_value();
    }

    // " 0 1", each of up to four digits
    MATECORE_INLINE bool counters(Setup& setup) noexcept {
        return counter(setup.halfmove_clock) && !at_end() && counter(setup.fullmove_number) &&
               setup.fullmove_number != 0;
    }

    // The space before an EPD operation.
    MATECORE_INLINE bool operation() noexcept {
        const std::uint64_t word = peek();
        const auto letter = static_cast<char>(word >> 8U);
        const bool found = (word & 0xffU) == ' ' && letter >= 'a' && letter <= 'z';
        next_ += static_cast<std::size_t>(found);
        return found;
    }

private:
    // The next eight bytes, the first lowest, with zeros after the end of the text.
    [[nodiscard]] MATECORE_INLINE std::uint64_t peek() const noexcept {
        const std::size_t start = std::min(next_, text_.size() - 8);
        std::uint64_t word = 0;
        std::memcpy(&word, text_.data() + start, 8);
        return word >> (8 * (next_ - start));
    }

    MATECORE_INLINE bool counter(std::uint32_t& value) noexcept {
        const std::uint64_t word = peek();
        const std::uint32_t digits = static_cast<std::uint32_t>(word >> 8U) ^ 0x30303030U;
        // The top bit of each byte over 9. A carry can only spoil the bytes after the first of those.
        const std::uint32_t others = (digits | (digits + 0x76767676U)) & 0x80808080U;
        const auto length = static_cast<unsigned>(std::countr_zero(others)) / 8;
        if ((word & 0xffU) != ' ' || length == 0) return false;
        next_ += 1 + length;
        const std::uint32_t padded = digits << (32 - 8 * length);
        const std::uint32_t pairs = (padded * 10 + (padded >> 8U)) & 0x00ff00ffU;
        value = (pairs & 0xffU) * 100 + (pairs >> 16U);
        return true;
    }

    std::string_view text_;
    std::size_t next_;
};

template <class Kernel>
MATECORE_INLINE std::size_t scan_placement(std::string_view text, BoardSets& sets) noexcept {
#if MATECORE_X86_KERNELS
    // The vectors see 64 bytes, and a few placements are longer.
    if constexpr (Kernel::level >= CpuLevel::avx2_pext) {
        const std::size_t length = Kernel::level == CpuLevel::avx512 ? PlacementVectors::scan(text, sets)
                                                                     : scan_placement_avx2(text, sets);
        if (length != 0) [[likely]]
            return length;
    }
#endif
    return scan_placement_by_byte(text, sets);
}

// Fills a default Setup from the standard-chess FEN with which a text starts. Returns what
// LeadingSetup::length would be, or 0 to decline.
template <class Kernel>
MATECORE_INLINE std::size_t scan_fen(std::string_view text, Setup& setup) noexcept {
    if constexpr (std::endian::native != std::endian::little) return 0;
    const std::size_t length = scan_placement<Kernel>(text, Access::sets(setup.board));
    if (length == 0) return 0;
    FieldScanner fields(text, length);
    if (!fields.side_and_castling(setup) || !fields.en_passant(setup)) return 0;
    if (fields.at_end() || fields.operation()) return fields.offset();
    return fields.counters(setup) && (fields.at_end() || fields.operation()) ? fields.offset() : 0;
}

// The same for a FEN that fills the first line of a text, which must end with a line end. Returns the line's
// length. The setup need not be a default one.
template <class Kernel>
MATECORE_INLINE std::size_t scan_fen_line(std::string_view text, Setup& setup) noexcept {
    if constexpr (std::endian::native != std::endian::little) return 0;
    const std::size_t length = scan_placement<Kernel>(text, Access::sets(setup.board));
    if (length == 0) return 0;
    setup.en_passant.reset();
    setup.halfmove_clock = 0;
    setup.fullmove_number = 1;
    FieldScanner fields(text, length);
    if (!fields.side_and_castling(setup) || !fields.en_passant(setup)) return 0;
    if (text[fields.offset()] == ' ' && !fields.counters(setup)) return 0;
    return is_line_end(text[fields.offset()]) ? fields.offset() : 0;
}

}  // namespace matecore::detail
