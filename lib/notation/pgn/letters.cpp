#include "notation/pgn/letters.hpp"

#include <matecore/core/text.hpp>

#include "rules/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

bool is_among(char letter, std::string_view letters) noexcept {
    return letters.find(letter) != std::string_view::npos;
}

Result<Move> pass(const Position& position, std::string_view word) {
    if (!position.in_check()) return Move::null();
    return Error(ErrorCode::illegal_move, fmt::format("illegal move {}: {} is in check and cannot pass",
                                                      in_quotes(word), side_name(position.side_to_move())));
}

}  // namespace

Result<Move> PieceLetters::read_move(const Position& position, const PgnToken& word, PgnProblems& problems) {
    const Result<SanSpelling, std::size_t> spelling = read_spelling(word.text);
    if (!spelling) return not_a_move(word.text, spelling.error());
    if (spelling->form == SanSpelling::Form::null) return pass(position, word.text);
    if (!surveyed_) {
        // A game in standard notation never pays for the survey.
        SanReading reading = find_move(position, *spelling, word.text);
        const bool standard_letter = spelling->letter == '\0' || is_among(spelling->letter, "PNBRQK");
        if (reading.move && standard_letter && reading.letter != LeadingLetter::piece)
            return std::move(reading.move);
        survey(problems);
    }

    const bool german = uses_any("SLTDslt");
    SanReading reading = find_move(position, *spelling, word.text, german ? File::d : File::b);
    const std::string_view piece = name(german ? PieceType::queen : PieceType::bishop);
    const std::string_view capital = german ? "D" : "B";
    if (reading.letter == LeadingLetter::piece) {
        has_lower_case_ = true;
        if (uses_any("NBRQKSLTD")) {
            problems.warn(word.start, ErrorCode::ambiguous_move,
                          fmt::format("{} is read as a {}'s move and not a pawn's, expected {} for the {}",
                                      in_quotes(word.text), piece, capital, piece));
        }
    } else if (reading.letter == LeadingLetter::either && has_lower_case_ && !uses_any(capital)) {
        problems.warn(word.start, ErrorCode::ambiguous_move,
                      fmt::format("{} is read as the pawn's capture; write {} if the {} is meant",
                                  in_quotes(word.text), capital, piece));
    }
    return std::move(reading.move);
}

// Other languages share letters with German, and give English ones another meaning: R is the king in French
// and Spanish, P the knight in Dutch, and B the pawn in German itself.
void PieceLetters::survey(PgnProblems& problems) {
    surveyed_ = true;
    const std::string_view text = problems.game().text;
    std::optional<PgnToken> doubtful;
    for (PgnToken token = next_token(text, first_move_); token.kind != PgnToken::Kind::end;
         token = next_token(text, token.end)) {
        if (token.kind != PgnToken::Kind::word) continue;
        const Result<SanSpelling, std::size_t> spelling = read_spelling(token.text);
        if (!spelling) continue;
        used_.set(static_cast<std::size_t>(spelling->letter));
        if (!doubtful && is_among(spelling->letter, "BRPrp")) doubtful = token;
    }
    has_lower_case_ = uses_any("pnbrqksltd");
    if (doubtful && uses_any("SLTDslt")) {
        problems.warn(doubtful->start, ErrorCode::ambiguous_move,
                      fmt::format("{} is read as English though the game also has German piece letters, "
                                  "expected only K Q R B N or only K D T L S",
                                  in_quotes(doubtful->text)));
    }
}

bool PieceLetters::uses_any(std::string_view letters) const noexcept {
    return std::any_of(letters.begin(), letters.end(),
                       [this](char letter) { return used_[static_cast<std::size_t>(letter)]; });
}

}  // namespace matecore::detail
