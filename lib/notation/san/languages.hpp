// The letters by which each language names the pieces.
#pragma once

#include <matecore/core/square.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace matecore::detail {

struct PieceLanguage {
    std::string_view name;
    // Pawn, knight, bishop, rook, queen and king, with a dot for none. Each further six are other ways to
    // type them.
    std::u32string_view letters;
    // The file whose letter also names a piece. Languages with several such files are not read in lower case.
    std::optional<File> piece_file{};
};

inline constexpr PieceLanguage english_letters{"English", U"PNBRQKpnbrqk", File::b};
inline constexpr PieceLanguage german_letters{"German", U".SLTDK.sltdk", File::d};
// How a game is read unless it proves to be in one of other_languages.
inline constexpr PieceLanguage english_or_german_letters{"English", U"PNBRQKpnbrqk.SLTD..sltd.", File::b};

// The Russian king is this letter, which alone is the knight, and a second one.
inline constexpr char32_t cyrillic_k = U'К';

inline constexpr std::array<PieceLanguage, 8> other_languages{{
    german_letters,  // and Danish, Norwegian and Swedish
    {"French", U".CFTDR"},
    {"Spanish", U".CATDR"},  // and Italian
    {"Portuguese", U".CBTDR"},
    {"Dutch", U".PLTDK.pltdk", File::d},
    {"Polish", U".SGWHK"},
    {"Czech", U".JSVDK"},
    {"Russian", U"ПКСЛФ..KC..."},  // Cyrillic, then the Latin letters that look the same
}};

}  // namespace matecore::detail
