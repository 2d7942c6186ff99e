// Walks through a game's moves and annotations, keeping track of the position.
#pragma once

#include "notation/pgn/header.hpp"
#include "notation/pgn/tokens.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace matecore::detail {

class PgnMovetext {
public:
    explicit PgnMovetext(PgnProblems& problems) noexcept : problems_(problems) {}

    // Goes to the first move of the game that `problems` is about. A game without a start has no events.
    void open(const PgnHeader& header);

    // A comment comes as it was written.
    std::optional<PgnEvent> next_event();
    void skip_variation();
    // Appends the rest of the main line.
    void read_main_line(std::vector<Move>& moves);

    [[nodiscard]] const Position& position() const noexcept { return line_.position; }
    [[nodiscard]] PgnResult result() const noexcept { return result_; }

private:
    struct Line {
        Position position = Position::initial();
        Position before_move = Position::initial();
        std::size_t plies = 0;
        std::size_t parenthesis = 0;  // the offset at which it was opened
    };

    std::optional<PgnEvent> on_token(const PgnToken& token);
    std::optional<PgnEvent> on_move(const PgnToken& token);
    std::optional<PgnEvent> on_nag(const PgnToken& token);
    std::optional<PgnEvent> on_open(const PgnToken& token);
    void on_result(const PgnToken& token);
    void on_end();
    PgnEvent leave_variation();
    void pass_parenthesis(std::size_t opened, std::size_t depth);
    void stop(std::size_t offset, ErrorCode code, std::string message);

    PgnProblems& problems_;
    std::string_view text_;
    std::size_t offset_ = 0;
    Line line_;
    std::vector<Line> outer_lines_;
    PgnResult result_ = PgnResult::unknown;
    bool has_result_ = false;
    bool stopped_ = true;
};

}  // namespace matecore::detail
