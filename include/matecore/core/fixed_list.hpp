// The storage of the short lists that the library returns by value.
#pragma once

#include <matecore/core/export.hpp>

#include <array>
#include <cassert>
#include <cstddef>

namespace matecore::detail {

// A contiguous range that never allocates, and leaves its unused items uninitialised.
template <class Item, std::size_t Capacity>
class FixedList {
public:
    FixedList() noexcept {}  // NOLINT(modernize-use-equals-default): `FixedList{}` must not zero the storage

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] const Item* begin() const noexcept { return items_.data(); }
    [[nodiscard]] const Item* end() const noexcept { return items_.data() + size_; }
    [[nodiscard]] Item* begin() noexcept { return items_.data(); }
    [[nodiscard]] Item* end() noexcept { return items_.data() + size_; }

    const Item& operator[](std::size_t index) const noexcept {
        assert(index < size_);
        return items_[index];
    }
    void push_back(const Item& item) noexcept {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }

private:
    std::size_t size_ = 0;
    std::array<Item, Capacity> items_;
};

}  // namespace matecore::detail
