// The fast path that finds a run of FEN lines, against a reading of one line at a time.
#include "input/formats/fen_run.hpp"

#include "support/positions.hpp"

#include <array>
#include <string>
#include <string_view>

using namespace matecore;
using namespace matecore::test;

TEST_CASE("a run of FEN lines ends before its last FEN, wherever the lines and their ends fall") {
    constexpr std::array<std::string_view, 3> line_ends{"\n", "\r\n", "\r"};
    constexpr std::array<std::string_view, 6> others{"h#2", " 8/8", "Morphy", "é/", "........", "# 8/8"};
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        const std::string_view line_end = line_ends[below(random, line_ends.size())];
        std::string text;
        detail::FenRun expected;
        detail::FenRun so_far;
        for (std::size_t fens = 1 + below(random, 6); fens > 0; --fens) {
            expected = so_far;
            text.append("8/8/8/8/8/8/8/K1k5 w").append(below(random, 70), ' ').append(line_end);
            ++so_far.lines;
            for (; below(random, 4) == 0; ++so_far.lines) {
                const bool is_blank = below(random, 2) == 0;
                text.append(is_blank ? "" : std::string(1 + below(random, 140), 'a') + "/or")
                    .append(line_end);
                so_far.has_blank_line = so_far.has_blank_line || is_blank;
            }
            so_far.bytes = text.size();
        }
        if (below(random, 4) != 0) {
            text.append(others[below(random, others.size())]).append(line_end);
            text.append("8/8/8/8/8/8/8/K1k5 w").append(line_end);
        }

        CAPTURE(text);
        const detail::FenRun run = detail::leading_fen_run(text);
        REQUIRE(run.bytes == expected.bytes);
        REQUIRE(run.lines == expected.lines);
        REQUIRE(run.has_blank_line == expected.has_blank_line);
    }
}
