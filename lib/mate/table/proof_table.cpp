#include "mate/table/proof_table.hpp"

#include "rules/hash/position_words.hpp"

#include <bit>

namespace matecore::detail {
namespace {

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
    const PositionWords words = words_of(position);
    high = hash_of<0>(words);
    low = static_cast<std::uint32_t>(hash_of<1>(words));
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
