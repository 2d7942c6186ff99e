#include "common/input/players.hpp"

#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <numeric>

namespace matecore::app {
namespace {

// Names are cut to this length, since comparing them takes quadratic time.
constexpr std::size_t max_name_bytes = 256;

// The small letter without its accent, for the Latin, Greek and Cyrillic alphabets.
char32_t plain_letter(char32_t letter) {
    constexpr std::u32string_view from_c0 =
        U"aaaaaaæceeeeiiiiðnooooo×ouuuuyþßaaaaaaæceeeeiiiiðnooooo÷ouuuuyþy"
        U"aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiĳĳjjkkklllllll"
        U"lllnnnnnnnŋŋooooooœœrrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    static_assert(from_c0.size() == 0xc0);
    if (letter >= 0xc0 && letter < 0x180) return from_c0[letter - 0xc0];
    if (letter >= U'Ș' && letter <= U'ț') return letter < U'Ț' ? U's' : U't';
    if (letter >= U'Ѐ' && letter <= U'Џ') return letter + 0x50;
    if (letter == U'ς') return U'σ';
    const bool capital = (letter >= U'A' && letter <= U'Z') || (letter >= U'Α' && letter <= U'Ω') ||
                         (letter >= U'А' && letter <= U'Я');
    return capital ? letter + 0x20 : letter;
}

// Plain letters, with one space between words.
std::u32string folded(std::string_view name) {
    std::u32string letters;
    for (name = name.substr(0, max_name_bytes); !name.empty();) {
        const char32_t character = detail::take_character(name);
        const bool is_combining_accent = character >= 0x300 && character <= 0x36f;
        if (detail::is_space(character) || character == U',' || character == U'.') {
            if (!letters.empty() && letters.back() != U' ') letters += U' ';
        } else if (!is_combining_accent) {
            letters += plain_letter(character);
        }
    }
    if (letters.ends_with(U' ')) letters.pop_back();
    return letters;
}

// The surname, and the whole name in both orders.
std::vector<std::u32string> written_forms(std::string_view name) {
    const std::u32string whole = folded(name);
    if (const std::size_t comma = name.find(','); comma != std::string_view::npos) {
        const std::u32string surname = folded(name.substr(0, comma));
        return {surname, whole, folded(name.substr(comma + 1)) + U' ' + surname};
    }
    const std::size_t space = whole.rfind(U' ');
    if (space == std::u32string::npos) return {whole};
    const std::u32string first = whole.substr(0, space);
    const std::u32string last = whole.substr(space + 1);
    // In "White A" the last word is an initial, so the first is the surname.
    return {last.size() == 1 && first.size() > 1 ? first : last, whole, last + U' ' + first};
}

struct SplitName {
    std::u32string surname, given;
};

SplitName split_name(std::string_view name) {
    if (const std::size_t comma = name.find(','); comma != std::string_view::npos)
        return {folded(name.substr(0, comma)), folded(name.substr(comma + 1))};
    const std::u32string whole = folded(name);
    const std::size_t first_space = whole.find(U' ');
    const std::size_t last_space = whole.rfind(U' ');
    if (first_space == std::u32string::npos) return {whole, {}};
    if (last_space + 2 == whole.size()) return {whole.substr(0, first_space), whole.substr(first_space + 1)};
    return {whole.substr(last_space + 1), whole.substr(0, last_space)};
}

// The name with its middle names left out, and with them as initials, each in both orders.
std::vector<std::u32string> short_forms(std::string_view name) {
    const auto [surname, given] = split_name(name);
    const std::u32string first = given.substr(0, given.find(U' '));
    if (first == given) return {};
    std::u32string initials = first;
    for (std::size_t index = first.size(); index < given.size(); ++index) {
        if (given[index] == U' ') initials += given.substr(index, 2);
    }
    return {first + U' ' + surname, surname + U' ' + first, initials + U' ' + surname,
            surname + U' ' + initials};
}

bool holds(const std::vector<std::u32string>& forms, const std::u32string& form) {
    return std::find(forms.begin(), forms.end(), form) != forms.end();
}

// The Levenshtein distance.
std::size_t edit_distance(std::u32string_view from, std::u32string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char32_t letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

PlayerSearch::PlayerSearch(std::string_view wanted)
    : wanted_(folded(wanted)), wanted_short_forms_(short_forms(wanted)) {}

bool PlayerSearch::matches(std::string_view name) const {
    // Only one of the two may be shortened, so that different middle initials do not match.
    return holds(written_forms(name), wanted_) || holds(short_forms(name), wanted_) ||
           split_name(name).surname == wanted_ || holds(wanted_short_forms_, folded(name));
}

void PlayerSearch::consider(std::string_view name) {
    constexpr std::size_t max_suggestions = 5;
    name = name.substr(0, max_name_bytes);
    const auto same = [name](const Suggestion& known) { return known.name == name; };
    if (name == "?" || std::any_of(nearest_.begin(), nearest_.end(), same)) return;

    std::size_t distance = SIZE_MAX;
    for (const std::u32string& form : written_forms(name)) {
        const bool holds_it = form.find(wanted_) != std::u32string::npos;
        distance = std::min(distance, holds_it ? 1 : edit_distance(wanted_, form));
    }
    const auto further = [distance](const Suggestion& known) { return known.distance > distance; };
    nearest_.insert(std::find_if(nearest_.begin(), nearest_.end(), further), {distance, std::string(name)});
    if (nearest_.size() > max_suggestions) nearest_.pop_back();
}

std::vector<std::string> PlayerSearch::suggestions() const {
    std::vector<std::string> names;
    names.reserve(nearest_.size());
    for (const Suggestion& suggestion : nearest_) names.push_back(suggestion.name);
    return names;
}

}  // namespace matecore::app
