// Walks through a game's moves and annotations, keeping track of the position.
#pragma once

#include "notation/pgn/fast_moves.hpp"
#include "notation/pgn/header.hpp"
#include "notation/pgn/syntax.hpp"
#include "notation/san/san.hpp"

#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

namespace matecore::detail {

// Reads a game's moves by the piece letters that it uses: English or German, capitals or lower case.
class PieceLetters {
public:
    // For the game whose moves start at this offset.
    explicit PieceLetters(std::size_t first_move = 0) noexcept : first_move_(first_move) {}

    // A legal move, or Move::null() for a pass. Warns where the letters could mean another move.
    Result<Move> read_move(const Position& position, const PgnToken& word, PgnMessages& messages);

    // Whether the game has turned out to name pieces in lower case, which puts moves such as bxc3 in doubt.
    [[nodiscard]] bool has_lower_case() const noexcept { return has_lower_case_; }

private:
    void collect_letters(PgnMessages& messages);
    [[nodiscard]] bool uses_any(std::string_view letters) const noexcept;

    std::size_t first_move_;
    bool letters_collected_ = false;
    bool has_lower_case_ = false;
    std::bitset<128> used_;
};

class PgnMovetext {
public:
    explicit PgnMovetext(PgnMessages& messages) noexcept : messages_(messages) {}

    // Goes to the first move of the game that `messages` is about. A game without a start has no events.
    // The header must outlive the walk.
    void open(const PgnHeader& header);

    // Takes the fast path where it can. A comment is tidy, and valid until the next event.
    std::optional<PgnEvent> next_event();
    // The same without the fast path, and with comments as they were written. Do not mix the two in one game.
    std::optional<PgnEvent> next_token_event();
    void skip_variation();
    // Appends the rest of the main line.
    void read_main_line(PlainMoves& read);

    [[nodiscard]] const Position& position() const noexcept { return line_.position; }
    [[nodiscard]] PgnResult result() const noexcept { return result_; }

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
    Line line_;
    std::vector<Line> outer_lines_;
    PgnResult result_ = PgnResult::unknown;
    bool has_result_ = false;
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
