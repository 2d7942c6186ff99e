#include "mate/table/shared_table.hpp"

#include "platform/memory.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace matecore::detail {
namespace {

constexpr std::size_t first_buckets = 256;
constexpr std::size_t large_buckets = 256 * 1024;
constexpr std::size_t growth_factor = 4;
constexpr std::align_val_t cache_line{64};

}  // namespace

SharedTable::SharedTable(std::size_t max_bytes)
    : max_buckets_(std::clamp<std::size_t>(max_bytes / sizeof(Bucket), 1, UINT32_MAX)),
      size_(std::min(first_buckets, max_buckets_)),
      buckets_(make_buckets(::operator new(size_ * sizeof(Bucket), cache_line), size_)) {}

SharedTable::Buckets SharedTable::make_buckets(void* memory, std::size_t count) noexcept {
    if (memory == nullptr) return nullptr;
    prefer_large_pages(memory, count * sizeof(Bucket));
    auto* const buckets = static_cast<Bucket*>(memory);
    std::uninitialized_value_construct_n(buckets, count);
    return Buckets(buckets);
}

void SharedTable::Free::operator()(Bucket* buckets) const noexcept {
    ::operator delete(buckets, cache_line);
}

SharedTable::Lease::Lease(SharedTable& table) : table_(table) {
    const std::lock_guard lock(table_.growth_);
    ++table_.working_;
}

SharedTable::Lease::~Lease() {
    const std::lock_guard lock(table_.growth_);
    --table_.working_;
    table_.may_go_on_.notify_all();
}

// The last thread to arrive does the growing.
void SharedTable::Lease::make_room(std::size_t new_entries) {
    table_.entries_.fetch_add(new_entries, std::memory_order_relaxed);
    if (!table_.wants_to_grow()) return;
    std::unique_lock lock(table_.growth_);
    --table_.working_;
    table_.may_go_on_.wait(lock, [this] { return table_.working_ == 0 || !table_.wants_to_grow(); });
    if (table_.working_++ == 0) table_.grow();
    table_.may_go_on_.notify_all();
}

// The old buckets and the new exist side by side for a moment, and both count against the limit.
bool SharedTable::wants_to_grow() const noexcept {
    return entries_.load(std::memory_order_relaxed) > 2 * size_ && max_buckets_ - size_ > size_;
}

void SharedTable::grow() {
    // A limit above the machine's memory would get the process killed. Reading that size is slow, so only a
    // large table does it.
    if (size_ >= large_buckets)
        max_buckets_ = std::clamp<std::uint64_t>(memory_limit() / 2 / sizeof(Bucket), size_, max_buckets_);
    if (!wants_to_grow()) return;

    const std::size_t room = max_buckets_ - size_;
    const std::size_t larger = 2 * growth_factor * size_ < room ? growth_factor * size_ : room;
    Buckets other = make_buckets(::operator new(larger * sizeof(Bucket), cache_line, std::nothrow), larger);
    if (!other) {
        max_buckets_ = size_;  // The search goes on in what it has.
        return;
    }
    std::swap(buckets_, other);
    const std::size_t smaller = std::exchange(size_, larger);
    for (std::size_t bucket = 0; bucket < smaller; ++bucket) {
        for (const TableEntry& entry : other[bucket].entries) {
            const TableEntry::Content content = entry.load();
            if (content.data == 0) continue;
            // Hardly any of the new buckets overflows, so there is no call for a replacement scheme.
            for (TableEntry& place : bucket_of(content.key).entries) {
                if (place.load().data != 0) continue;
                place.store(content);
                break;
            }
        }
    }
}

}  // namespace matecore::detail
