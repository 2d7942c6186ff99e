// A partition without a branch, for items that come in no pattern.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

namespace matecore::detail {

// Moves the wanted items to the front, and returns them.
template <class Item, class Wanted>
std::span<Item> gather(std::span<Item> items, Wanted wanted) {
    std::size_t count = 0;
    for (Item& item : items) {
        const bool is_wanted = wanted(item);
        std::swap(item, items[count]);
        count += is_wanted ? 1U : 0U;
    }
    return items.first(count);
}

}  // namespace matecore::detail
