#include <matecore/input/players.hpp>

#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace matecore {
namespace {

// Longer texts are no names, and comparing them would take quadratic time.
constexpr std::size_t longest_name = 256;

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
    for (name = name.substr(0, longest_name); !name.empty();) {
        const detail::Character character = detail::first_character(name);
        name.remove_prefix(character.bytes);
        if (std::u32string_view(U" \t,.\u00a0").find(character.code_point) != std::u32string_view::npos) {
            if (!letters.empty() && letters.back() != U' ') letters += U' ';
        } else if (character.code_point < 0x300 || character.code_point > 0x36f) {
            letters += plain_letter(character.code_point);
        }
    }
    if (letters.ends_with(U' ')) letters.pop_back();
    return letters;
}

// The surname, and the whole name in both orders.
std::array<std::u32string, 3> forms_of(std::string_view name) {
    const std::u32string whole = folded(name);
    if (const std::size_t comma = name.find(','); comma != std::string_view::npos) {
        const std::u32string surname = folded(name.substr(0, comma));
        return {surname, whole, folded(name.substr(comma + 1)) + U' ' + surname};
    }
    const std::size_t space = whole.rfind(U' ');
    if (space == std::u32string::npos) return {whole, whole, whole};
    const std::u32string first = whole.substr(0, space);
    const std::u32string last = whole.substr(space + 1);
    // An initial follows the surname.
    return {last.size() == 1 && first.size() > 1 ? first : last, whole, last + U' ' + first};
}

std::size_t edit_distance(std::u32string_view from, std::u32string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char32_t letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t place = 1; place < row.size(); ++place) {
            const std::size_t replaced = diagonal + (letter == to[place - 1] ? 0 : 1);
            diagonal = row[place];
            row[place] = std::min({replaced, row[place] + 1, row[place - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

PlayerSearch::PlayerSearch(std::string_view wanted) : wanted_(folded(wanted)) {}

bool PlayerSearch::matches(std::string_view name) const {
    const std::array<std::u32string, 3> forms = forms_of(name);
    return std::find(forms.begin(), forms.end(), wanted_) != forms.end();
}

void PlayerSearch::consider(std::string_view name) {
    constexpr std::size_t most_suggestions = 5;
    name = name.substr(0, longest_name);
    const auto same = [name](const Suggestion& known) { return known.name == name; };
    if (name == "?" || std::any_of(nearest_.begin(), nearest_.end(), same)) return;

    std::size_t distance = SIZE_MAX;
    for (const std::u32string& form : forms_of(name)) {
        const bool holds_it = form.find(wanted_) != std::u32string::npos;
        distance = std::min(distance, holds_it ? 1 : edit_distance(wanted_, form));
    }
    const auto further = [distance](const Suggestion& known) { return known.distance > distance; };
    nearest_.insert(std::find_if(nearest_.begin(), nearest_.end(), further), {distance, std::string(name)});
    if (nearest_.size() > most_suggestions) nearest_.pop_back();
}

std::vector<std::string> PlayerSearch::suggestions() const {
    std::vector<std::string> names;
    names.reserve(nearest_.size());
    for (const Suggestion& suggestion : nearest_) names.push_back(suggestion.name);
    return names;
}

}  // namespace matecore
