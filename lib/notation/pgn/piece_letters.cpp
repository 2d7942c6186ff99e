#include "notation/pgn/piece_letters.hpp"

#include <matecore/notation/move_text.hpp>

#include "notation/san/san.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

bool is_among(char32_t letter, std::u32string_view letters) noexcept {
    return letters.find(letter) != std::u32string_view::npos;
}

Result<Move> pass(const Position& position, std::string_view word) {
    if (!position.in_check()) return Move::null();
    return Error(ErrorCode::illegal_move, fmt::format("illegal move {}: {} is in check and cannot pass",
                                                      in_quotes(word), side_name(position.side_to_move())));
}

}  // namespace

UsedLetters::UsedLetters(std::string_view game, std::size_t first_move) {
    for (PgnToken token = next_token(game, first_move); token.kind != PgnToken::Kind::end;
         token = next_token(game, token.end)) {
        if (token.kind != PgnToken::Kind::word) continue;
        const std::optional<SanSpelling> spelling = read_any_spelling(token.text);
        if (!spelling) continue;
        used_.set(slot(spelling->letter));
        if (!first_doubtful_ && is_among(spelling->letter, U"BRPrp")) first_doubtful_ = token;
    }
}

bool UsedLetters::has_any(std::u32string_view letters) const noexcept {
    return std::any_of(letters.begin(), letters.end(), [this](char32_t letter) { return has(letter); });
}

Result<Move> PieceLetters::read_move(const Position& position, const PgnToken& word, PgnMessages& messages) {
    if (languages_.none()) return read_in(english_or_german_letters, position, word, messages);
    std::size_t first = 0;
    while (!languages_[first]) ++first;
    Result<Move> move = read_in(other_languages[first], position, word, messages);
    for (std::size_t rival = first + 1; move && rival < other_languages.size(); ++rival) {
        if (!languages_[rival]) continue;
        const Move other = read_in(other_languages[rival], position, word, messages).value_or(*move);
        if (other == *move) continue;
        return Error(ErrorCode::ambiguous_move,
                     fmt::format("{} is {} in {} and {} in {}, and the other moves fit both languages; "
                                 "expected the English letters K Q R B N",
                                 in_quotes(word.text), to_san(position, *move), other_languages[first].name,
                                 to_san(position, other), other_languages[rival].name));
    }
    return move;
}

Result<Move> PieceLetters::read_in(const PieceLanguage& language, const Position& position,
                                   const PgnToken& word, PgnMessages& messages) {
    const Result<SanSpelling, std::size_t> spelling = read_spelling(word.text, language);
    if (!spelling) return not_a_move(word.text, spelling.error());
    if (spelling->form == SanSpelling::Form::null) return pass(position, word.text);
    SanReading reading = find_move(position, *spelling, word.text, language);
    bool names_queen = language.piece_file == File::d;
    if (languages_.none()) {
        // A game in standard notation never pays for a pass over all its moves.
        const bool standard_letter = spelling->letter == 0 || is_among(spelling->letter, U"NBRQK");
        if (!used_ && reading.move && standard_letter && reading.letter != LeadingLetter::piece)
            return std::move(reading.move);
        names_queen = used(messages).has_german();
        if (names_queen) reading = find_move(position, *spelling, word.text, german_letters);
    }
    if (reading.letter == LeadingLetter::certain) return std::move(reading.move);

    const UsedLetters& letters = used(messages);
    const std::string_view piece = name(names_queen ? PieceType::queen : PieceType::bishop);
    const char capital = names_queen ? 'D' : 'B';
    if (reading.letter == LeadingLetter::piece) {
        has_lower_case_ = true;
        if (letters.has_any(U"PNBRQKSLTD")) {
            messages.warn(word.start, ErrorCode::ambiguous_move,
                          fmt::format("{} is read as a {}'s move and not a pawn's, expected {} for the {}",
                                      in_quotes(word.text), piece, capital, piece));
        }
    } else if (has_lower_case_ && !letters.has(static_cast<char32_t>(capital))) {
        messages.warn(word.start, ErrorCode::ambiguous_move,
                      fmt::format("{} is read as the pawn's capture; write {} if the {} is meant",
                                  in_quotes(word.text), capital, piece));
    }
    return std::move(reading.move);
}

// Collects the letters when they are first needed, and warns if English and German ones are mixed.
const UsedLetters& PieceLetters::used(PgnMessages& messages) {
    if (used_) return *used_;
    const UsedLetters& letters = used_.emplace(messages.game().text, first_move_);
    has_lower_case_ = letters.has_any(U"pnbrqksltd");
    if (const auto& doubtful = letters.first_doubtful();
        doubtful && languages_.none() && letters.has_german()) {
        messages.warn(doubtful->start, ErrorCode::ambiguous_move,
                      fmt::format("{} is read as English though the game also has German piece letters, "
                                  "expected only K Q R B N or only K D T L S",
                                  in_quotes(doubtful->text)));
    }
    return letters;
}

}  // namespace matecore::detail
