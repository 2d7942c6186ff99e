// Walks through a game's moves and annotations, keeping track of the position.
#pragma once

#include "notation/pgn/fast_moves.hpp"
#include "notation/pgn/header.hpp"
#include "notation/pgn/piece_letters.hpp"
#include "notation/pgn/syntax.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace matecore::detail {

class PgnMovetext {
public:
    explicit PgnMovetext(PgnMessages& messages) noexcept : messages_(messages) {}

    // Goes to the first move of the game that `messages` is about. A game without a start has no events.
    // The header must outlive the walk.
    void open(const PgnHeader& header, Languages languages);

    // Takes the fast path where it can. A comment is tidy, and valid until the next event.
    std::optional<PgnEvent> next_event();
    // The same without the fast path, and with comments as they were written. Do not mix the two in one game.
    std::optional<PgnEvent> next_token_event();
    void skip_variation();
    // Appends to the main line until it has `needed` moves or ends. The fast path goes on to about `likely`
    // moves. It makes no messages, so those depend on `needed` alone.
    void read_main_line(PlainMoves& read, std::size_t needed, std::size_t likely);

    [[nodiscard]] bool has_ended() const noexcept { return stopped_; }
    [[nodiscard]] const Position& position() const noexcept { return line_.position; }
    [[nodiscard]] PgnResult result() const noexcept { return result_; }
    [[nodiscard]] const PieceLetters& letters() const noexcept { return letters_; }
    [[nodiscard]] bool met_variation() const noexcept { return met_variation_; }

private:
    struct Line {
        Position position = Position::initial();
        Position before_move = Position::initial();
        std::size_t plies = 0;
        std::size_t parenthesis = 0;  // the offset at which it was opened
    };

    [[nodiscard]] bool may_take_fast_path() const noexcept;
    void read_ahead();
    PgnEvent play(Move move) noexcept;
    std::string_view tidied(std::string_view comment);
    void recheck_moves_before(std::size_t offset);
    [[nodiscard]] bool is_double_forfeit(const PgnToken& token);
    std::optional<PgnEvent> on_token(const PgnToken& token);
    std::optional<PgnEvent> on_move(const PgnToken& token);
    std::optional<PgnEvent> on_nag(const PgnToken& token);
    std::optional<PgnEvent> on_open(const PgnToken& token);
    void on_result(const PgnToken& token);
    void on_end();
    PgnEvent leave_variation();
    void pass_parenthesis(std::size_t opened, std::size_t depth);
    void stop(std::size_t offset, ErrorCode code, std::string message);

    PgnMessages& messages_;
    const PgnHeader* header_ = nullptr;
    std::string_view text_;
    std::size_t offset_ = 0;
    std::optional<std::size_t> declined_;  // where the fast path last left the main line to the full reader
    Line line_;
    std::vector<Line> outer_lines_;
    PgnResult result_ = PgnResult::unknown;
    bool has_result_ = false;
    bool met_variation_ = false;
    bool stopped_ = true;
    PieceLetters letters_;
    std::vector<Nag> early_nags_;  // written before the first move of a line, and given out after it

    // What the fast path has read beyond the latest event.
    PlainMoves ahead_;
    std::size_t moves_given_ = 0;
    std::size_t comments_given_ = 0;
    std::string comment_;
};

}  // namespace matecore::detail
