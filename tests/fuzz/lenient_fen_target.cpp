#include <matecore/notation/fen.hpp>

#include "fuzz/targets.hpp"

namespace matecore::fuzz {
namespace {

void lenient_fen(std::string_view text) {
    const Result<LenientFen> lenient = parse_fen_leniently(text);
    expect(lenient || lenient.error().offset() <= text.size(), "an error points into its text");
    const Result<Position> strict = parse_fen(text);
    expect(!strict || (lenient && lenient->position == *strict && lenient->dropped.empty()),
           "a strict FEN reads the same leniently");
}

const std::string sample_fen = "2r3k1/8/8/8/8/8/6PP/6K1 w - - 0 1";

const Registration lenient_fen_target(
    {"lenient-fen",
     lenient_fen,
     {"Puzzle 3: \"" + sample_fen + "\" (easy)", "position fen " + sample_fen + " moves g1h1",
      "https://www.chess.com/analysis?fen=6rk%2F6pp%2F8%2F4S3%2F8%2F8%2F8%2F1K6+w&flip=true"}});

}  // namespace
}  // namespace matecore::fuzz
