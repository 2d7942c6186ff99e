// What is kept of a solved slice: the distance to mate of every position that White wins.
#pragma once

#include "mate/endings/slice.hpp"

#include <atomic>
#include <bit>
#include <memory>

namespace matecore::detail {

// An array of sets, whose memory the system provides only as they are written.
class Rows {
public:
    explicit Rows(std::size_t count);

    KingPairs& operator[](std::size_t row) noexcept { return first_[row]; }
    const KingPairs& operator[](std::size_t row) const noexcept { return first_[row]; }
    // Gives back the memory of the others.
    void keep_first(std::size_t count) noexcept;

private:
    struct Free {
        void operator()(char* block) const noexcept;
    };

    std::unique_ptr<char, Free> block_;
    KingPairs* first_;
};

// The distances of some rows, with one side to move, in White's moves. They are stored in bit planes: set n
// of a row has the positions in which bit n of `distance + 1` is set. A plane that is empty takes no memory.
class MateDistances {
public:
    static constexpr std::size_t planes = std::bit_width(unsigned{max_ending_length + 1});

    using Planes = std::array<KingPairs, planes>;

    explicit MateDistances(std::size_t rows);
    [[nodiscard]] static constexpr std::size_t most_bytes(std::size_t rows) noexcept {
        return rows * (sizeof(Row) + planes * sizeof(KingPairs));
    }

    // A row's distances must come in rising order. Different threads may record different rows.
    MATECORE_INLINE void record(std::size_t row, int distance, const KingPairs& pairs) noexcept {
        Row& known = rows_[row];
        known.longest = distance;
        for (auto bits = static_cast<unsigned>(distance + 1); bits != 0; bits &= bits - 1) {
            std::uint32_t& plane = known.sets[static_cast<std::size_t>(std::countr_zero(bits))];
            if (plane != no_set) {
                sets_[plane] |= pairs;
            } else {
                sets_[plane = used_++] = pairs;
            }
        }
    }
    void copy_row(std::size_t row, const MateDistances& from, std::size_t from_row) noexcept;
    // No distance in `all` may be over `longest`.
    void set_row(std::size_t row, const Planes& all, int longest) noexcept;
    // Nothing may be added afterwards.
    void finish() noexcept;

    [[nodiscard]] std::optional<int> of(std::size_t row, Square white_king, Square black_king) const noexcept;
    [[nodiscard]] Planes planes_of(RowImage wanted) const noexcept;
    // Sets `pairs` to a row's positions at this distance. False if there is none.
    [[nodiscard]] MATECORE_INLINE bool find(std::size_t row, int distance, KingPairs& pairs) const noexcept {
        const Row& known = rows_[row];
        const auto bits = static_cast<unsigned>(distance + 1);
        const auto top = static_cast<std::size_t>(std::bit_width(bits) - 1);
        if (known.sets[top] == no_set) return false;
        pairs = sets_[known.sets[top]];
        for (std::size_t plane = 0; plane < planes; ++plane) {
            const bool is_set = (bits >> plane & 1U) != 0;
            if (known.sets[plane] == no_set) {
                if (is_set) return false;
            } else if (plane != top) {
                is_set ? pairs &= sets_[known.sets[plane]] : pairs -= sets_[known.sets[plane]];
            }
        }
        return !pairs.empty();
    }
    // No distance is longer. -1 if White wins none of the positions.
    [[nodiscard]] int longest(std::size_t row) const noexcept { return rows_[row].longest; }
    [[nodiscard]] int longest() const noexcept;
    [[nodiscard]] std::size_t bytes() const noexcept;

private:
    static constexpr std::uint32_t no_set = 0;

    struct Row {
        std::array<std::uint32_t, planes> sets{};  // of each plane, in sets_
        int longest = -1;
    };

    std::vector<Row> rows_;
    Rows sets_;
    std::atomic<std::uint32_t> used_ = no_set + 1;
};

// A position as the tables see it, in which `attacker` has become White.
struct Probe {
    Probe(const Position& position, Color attacker) noexcept;

    Location location;
    Color side_to_move;
    Square white_king, black_king;
};

struct EndingTable {
    explicit EndingTable(const Slice& solved);
    [[nodiscard]] static std::size_t most_bytes(const Slice& slice) noexcept;

    [[nodiscard]] std::optional<int> distance(const Probe& probe) const noexcept;
    [[nodiscard]] std::size_t bytes() const noexcept;

    Slice slice;
    RowIndex index;
    std::array<MateDistances, 2> distances;  // by the side to move
};

// What a larger ending needs of a table: the rows that one exit leads to, with one side to move. After a
// promotion that is a sixteenth, and the table itself may be dropped.
struct Excerpt {
    Excerpt(const EndingTable& table, const Slice& wanted, Color side_to_move);
    // After a promotion: the better, for the side that has promoted, of this piece and those in `others`.
    Excerpt(const EndingTable& table, const Slice& wanted, Color side_to_move, const Excerpt& others);
    [[nodiscard]] static std::size_t most_bytes(const Slice& table, const Slice& wanted) noexcept;

    [[nodiscard]] std::size_t bytes() const noexcept;

    std::vector<RowImage> rows;  // by the placement's number in `wanted`
    MateDistances distances;
};

}  // namespace matecore::detail
