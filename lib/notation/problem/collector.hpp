// Reads the problems that may take several lines: piece lists and Popeye's input.
#pragma once

#include <matecore/notation/problem.hpp>

#include "notation/problem/words.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace matecore::detail {

// The kind of piece that a lower-case letter stands for. The knight is S in both languages.
[[nodiscard]] std::optional<PieceType> problem_piece_type(char letter, ProblemLanguage language) noexcept;

// Puts the pieces of a word such as `Pa7b7` on empty squares of the board.
[[nodiscard]] std::optional<Error> place_pieces(std::string_view word, Color color, ProblemLanguage language,
                                                Board& board);

// Whether a folded word ends in a square and is short enough before that to name a piece.
[[nodiscard]] bool is_piece_word(std::string_view word) noexcept;

// Whether a line starts with a side's name and its pieces, as a caption such as `White to move` does not.
[[nodiscard]] bool starts_piece_list(std::string_view line);

// Reads a list such as `White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7`.
class PieceList {
public:
    // Whether a line goes on with the list: it starts with a side's name or with a piece.
    [[nodiscard]] bool is_continued_by(std::string_view line) const;
    void read(std::string_view line);

    [[nodiscard]] bool has_failed() const noexcept { return error_.has_value(); }
    // Both sides are there, and the last line did not end in a comma.
    [[nodiscard]] bool is_complete() const noexcept { return listed_[0] && listed_[1] && !goes_on_; }
    [[nodiscard]] Result<Problem> result() const;

private:
    void read_word(std::string_view word);

    Problem problem_;
    std::optional<Error> error_;
    ProblemLanguage language_ = ProblemLanguage::english;
    Color color_ = Color::white;
    std::array<bool, 2> named_{};   // by side: its name has been read
    std::array<bool, 2> listed_{};  // by side: one of its pieces has been read
    bool goes_on_ = false;
};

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

    [[nodiscard]] bool has_failed() const noexcept { return current_.error.has_value(); }
    // Whether no command has been read since the last problem.
    [[nodiscard]] bool is_blank() const noexcept { return current_.command == Command::none; }
    // Whether a line starts with a command, or is blank.
    [[nodiscard]] bool starts_with_command(std::string_view line) const;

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
        ignored,
        unsupported,
        white_to_play,
        set_play,
        half_duplex,
        en_passant,
        no_castling
    };

private:
    struct PartialProblem {
        Problem problem{};
        std::optional<Error> error{};
        Command command = Command::none;  // whose arguments are being read
        Option option = Option::ignored;
        std::optional<Color> color{};
        Bitboard en_passant{};
        bool needs_argument = false;
        bool white_to_play = false;
        bool set_play = false;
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
    PartialProblem current_;
};

struct ProblemEntry {
    Result<Problem> problem;
    std::uint64_t line;  // where it starts, or where its error is
    std::string text;    // its lines, joined by spaces
};

// Whether a line starts a piece list or Popeye's input. Only the first word of a FEN is read.
[[nodiscard]] bool opens_problem(std::string_view line);

class ProblemCollector {
public:
    // Takes a line, without its line end, and appends the problems that it completes. False if the line is no
    // part of a problem. While is_open(), it must see every line.
    bool take(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries);
    // At the end of the text.
    void finish(std::vector<ProblemEntry>& entries);

    [[nodiscard]] bool is_open() const noexcept { return pieces_ || popeye_; }

private:
    bool take_piece_list(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries);
    bool take_popeye(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries);
    void note_line(std::string_view line, std::uint64_t number);
    void emit(Result<Problem> problem, std::vector<ProblemEntry>& entries);

    std::optional<PieceList> pieces_;
    std::optional<PopeyeReader> popeye_;
    std::uint64_t first_line_ = 0;
    std::uint64_t error_line_ = 0;
    std::string text_;
};

}  // namespace matecore::detail
