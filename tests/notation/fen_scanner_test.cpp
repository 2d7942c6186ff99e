// The fast FEN scanner against the plain reader.
#include <matecore/notation/fen.hpp>

#include "notation/fen/reader.hpp"
#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

std::string mangled(Random& random, std::string text) {
    constexpr std::string_view likely = "pnbrqkPNBRQK0123456789/ -wKQa;";
    const char byte =
        below(random, 4) == 0 ? static_cast<char>(random()) : likely[below(random, likely.size())];
    const std::size_t at = below(random, text.size());
    switch (below(random, 8)) {
    case 0: return text.substr(0, at);
    case 1: return text.erase(at, 1);
    case 2: return text.insert(at, 1, byte);
    case 3: return text.replace(at, 1, 1, byte);
    case 4: std::swap(text[at], text[below(random, text.size())]); return text;
    case 5: return text.substr(0, text.size() - below(random, 8)) + " bm e4;";
    case 6: return text + std::to_string(below(random, 3000));
    default: return text;
    }
}

bool agree(std::string_view text) {
    const Result<detail::LeadingSetup> plain = detail::read_leading_setup(text, Variant::standard);
    const Result<detail::LeadingSetup> fast = detail::parse_leading_setup(text);
    const Result<Position> position = parse_fen(text);
    if (!plain || !fast) return !plain && !fast && !position;
    const bool playable = plain->length == text.size() && Position::from(plain->setup);
    return fast->setup == plain->setup && fast->length == plain->length && position.has_value() == playable &&
           (!position || position->setup() == plain->setup);
}

}  // namespace

TEST_CASE("the fast FEN scanner agrees with the plain reader, on sound and damaged text") {
    Random random(8);
    std::vector<std::string> fens{
        "k7/8/8/8/8/8/8/7K w - - 0 1",
        "r1r1r1k1/1p1p1p1p/p1p1p1p1/1n1n1n1n/N1N1N1N1/1P1P1P1P/P1P1P1P1/1K1R1R1R b - - 9999 9999"};
    for (const Position& position : sample_positions(4'000, 8)) fens.push_back(to_fen(position.setup()));
    for (const std::string& fen : fens) {
        for (int trial = 0; trial < 25; ++trial) {
            // A block of exactly this size, so that a sanitizer sees any read past the text.
            const std::string text = mangled(random, fen);
            const std::vector<char> bytes(text.begin(), text.end());
            if (!agree({bytes.data(), bytes.size()})) FAIL(text);
        }
        REQUIRE(agree(fen));
    }
}
