// A book is a sorted array of entries: a key of 8 bytes, a move of 2, a weight of 2 and 4 for learning.
#include <matecore/notation/binary.hpp>

#include <matecore/core/text.hpp>
#include <matecore/rules/key.hpp>

#include "notation/coordinates.hpp"
#include "notation/packed/big_endian.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

namespace matecore {
namespace {

constexpr std::size_t book_entry_bytes = 16;

std::uint64_t key_of_entry(const std::string& book, std::size_t entry) noexcept {
    return detail::read_big_endian<std::uint64_t>(book.data() + entry * book_entry_bytes);
}

// Bits 0-5 hold the target, 6-11 the origin and 12-14 the promotion, from 1 for a knight to 4 for a queen.
std::optional<Move> legal_book_move(const Position& position, unsigned bits) noexcept {
    const unsigned promotion = bits >> 12U & 7U;
    if (promotion > index(PieceType::queen)) return std::nullopt;
    return detail::move_between(
        position, static_cast<Square>(bits >> 6U & 63U), static_cast<Square>(bits & 63U),
        promotion == 0 ? std::nullopt : std::optional(static_cast<PieceType>(promotion)));
}

Error unreadable_book(const std::string& path, std::error_code cause) {
    return {ErrorCode::io, fmt::format("cannot read {}: {}", printable(path), cause.message())};
}

Result<std::string> read_book_bytes(detail::Descriptor file, const std::string& path) {
    std::string bytes;
    std::uint64_t size = detail::bytes_left(file).value_or(0);
    if (size <= max_book_bytes) bytes.reserve(static_cast<std::size_t>(size));
    for (std::array<char, 16384> chunk{}; size <= max_book_bytes; size = bytes.size()) {
        const detail::SystemResult<std::size_t> length = detail::read_some(file, chunk);
        if (!length) return unreadable_book(path, length.error());
        if (*length == 0) return bytes;
        bytes.append(chunk.data(), *length);
    }
    return Error(ErrorCode::limit_exceeded, fmt::format("{} is larger than the limit of {} MiB",
                                                        printable(path), max_book_bytes >> 20U));
}

}  // namespace

Result<PolyglotBook> PolyglotBook::open(const std::string& path) {
    const detail::SystemResult<detail::Descriptor> file = detail::open_for_reading(path);
    if (!file) return unreadable_book(path, file.error());
    Result<std::string> bytes = read_book_bytes(*file, path);
    const std::error_code closing = detail::close_file(*file);
    if (!bytes) return bytes.error();
    if (closing) return unreadable_book(path, closing);
    return from_bytes(*std::move(bytes));
}

Result<PolyglotBook> PolyglotBook::from_bytes(std::string bytes) {
    const std::size_t entries = bytes.size() / book_entry_bytes;
    if (bytes.size() % book_entry_bytes != 0) {
        return Error(ErrorCode::malformed,
                     fmt::format("not a whole Polyglot book: it has {} bytes, expected a multiple of {}",
                                 bytes.size(), book_entry_bytes),
                     entries * book_entry_bytes);
    }
    for (std::size_t entry = 1; entry < entries; ++entry) {
        if (key_of_entry(bytes, entry) >= key_of_entry(bytes, entry - 1)) continue;
        return Error(
            ErrorCode::malformed,
            fmt::format("not a Polyglot book: entry {} is out of order, expected rising keys", entry + 1),
            entry * book_entry_bytes);
    }
    return PolyglotBook(std::move(bytes));
}

std::size_t PolyglotBook::size() const noexcept {
    return bytes_.size() / book_entry_bytes;
}

std::vector<BookMove> PolyglotBook::moves(const Position& position) const {
    const std::uint64_t key = polyglot_key(position);
    // Binary search for the first entry with this key.
    std::size_t entry = 0;
    for (std::size_t end = size(); entry < end;) {
        const std::size_t middle = entry + (end - entry) / 2;
        if (key_of_entry(bytes_, middle) < key) {
            entry = middle + 1;
        } else {
            end = middle;
        }
    }
    std::multimap<std::uint16_t, BookMove, std::greater<>> by_weight;  // equal weights keep their order
    for (; entry < size() && key_of_entry(bytes_, entry) == key; ++entry) {
        const char* const bytes = bytes_.data() + entry * book_entry_bytes;
        // Another position may have the same key, so a move need not be legal here.
        if (const auto move = legal_book_move(position, detail::read_big_endian<std::uint16_t>(bytes + 8))) {
            const auto weight = detail::read_big_endian<std::uint16_t>(bytes + 10);
            by_weight.emplace(weight,
                              BookMove{*move, weight, detail::read_big_endian<std::uint32_t>(bytes + 12)});
        }
    }
    std::vector<BookMove> found;
    found.reserve(by_weight.size());
    for (const auto& weighted : by_weight) found.push_back(weighted.second);
    return found;
}

std::optional<Move> PolyglotBook::pick(const Position& position, std::uint64_t random) const {
    const std::vector<BookMove> found = moves(position);
    std::uint64_t total = 0;
    for (const BookMove& entry : found) total += entry.weight;
    std::uint64_t remaining = total > 0 ? random % total : 0;
    for (const BookMove& entry : found) {
        if (remaining < entry.weight) return entry.move;
        remaining -= entry.weight;
    }
    return std::nullopt;
}

}  // namespace matecore
