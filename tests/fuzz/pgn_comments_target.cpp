// The fast path through PGN comments, their commands, and the edits of the game that holds them.
#include <matecore/notation/pgn_reader.hpp>

#include "targets.hpp"

namespace matecore::fuzz {
namespace {

void read_commands(std::string_view comment) {
    if (const auto clock = find_clock(comment))
        expect(clock->count() >= 0 && find_command(comment, "clk"), "a clock comes from its command");
    if (find_eval(comment)) expect(find_command(comment, "eval").has_value(), "so does an evaluation");
}

void read_pgn_comments(std::string_view text) {
    read_commands(text);
    for (PgnReader reader(text); reader.next_game();) {
        PgnGame game = reader.game();
        const bool sound = !reader.error();
        const PgnPlies<PgnCommentedPly> line = reader.commented_main_line();
        std::vector<Move> moves;
        std::vector<std::string> comments;
        while (const std::optional<PgnEvent> event = reader.next_event()) {
            if (event->kind == PgnEvent::Kind::begin_variation) reader.skip_variation();
            if (event->kind == PgnEvent::Kind::move) moves.push_back(event->move);
            comments.resize(moves.size());
            if (event->comment.empty() || moves.empty()) continue;
            comments.back().append(comments.back().empty() ? "" : " ").append(event->comment);
            read_commands(event->comment);
        }
        expect(std::vector<Move>(line.moves().begin(), line.moves().end()) == moves &&
                   std::vector<std::string>(line.comments().begin(), line.comments().end()) == comments,
               "events and the commented main line agree");
        if (!sound || moves.empty()) continue;
        expect(game.find(moves) == &game.main_line.moves.back(), "the tree has the same main line");
        moves.resize((moves.size() + 1) / 2);
        expect(game.remove(moves) && game.find(moves) == nullptr && to_pgn(game), "a move can be removed");
        expect(game.add(moves) && game.make_main_line(moves) && to_pgn(game), "and put back");
    }
}

const Registration pgn_comments_target(
    {"pgn-comments",
     read_pgn_comments,
     {"1. e4 { [%eval 0.17,20] [%clk 0:05:00] } 1... e5 { [%clk 0:04:59.9] } (RR 1... c5 "
      "{[%eval #-3]}) 2. Nf3 1-0",
      "[pgn][result \"0-0\"]\n1. d4 {a {b} c} sf6 2. lg5 e6 3. dd2 ; x\n0-0[/pgn]",
      "[FEN \"4k3/7p/8/8/8/2n5/1P5P/4B1KN w\"] 1. bxc3 kd7 1/2-0",
      "1. e4 {[\n%eval -32753,\n15] [%clk\n0:01:02]\n\n% [x} e5 {[%eval 23,24]} 2. Se2 *"}});

}  // namespace
}  // namespace matecore::fuzz
