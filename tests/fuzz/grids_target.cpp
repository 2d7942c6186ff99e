// The fast path for files of grids, against the reader that takes a line at a time.
#include "fuzz/targets.hpp"
#include "support/transcript.hpp"

namespace matecore::fuzz {
namespace {

// The text comes several times, so that its layout and its lines are known, and then with some of its
// characters exchanged in pairs.
void repeated_grids(std::string_view bytes) {
    std::string text;
    for (int copy = 0; copy < 3; ++copy) text += bytes;
    for (const std::string_view pairs : {"KkQqRrBbNnPp", ".p-n b", "19203847"}) {
        for (const char byte : bytes) {
            const std::size_t at = pairs.find(byte);
            text += at == std::string_view::npos ? byte : pairs[at ^ 1U];
        }
        text += bytes;
    }
    expect(test::transcript_of(text, {.block_bytes = bytes.size() % 2 == 0 ? 4096U : 300U}) ==
               test::transcript_of(text, {.block_size = BlockSize::one_record}),
           "the fast and plain readers agree");
}

std::string eight_rows(std::string_view top, std::string_view empty, std::string_view bottom) {
    std::string rows(top);
    for (int row = 0; row < 6; ++row) rows += empty;
    return rows.append(bottom);
}

const std::string unspaced_rows = eight_rows("......k.\n", "........\n", "R...K...\n");

const Registration grids_target(
    {"grids",
     repeated_grids,
     {"Puzzle 1234\n" + unspaced_rows + "b\n\n", "# one\nWhite to move\n" + unspaced_rows + "1. Ra8+\n#1\n",
      eight_rows("------k- ", "-------- ", "R---K---\r\n"),
      eight_rows("· · · · · · ♚ ·\n", "· · · · · · · ·\n", "♖ · · · ♔ · · ·\n") + "a b c d e f g h\n",
      eight_rows("| | | | | | |k| | 8\n+-+\n", "| | | | | | | |   |\n", "|R| | | |K| | | | 1\n") +
          "Fen: 6k1/8/8/8/8/8/8/R3K3 b Q\n"}});

}  // namespace
}  // namespace matecore::fuzz
