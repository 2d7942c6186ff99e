#include "mate/direct/proof_table.hpp"

#include "platform/memory.hpp"
#include "rules/access.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace matecore::detail {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr std::size_t first_buckets = 256;
constexpr std::size_t large_buckets = 256 * 1024;
constexpr std::size_t growth_factor = 4;

using Words = std::array<std::uint64_t, 7>;

// SplitMix64's last step: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scrambled(std::uint64_t word) noexcept {
    word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27U)) * 0x94d049bb133111eb;
    return word ^ (word >> 31U);
}

constexpr std::uint64_t salt(std::size_t number) noexcept {
    return scrambled((number + 1) * 0x9e3779b97f4a7c15);
}

// An entry's data: the fingerprint's low part, then the proof.
std::uint64_t pack(std::uint32_t low, Proof proof) noexcept {
    return std::uint64_t{low} << 32U | std::bit_cast<std::uint32_t>(proof);
}

Proof proof_in(std::uint64_t data) noexcept {
    return std::bit_cast<Proof>(static_cast<std::uint32_t>(data));
}

// Deep proofs are the dearest to lose. An empty entry has depth 0.
int depth_of(Proof proof) noexcept {
    return proof.mate_within == Proof::unproved ? proof.no_mate_within : proof.mate_within;
}

}  // namespace

Fingerprint::Fingerprint(const Position& position) noexcept {
    const BoardSets& sets = Access::sets(position.board());
    const Color us = position.side_to_move();
    // The rights lie on the end ranks, which leaves the squares between them for the rest.
    Bitboard rights = position.castling_rooks() | (us == Color::white ? Square::a2 : Square::a7);
    if (const std::optional<Square> target = position.en_passant_square()) {
        if (pawn_attacks(opponent(us), *target) & position.board().pieces(us, PieceType::pawn))
            rights |= *target;
    }
    const Words words{sets.colors[0].bits(), sets.colors[1].bits(),        sets.pawns.bits(),
                      sets.knights.bits(),   sets.diagonal_sliders.bits(), sets.straight_sliders.bits(),
                      rights.bits()};

    // Each word is scrambled in two ways, so that the two sums agree on two positions only by separate
    // chances.
    std::uint64_t first = 0;
    std::uint64_t second = 0;
#pragma GCC unroll 7
    for (std::size_t word = 0; word < words.size(); ++word) {
        first += scrambled(words[word] + salt(2 * word));
        second += scrambled(words[word] + salt(2 * word + 1));
    }
    high = first;
    low = static_cast<std::uint32_t>(second);
}

ProofTable::ProofTable(std::size_t most_bytes)
    : most_buckets_(std::clamp<std::size_t>(most_bytes / sizeof(Bucket), 1, UINT32_MAX)),
      size_(std::min(first_buckets, most_buckets_)), buckets_(std::make_unique<Bucket[]>(size_)) {}

Proof ProofTable::find(Fingerprint fingerprint) const noexcept {
    for (const Entry& entry : bucket_of(fingerprint.high).entries) {
        const std::uint64_t data = entry.data.load(relaxed);
        if ((entry.check.load(relaxed) ^ data) == fingerprint.high && data >> 32U == fingerprint.low)
            return proof_in(data);
    }
    return {};
}

bool ProofTable::store(Fingerprint fingerprint, Proof proof) noexcept {
    return place(fingerprint.high, pack(fingerprint.low, proof));
}

bool ProofTable::place(std::uint64_t high, std::uint64_t data) noexcept {
    Bucket& bucket = bucket_of(high);
    Entry* chosen = bucket.entries.data();
    int least_depth = Proof::unproved;
    bool is_new = true;
    for (Entry& entry : bucket.entries) {
        const std::uint64_t held = entry.data.load(relaxed);
        if ((entry.check.load(relaxed) ^ held) == high) {
            chosen = &entry;
            is_new = false;
            break;
        }
        if (const int depth = depth_of(proof_in(held)); depth < least_depth) {
            chosen = &entry;
            least_depth = depth;
        }
    }
    chosen->check.store(high ^ data, relaxed);
    chosen->data.store(data, relaxed);
    return is_new;
}

ProofTable::Lease::Lease(ProofTable& table) : table_(table) {
    const std::lock_guard lock(table_.growth_);
    ++table_.working_;
}

ProofTable::Lease::~Lease() {
    const std::lock_guard lock(table_.growth_);
    --table_.working_;
    table_.may_go_on_.notify_all();
}

// The last thread to arrive does the growing.
void ProofTable::Lease::make_room(std::size_t new_positions) {
    table_.positions_.fetch_add(new_positions, relaxed);
    if (!table_.wants_to_grow()) return;
    std::unique_lock lock(table_.growth_);
    --table_.working_;
    table_.may_go_on_.wait(lock, [this] { return table_.working_ == 0 || !table_.wants_to_grow(); });
    if (table_.working_++ == 0) table_.grow();
    table_.may_go_on_.notify_all();
}

// The old buckets and the new exist side by side for a moment, and both count against the limit.
bool ProofTable::wants_to_grow() const noexcept {
    return positions_.load(relaxed) > 2 * size_ && most_buckets_ - size_ > size_;
}

void ProofTable::grow() {
    // A limit above the machine's memory would end with the process killed. Asking is slow, so it is put off.
    if (size_ >= large_buckets)
        most_buckets_ = std::clamp<std::uint64_t>(memory_limit() / 2 / sizeof(Bucket), size_, most_buckets_);
    if (!wants_to_grow()) return;

    const std::size_t room = most_buckets_ - size_;
    const std::size_t larger = 2 * growth_factor * size_ < room ? growth_factor * size_ : room;
    std::unique_ptr<Bucket[]> other(new (std::nothrow) Bucket[larger]());
    if (!other) {
        most_buckets_ = size_;  // The search goes on in what it has.
        return;
    }
    std::swap(buckets_, other);
    const std::size_t smaller = std::exchange(size_, larger);
    for (std::size_t bucket = 0; bucket < smaller; ++bucket) {
        for (const Entry& entry : other[bucket].entries) {
            const std::uint64_t data = entry.data.load(relaxed);
            if (data != 0) place(entry.check.load(relaxed) ^ data, data);
        }
    }
}

}  // namespace matecore::detail
