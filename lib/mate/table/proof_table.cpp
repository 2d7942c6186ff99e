#include "mate/table/proof_table.hpp"

#include "rules/hash/position_words.hpp"

#include <bit>

namespace matecore::detail {
namespace {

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

// Replacement is depth-preferred. An empty entry has depth 0.
int depth_of(Proof proof) noexcept {
    return proof.mate_within == Proof::unproved ? proof.no_mate_within : proof.mate_within;
}

}  // namespace

Fingerprint::Fingerprint(const Position& position) noexcept {
    // Each word is scrambled with two salts, so that the two sums are independent hashes.
    const PositionWords words = words_of(position);
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    for (std::size_t word = 0; word < words.size(); ++word) {
        first += scrambled(words[word] + salt(2 * word));
        second += scrambled(words[word] + salt(2 * word + 1));
    }
    high = first;
    low = static_cast<std::uint32_t>(second);
}

Proof ProofTable::find(Fingerprint fingerprint) const noexcept {
    for (const TableEntry& entry : bucket_of(fingerprint.high).entries) {
        const auto [key, data] = entry.load();
        if (key == fingerprint.high && data >> 32U == fingerprint.low) return proof_in(data);
    }
    return {};
}

void ProofTable::store(Fingerprint fingerprint, Proof proof, Worker& worker) noexcept {
    if (worker.stopped()) return;
    Bucket& bucket = bucket_of(fingerprint.high);
    TableEntry* chosen = bucket.entries.data();
    int min_depth = Proof::unproved;
    bool is_new = true;
    for (TableEntry& entry : bucket.entries) {
        const auto [key, data] = entry.load();
        if (key == fingerprint.high) {
            chosen = &entry;
            is_new = false;
            break;
        }
        if (const int depth = depth_of(proof_in(data)); depth < min_depth) {
            chosen = &entry;
            min_depth = depth;
        }
    }
    chosen->store({fingerprint.high, pack(fingerprint.low, proof)});
    if (is_new) worker.count_new_entry();
}

}  // namespace matecore::detail
