// The orthodox part of the input language of Popeye, the problemists' solving program.
#include "notation/problem/collector.hpp"

#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

using Command = PopeyeReader::Command;
using Option = PopeyeReader::Option;

template <class Meaning>
struct Keywords {
    Meaning meaning;
    std::string_view english, german;
};

constexpr std::array<Keywords<Command>, 12> popeye_commands{{
    {Command::end, "endproblem", "endeproblem"},
    {Command::next, "nextproblem", "weiteresproblem"},
    {Command::twin, "twin zeroposition", "zwilling nullstellung"},
    {Command::text, "remark author origin title award protocol latex latexpieces",
     "bemerkung autor quelle titel auszeichnung protokoll latex latexsteine"},
    {Command::sstipulation, "sstipulation", "sforderung"},
    {Command::pieces, "pieces", "steine"},
    {Command::condition, "condition", "bedingung"},
    {Command::option, "option", "option"},
    {Command::stipulation, "stipulation", "forderung"},
    {Command::game_array, "initialgamearray", "partieanfangsstellung"},
    {Command::forsyth, "forsyth", "forsyth"},
    {Command::ignored, "beginproblem", "anfangproblem"},
}};

// Options that only shape Popeye's output or narrow its search are ignored: every problem is solved in full.
constexpr std::array<Keywords<Option>, 7> popeye_options{{
    {Option::ignored,
     "defence variations movenumbers startmovenumber uptomovenumber threat nothreat try maxsolutions "
     "maxflightsquares nontrivial keepmatingpiece noboard noshortvariations intelligent maxtime "
     "stoponshortsolutions beep suppressgrid writegrid trivialtriesavoid matesin1",
     "widerlegung varianten zugnummern startzugnummer biszugnummer drohung ohnedrohung verfuehrung "
     "maxloesungen maxfluchtfelder nichttrivial haltemattsetzendenstein ohnebrett ohnekurzvarianten "
     "intelligent "
     "maxzeit stopnachkurzloesungen pieps ohnegitter zeichnegitter trivialefehlversucheunterdruecken "
     "mattsin1"},
    {Option::unsupported,
     "nowk nobk duplex postkeyplay quodlibet castlingmutuallyexclusive goalisend nullmoves",
     "ohnewk ohnesk duplex nachschluessel quodlibet rochadengegenseitigausschliessend zielistende nullzuege"},
    {Option::white_to_play, "whitetoplay", "weissbeginnt"},
    {Option::set_play, "setplay", "satzspiel"},
    {Option::half_duplex, "halfduplex", "halbduplex"},
    {Option::en_passant, "enpassant", "enpassant"},
    {Option::no_castling, "nocastling", "keinerochade"},
}};

constexpr std::array<Keywords<Color>, 2> popeye_colors{{
    {Color::white, "white", "weiss"},
    {Color::black, "black", "schwarz"},
}};

// The meaning of a keyword or of its abbreviation. None if the word is unknown or ambiguous.
template <class Meaning, std::size_t Size>
std::optional<Meaning> look_up_keyword(std::string_view word,
                                       const std::array<Keywords<Meaning>, Size>& table,
                                       ProblemLanguage language) {
    const std::string start = folded_word(word);
    std::optional<Meaning> found;
    for (const auto& [meaning, english, german] : table) {
        std::string_view keywords = language == ProblemLanguage::english ? english : german;
        for (std::string_view keyword; !(keyword = take_word(keywords)).empty();) {
            if (!keyword.starts_with(start)) continue;
            if (found && *found != meaning) return std::nullopt;
            found = meaning;
        }
    }
    return found;
}

// `a1h8`, or nothing if the word is anything else.
Bitboard squares_in(std::string_view word) {
    Bitboard squares;
    for (; !word.empty(); word.remove_prefix(2)) {
        const std::optional<Square> square = parse_square(word.substr(0, 2));
        if (!square) return {};
        squares |= *square;
    }
    return squares;
}

bool abbreviates(std::string_view word, std::string_view keyword) {
    return word.size() >= 3 && keyword.starts_with(word);
}

}  // namespace

std::optional<PopeyeReader> PopeyeReader::open(std::string_view& line) {
    std::string_view rest = line;
    const std::string_view first = take_word(rest);
    if (first.size() > 13) return std::nullopt;
    const std::string word = folded_word(first);
    const bool is_german = abbreviates(word, "anfangproblem");
    PopeyeReader reader(is_german ? ProblemLanguage::german : ProblemLanguage::english);
    reader.is_french_ = word.starts_with("debutp") && abbreviates(word, "debutprobleme");
    if (!is_german && !reader.is_french_ && !abbreviates(word, "beginproblem")) return std::nullopt;
    // `Begin with the rook` is a caption.
    if (word.size() <= 6 && !reader.is_french_ && !reader.starts_with_command(rest)) return std::nullopt;
    if (reader.is_french_) {
        reader.current_.command = Command::ignored;
        reader.fail(
            {ErrorCode::unsupported, "Popeye's input in French is not supported: use English or German"});
    }
    line = rest;
    return reader;
}

bool PopeyeReader::starts_with_command(std::string_view line) const {
    const std::string_view word = take_word(line);
    return word.empty() || look_up_keyword(word, popeye_commands, language_);
}

PopeyeReader::Stop PopeyeReader::read(std::string_view& line) {
    if (is_french_) {
        for (std::string_view word; !(word = take_word(line)).empty();) {
            if (abbreviates(folded_word(word), "finprobleme")) return Stop::end_problem;
        }
    }
    for (std::string_view word; !(word = take_problem_word(line, ";")).empty();) {
        const std::optional<Command> command = look_up_keyword(word, popeye_commands, language_);
        const bool ends = command == Command::end || command == Command::next;
        if (ends && word.size() >= 3) return command == Command::end ? Stop::end_problem : Stop::next_problem;
        if (word == "#" || word == "%")
            line = {};  // a comment
        else if (read_argument(word))
            continue;
        else if (command && !ends)
            start_command(*command, word, line);
        else
            fail({ErrorCode::malformed, "found " + in_quotes(word) + ", expected one of Popeye's commands"});
    }
    return Stop::line_end;
}

void PopeyeReader::start_command(Command command, std::string_view word, std::string_view& line) {
    current_.command = command;
    current_.color.reset();
    current_.needs_argument =
        command == Command::stipulation || command == Command::forsyth || command == Command::condition;
    if (command == Command::text) line = {};
    if (command == Command::twin)
        fail(not_orthodox("the twin", trimmed({word.data(), word.size() + line.size()})));
    if (command == Command::sstipulation) fail(not_orthodox("the command", word));
    if (command == Command::game_array) current_.problem.setup.board = Board::initial();
}

bool PopeyeReader::read_argument(std::string_view word) {
    if (current_.command == Command::pieces) return read_piece(word);
    if (current_.command == Command::option) return read_option(word);
    if (!std::exchange(current_.needs_argument, false)) return false;
    if (current_.command == Command::condition) {
        fail(not_orthodox("the condition", word));
    } else if (current_.command == Command::forsyth) {
        read_forsyth(word);
    } else if (const Result<Stipulation> stipulation = parse_stipulation(word)) {
        current_.problem.stipulation = *stipulation;
    } else {
        const bool is_mate = word.find('#') != std::string_view::npos;
        fail(is_mate ? stipulation.error() : not_orthodox("the stipulation", word));
    }
    return true;
}

bool PopeyeReader::read_piece(std::string_view word) {
    if (current_.color && is_piece_word(folded_word(word))) {
        if (std::optional<Error> error =
                place_pieces(word, *current_.color, language_, current_.problem.setup.board))
            fail(*error);
    } else if (const std::optional<Color> color = look_up_keyword(word, popeye_colors, language_)) {
        current_.color = color;
    } else if (look_up_keyword(word, popeye_commands, language_)) {
        return false;
    } else {
        fail({ErrorCode::unsupported, "found " + in_quotes(word) + ", expected a side or an orthodox piece"});
    }
    return true;
}

bool PopeyeReader::read_option(std::string_view word) {
    if (is_digit(word.front())) return true;
    if (const Bitboard squares = squares_in(folded_word(word))) {
        if (current_.option == Option::en_passant) current_.en_passant |= squares;
        if (current_.option != Option::no_castling) return current_.option == Option::en_passant;
        for (const Square square : squares) {
            // A king's square takes away both of its rights.
            current_.problem.open_castling &=
                file_of(square) == File::e ? ~Bitboard(rank_of(square)) : ~Bitboard(square);
        }
        return true;
    }
    const std::optional<Option> option = look_up_keyword(word, popeye_options, language_);
    if (!option && look_up_keyword(word, popeye_commands, language_)) return false;
    current_.option = option.value_or(Option::unsupported);
    if (current_.option == Option::unsupported) fail(not_orthodox("the option", word));
    if (current_.option == Option::white_to_play) current_.white_to_play = true;
    if (current_.option == Option::half_duplex) current_.half_duplex = true;
    if (current_.option == Option::set_play) current_.set_play = true;
    return true;
}

// As a FEN's placement, but the slashes and the last empty squares may be left out, and a number may
// exceed 8.
void PopeyeReader::read_forsyth(std::string_view word) {
    const auto malformed = [&](const std::string& cause) {
        fail({ErrorCode::malformed, "the position " + in_quotes(word) + " " + cause});
    };
    int squares = 0;
    for (std::size_t next = 0; next < word.size() && squares <= 64; ++next) {
        const char letter = word[next];
        if (letter == '/') {
            if (squares % 8 != 0) return malformed("has a rank that is not 8 squares long");
        } else if (is_digit(letter)) {
            const bool two_digits = next + 1 < word.size() && is_digit(word[next + 1]);
            squares += two_digits ? 10 * (letter - '0') + (word[++next] - '0') : letter - '0';
        } else if (const auto type = problem_piece_type(static_cast<char>(letter | ' '), language_)) {
            if (squares < 64) {
                current_.problem.setup.board.put(flip_rank(static_cast<Square>(squares)),
                                                 {letter >= 'a' ? Color::black : Color::white, *type});
            }
            ++squares;
        } else if ((letter | ' ') == 'n') {
            return fail({ErrorCode::unsupported,
                         "the piece " + in_quotes(word.substr(next, 1)) +
                             " is not supported: to Popeye it is a nightrider, and the knight is S"});
        } else {
            return fail(not_orthodox("the piece", word.substr(next, letter == '.'       ? 3
                                                                    : is_letter(letter) ? 1
                                                                                        : 2)));
        }
    }
    if (squares > 64) malformed("has more than 64 squares");
}

void PopeyeReader::fail(const Error& error) {
    if (!current_.error) current_.error.emplace(error.code(), error.message());
}

Result<Problem> PopeyeReader::take_problem() {
    PartialProblem finished = std::exchange(current_, {});
    Problem& problem = finished.problem;
    if (finished.error) return std::move(*finished.error);
    if (finished.needs_argument)
        return Error(ErrorCode::malformed, "the problem's last command has no argument");
    if (problem.setup.board.occupied().empty())
        return Error(ErrorCode::malformed, "the problem has no position, expected 'pieces' or 'forsyth'");

    if (problem.stipulation) {
        Stipulation stipulation = *problem.stipulation;
        // The option takes Black's first move away from a helpmate.
        if (finished.white_to_play && stipulation.genre != Genre::helpmate)
            return not_orthodox("outside helpmates, the option", "WhiteToPlay");
        if (finished.white_to_play) stipulation.start = HelpStart::mating_side;
        if (finished.set_play) stipulation.set_play = std::max(stipulation.set_play, SetPlay::shown);
        problem.stipulate(stipulation);
    }
    if (finished.half_duplex) {
        problem.setup.side_to_move = opponent(problem.setup.side_to_move);
        problem.side_given = true;
    }
    const Bitboard passed = finished.en_passant & (Bitboard(Rank::third) | Bitboard(Rank::sixth));
    if (passed.has_several() || (finished.en_passant && !passed))
        return Error(ErrorCode::malformed, "the option EnPassant must name the squares of one double step");
    if (passed) problem.setup.en_passant = passed.first();
    return problem;
}

}  // namespace matecore::detail
