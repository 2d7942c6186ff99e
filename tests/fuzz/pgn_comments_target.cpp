// The fast path through PGN comments, loops that stop early, commands in comments, and edits of a game.
#include <matecore/notation/pgn_reader.hpp>

#include "targets.hpp"

#include <algorithm>

namespace matecore::fuzz {
namespace {

void read_commands(std::string_view comment) {
    if (const auto clock = find_clock(comment))
        expect(clock->count() >= 0 && find_command(comment, "clk"), "a clock comes from its command");
    if (find_eval(comment)) expect(find_command(comment, "eval").has_value(), "so does an evaluation");
}

std::vector<std::string> messages_of(const PgnReader& reader) {
    std::vector<std::string> texts;
    const auto add = [&texts](const Message& message) {
        texts.push_back(std::to_string(message.column).append(message.message));
    };
    for (const Message& warning : reader.warnings()) add(warning);
    if (reader.error()) add(*reader.error());
    return texts;
}

// A loop stops after `limit` plies, and the rest is read afterwards.
void compare_partial_read(PgnReader& lazy, const PgnText& game, std::size_t limit) {
    PgnReader whole;
    whole.open(game);
    const PgnPlies<PgnCommentedPly> line = whole.commented_main_line();
    const std::size_t size = line.size();

    lazy.open(game);
    std::size_t ply = 0;
    for (const auto& [position, move, comment] : lazy.commented_main_line()) {
        expect(ply < size && move == line.moves()[ply] && comment == line.comments()[ply],
               "a loop gets the plies of a whole read");
        if (++ply == limit) break;
    }
    expect(ply == std::min(size, limit), "and all that it asks for");
    expect(!lazy.error() || whole.error(), "and no error of its own");
    expect(lazy.final_position() == whole.final_position() && lazy.result() == whole.result() &&
               messages_of(lazy) == messages_of(whole),
           "reading on gives what a whole read does");
}

void read_pgn_comments(std::string_view text) {
    read_commands(text);
    PgnReader lazy;
    for (PgnReader reader(text); reader.next_game();) {
        for (const std::size_t limit : {1 + text.size() % 8, text.size()})
            compare_partial_read(lazy, reader.source(), limit);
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
     {("1. e4 { [%eval 0.17,20] [%clk 0:05:00] } 1... e5 { [%clk 0:04:59.9] } (RR 1... c5 "
       "{[%eval #-3]}) 2. Nf3 1-0"),
      "[pgn][result \"0-0\"]\n1. d4 {a {b} c} sf6 2. lg5 e6 3. dd2 ; x\n0-0[/pgn]",
      "1. Nf3 {a} d5 2. d4! Nf6 {b} {c} 3. c4 (3. e3) e6 4. Nc3 Be7 5. Bg5 O-O {d} 6. e3 h6 7. Lh4 b6 *",
      "[FEN \"4k3/7p/8/8/8/2n5/1P5P/4B1KN w\"] 1. bxc3 kd7 1/2-0",
      "1. e4 {[\n%eval -32753,\n15] [%clk\n0:01:02]\n\n% [x} e5 {[%eval 23,24]} 2. Se2 *"}});

}  // namespace
}  // namespace matecore::fuzz
