// The arguments of UCI's commands.
#pragma once

#include <matecore/mate/solve.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace matecore::app {

using Words = std::span<const std::string>;

// What one `go` asks for.
struct Request {
    Position position;
    MateOptions options;
    bool waits_for_stop = false;  // `infinite` and `ponder` hold back the best move
    bool is_endless = false;      // no limit was given
    std::vector<std::string> complaints = {};
};

[[nodiscard]] std::vector<std::string> split_words(const std::string& line);
[[nodiscard]] std::string joined(Words words);
[[nodiscard]] Result<std::int64_t> read_number(const std::string& name, const std::string& text,
                                               std::int64_t min, std::int64_t max);

// These take the words after the command's name.
[[nodiscard]] Result<Position> read_position(Words words, Variant variant);
// A GUI waits for a move after any `go`, so a bad limit is only complained of.
[[nodiscard]] Request read_go(Words words, const Position& position, const MateOptions& settings);

}  // namespace matecore::app
