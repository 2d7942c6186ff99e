// The fast path through moves and comments.
#pragma once

#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace matecore::detail {

struct RawComment {
    std::string_view text;
    std::size_t moves_before;  // how many of PlainMoves::moves precede it
    bool is_tidy;              // tidy_comment() would leave it as it is
};

// What has been read of one line of play.
struct PlainMoves {
    std::vector<Move> moves;
    std::vector<RawComment> comments;
    bool keeps_comments = false;
    std::size_t earlier_plies = 0;        // of the line, before `moves`
    std::size_t enough_moves = SIZE_MAX;  // the fast path stops soon after `moves` has this many
    bool stops_often = false;  // as in long algebraic notation, so that reading far ahead is wasted

    [[nodiscard]] bool has_enough() const noexcept { return moves.size() >= enough_moves; }
    void clear() noexcept {
        moves.clear();
        comments.clear();
    }
};

// Plays and appends the moves from an offset on, passing over move numbers and comments, for as long as they
// are legal and plainly spelled. Returns the offset of the first thing that it leaves to the full reader.
std::size_t play_plain_moves(std::string_view text, std::size_t offset, Position& position, PlainMoves& read);

}  // namespace matecore::detail
