#include "mate/direct/pns/table.hpp"

#include <algorithm>
#include <climits>

namespace matecore::detail {

bool NumberTable::store(std::uint64_t key, int moves_left, Numbers numbers, std::uint64_t nodes) noexcept {
    Packed packed{pack(numbers.proof), pack(numbers.disproof), numbers.move,
                  numbers.is_proved() ? numbers.length : static_cast<std::uint8_t>(moves_left),
                  static_cast<std::uint8_t>(std::bit_width(nodes + 1))};
    Bucket& bucket = bucket_of(key);
    TableEntry* chosen = bucket.entries.data();
    int min_work = INT_MAX;
    bool is_new = true;
    for (TableEntry& entry : bucket.entries) {
        const TableEntry::Content content = entry.load();
        const auto held = std::bit_cast<Packed>(content.data);
        const bool is_outdated = held.proof == 0      ? numbers.is_proved()
                                 : held.disproof == 0 ? numbers.is_disproved()
                                                      : held.depth == moves_left;
        if (content.key == key && is_outdated) {
            chosen = &entry;
            packed.work = std::max(packed.work, held.work);
            is_new = false;
            break;
        }
        if (held.work < min_work) {
            chosen = &entry;
            min_work = held.work;
        }
    }
    chosen->store({key, std::bit_cast<std::uint64_t>(packed)});
    return is_new;
}

}  // namespace matecore::detail
