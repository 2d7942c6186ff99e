// Packed positions and Polyglot books.
#include <matecore/notation/binary.hpp>
#include <matecore/rules/key.hpp>

#include "targets.hpp"

#include <algorithm>

namespace matecore::fuzz {
namespace {

using namespace std::string_literals;

void unpack_any_bytes(std::string_view text) {
    PackedPosition bytes{};
    std::copy_n(text.begin(), std::min(text.size(), bytes.size()), bytes.begin());
    for (const Variant variant : {Variant::standard, Variant::chess960}) {
        const Result<Position> position = unpack(bytes, variant);
        if (!position) continue;
        for (const Move move : position->legal_moves()) {
            const Position next = position->after(move);
            expect(unpack(pack(next).value(), variant).value() == next, "a packed position round-trips");
        }
        if (position->en_passant_square() == position->legal_en_passant_square())
            expect(pack(*position).value() == bytes, "a position has only one packed form");
    }
}

void look_up_in_book(std::string bytes) {
    const Result<PolyglotBook> book = PolyglotBook::from_bytes(std::move(bytes));
    if (!book) return;
    const Position position = Position::initial();
    const std::vector<BookMove> moves = book->moves(position);
    for (const BookMove& entry : moves) expect(position.is_legal(entry.move), "a book's moves are legal");
    expect(book->pick(position, book->size()).has_value() == (!moves.empty() && moves.front().weight > 0),
           "a move is picked if any has weight");
}

void read_any_book(std::string_view text) {
    look_up_in_book(std::string(text));
    // Chance would never find a position's key, so each entry gets one.
    std::string keyed(text.substr(0, text.size() / 16 * 16));
    const std::uint64_t key = polyglot_key(Position::initial());
    for (std::size_t at = 0; at < keyed.size(); ++at) {
        if (at % 16 < 8) keyed[at] = static_cast<char>(key >> (56 - 8 * (at % 16)));
    }
    look_up_in_book(std::move(keyed));
}

const Registration
    packed_target({"packed",
                   unpack_any_bytes,
                   {"\xff\xff\0\0\0\0\xff\xff\xd1\x24\x52\x1d\0\0\0\0\x66\x66\x66\x66\xe7\x8a\xb8\x7e"s,
                    "\x10\0\0\0\x18\0\0\x10\x56\xcf"s}});

const Registration
    book_target({"book", read_any_book, {"\x46\x3b\x96\x18\x16\x91\xfc\x9c\x03\x1c\0\x01\0\0\0\0"s}});

}  // namespace
}  // namespace matecore::fuzz
