#include "mate/endings/table.hpp"

#include "platform/memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace matecore::detail {
namespace {

constexpr std::size_t cache_line = 64;

std::size_t most_excerpt_rows(const Slice& table, const Slice& wanted) noexcept {
    return std::min<std::size_t>(RowIndex::most_rows(table), wanted.size());
}

Location location_of(const Position& position, Color attacker) noexcept {
    const Board& board = position.board();
    Placement placement;
    for (const Square square : board.occupied() & ~board.pieces(PieceType::king)) {
        const Piece piece = *board.piece_at(square);
        placement.push_back({{piece.color == attacker ? Color::white : Color::black, piece.type},
                             relative_square(attacker, square)});
    }
    std::optional<Square> en_passant = position.legal_en_passant_square();
    if (en_passant) en_passant = relative_square(attacker, *en_passant);
    return locate(placement, en_passant);
}

// In each position, White prefers the shorter mate and Black the longer, or none.
void keep_better(Color chooser, MateDistances::Planes& best, const MateDistances::Planes& other) noexcept {
    for (const Square king : all_squares) {
        Bitboard best_mates, other_mates, other_is_less;
        for (std::size_t plane = 0; plane < best.size(); ++plane) {
            const Bitboard differ = best[plane][king] ^ other[plane][king];
            other_is_less = (differ & best[plane][king]) | (~differ & other_is_less);
            best_mates |= best[plane][king];
            other_mates |= other[plane][king];
        }
        const Bitboard other_is_sooner = other_mates & (other_is_less | ~best_mates);
        const Bitboard taken = chooser == Color::white ? other_is_sooner : ~other_is_sooner;
        for (std::size_t plane = 0; plane < best.size(); ++plane)
            best[plane][king] = (best[plane][king] & ~taken) | (other[plane][king] & taken);
    }
}

}  // namespace

// malloc, because only realloc can shrink a block without copying it.
Rows::Rows(std::size_t count) {
    std::size_t bytes = count * sizeof(KingPairs) + cache_line;
    block_.reset(static_cast<char*>(std::malloc(bytes)));
    if (!block_) throw std::bad_alloc();
    void* start = block_.get();
    prefer_large_pages(start, bytes);
    first_ = static_cast<KingPairs*>(std::align(cache_line, count * sizeof(KingPairs), start, bytes));
}

void Rows::keep_first(std::size_t count) noexcept {
    const std::ptrdiff_t offset = reinterpret_cast<char*>(first_) - block_.get();
    char* const larger = block_.release();
    void* const smaller = std::realloc(larger, count * sizeof(KingPairs) + cache_line);
    block_.reset(smaller != nullptr ? static_cast<char*>(smaller) : larger);
    first_ = reinterpret_cast<KingPairs*>(block_.get() + offset);
}

void Rows::Free::operator()(char* block) const noexcept {
    std::free(block);
}

MateDistances::MateDistances(std::size_t rows) : rows_(rows), sets_(no_set + 1 + rows * planes) {}

void MateDistances::copy_row(std::size_t row, const MateDistances& from, std::size_t from_row) noexcept {
    rows_[row] = from.rows_[from_row];
    for (std::uint32_t& plane : rows_[row].sets) {
        if (plane == no_set) continue;
        const KingPairs& pairs = from.sets_[plane];
        sets_[plane = used_++] = pairs;
    }
}

void MateDistances::set_row(std::size_t row, const Planes& all, int longest) noexcept {
    rows_[row].longest = longest;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        if (!all[plane].empty()) sets_[rows_[row].sets[plane] = used_++] = all[plane];
    }
}

void MateDistances::finish() noexcept {
    sets_.keep_first(used_);
}

std::optional<int> MateDistances::of(std::size_t row, Square white_king, Square black_king) const noexcept {
    int bits = 0;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        const std::uint32_t set = rows_[row].sets[plane];
        if (set != no_set && sets_[set][white_king].contains(black_king)) bits |= 1 << plane;
    }
    if (bits == 0) return std::nullopt;
    return bits - 1;
}

MateDistances::Planes MateDistances::planes_of(RowImage wanted) const noexcept {
    Planes all;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        const std::uint32_t set = rows_[wanted.row].sets[plane];
        if (set == no_set) continue;
        KingPairs stored = sets_[set];
        all[plane].add_image(wanted.symmetry, stored);
    }
    return all;
}

int MateDistances::longest() const noexcept {
    int longest = -1;
    for (const Row& row : rows_) longest = std::max(longest, row.longest);
    return longest;
}

std::size_t MateDistances::bytes() const noexcept {
    return rows_.size() * sizeof(Row) + used_ * sizeof(KingPairs);
}

Probe::Probe(const Position& position, Color attacker) noexcept
    : location(location_of(position, attacker)),
      side_to_move(position.side_to_move() == attacker ? Color::white : Color::black),
      white_king(relative_square(attacker, position.king(attacker))),
      black_king(relative_square(attacker, position.king(opponent(attacker)))) {}

EndingTable::EndingTable(const Slice& solved)
    : slice(solved), index(solved), distances{MateDistances(index.rows()), MateDistances(index.rows())} {}

std::size_t EndingTable::most_bytes(const Slice& slice) noexcept {
    const std::size_t rows = RowIndex::most_rows(slice);
    return sizeof(EndingTable) + slice.size() * sizeof(RowImage) + rows * sizeof(PlacementNumber) +
           2 * MateDistances::most_bytes(rows + 1);
}

std::optional<int> EndingTable::distance(const Probe& probe) const noexcept {
    const RowImage found = index[probe.location];
    const Symmetry back = inverse(found.symmetry);
    return distances[matecore::index(probe.side_to_move)].of(found.row, image(back, probe.white_king),
                                                             image(back, probe.black_king));
}

std::size_t EndingTable::bytes() const noexcept {
    return sizeof(EndingTable) + index.bytes() + distances[0].bytes() + distances[1].bytes();
}

Excerpt::Excerpt(const EndingTable& table, const Slice& wanted, Color side_to_move)
    : rows(wanted.size()), distances(most_excerpt_rows(table.slice, wanted)) {
    std::vector<std::uint32_t> copies(table.index.rows(), RowImage::no_row);
    std::uint32_t copied = 0;
    for (PlacementNumber number = 0; number < wanted.size(); ++number) {
        const Placement placement = wanted.placement(number);
        if (placement.overlaps()) continue;
        const RowImage source = table.index[locate(placement, wanted.en_passant)];
        std::uint32_t& copy = copies[source.row];
        if (copy == RowImage::no_row)
            distances.copy_row(copy = copied++, table.distances[index(side_to_move)], source.row);
        rows[number] = {copy & RowImage::no_row, source.symmetry};
    }
    distances.finish();
}

// A promoted piece leaves no symmetry worth sharing, so each placement gets a row.
Excerpt::Excerpt(const EndingTable& table, const Slice& wanted, Color side_to_move, const Excerpt& others)
    : rows(wanted.size()), distances(wanted.size()) {
    const MateDistances& own = table.distances[index(side_to_move)];
    for (PlacementNumber number = 0; number < wanted.size(); ++number) {
        const RowImage other = others.rows[number];
        if (other.row == RowImage::no_row) continue;
        const RowImage source = table.index[locate(wanted.placement(number), wanted.en_passant)];
        MateDistances::Planes best = own.planes_of(source);
        keep_better(opponent(side_to_move), best, others.distances.planes_of(other));
        distances.set_row(number, best,
                          std::max(own.longest(source.row), others.distances.longest(other.row)));
        rows[number] = {number & RowImage::no_row, Symmetry::identity};
    }
    distances.finish();
}

std::size_t Excerpt::most_bytes(const Slice& table, const Slice& wanted) noexcept {
    return wanted.size() * sizeof(RowImage) + MateDistances::most_bytes(most_excerpt_rows(table, wanted) + 1);
}

std::size_t Excerpt::bytes() const noexcept {
    return rows.size() * sizeof(RowImage) + distances.bytes();
}

}  // namespace matecore::detail
