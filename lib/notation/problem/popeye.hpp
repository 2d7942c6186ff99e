// The orthodox part of the input language of Popeye, the problemists' solving program.
#pragma once

#include <matecore/notation/problem.hpp>

#include "notation/problem/words.hpp"

namespace matecore::detail {

// Reads from `beginproblem` to `endproblem`. A keyword may be cut short, in any case, while it stays unique.
class PopeyeReader {
public:
    // What ended a stretch of reading.
    enum class Stop : std::uint8_t { line_end, next_problem, end_problem };

    // A reader, if the line starts with `beginproblem`, which is then removed from it.
    [[nodiscard]] static std::optional<PopeyeReader> open(std::string_view& line);

    // Reads and removes words up to the end of the line or of the problem.
    Stop read(std::string_view& line);
    // The problem so far. The reader then starts on the next.
    [[nodiscard]] Result<Problem> take_problem();

    [[nodiscard]] bool has_failed() const noexcept { return draft_.error.has_value(); }
    // Whether no command has been read since the last problem.
    [[nodiscard]] bool is_blank() const noexcept { return draft_.command == Command::none; }
    // Whether a line starts with a command, or is blank.
    [[nodiscard]] bool knows_start_of(std::string_view line) const;

    enum class Command : std::uint8_t {
        none,
        end,
        next,
        twin,
        text,
        sstipulation,
        pieces,
        condition,
        option,
        stipulation,
        game_array,
        forsyth,
        ignored,
    };
    enum class Option : std::uint8_t {
        harmless,
        refused,
        white_to_play,
        half_duplex,
        en_passant,
        no_castling
    };

private:
    struct Draft {
        Problem problem{};
        std::optional<Error> error{};
        Command command = Command::none;  // whose arguments are being read
        Option option = Option::harmless;
        std::optional<Color> color{};
        Bitboard en_passant{};
        bool needs_argument = false;
        bool white_to_play = false;
        bool half_duplex = false;
    };

    explicit PopeyeReader(ProblemLanguage language) noexcept : language_(language) {}

    void start_command(Command command, std::string_view word, std::string_view& line);
    bool read_argument(std::string_view word);
    bool read_piece(std::string_view word);
    bool read_option(std::string_view word);
    void read_forsyth(std::string_view word);
    void fail(const Error& error);

    ProblemLanguage language_;
    bool is_french_ = false;
    Draft draft_;
};

}  // namespace matecore::detail
