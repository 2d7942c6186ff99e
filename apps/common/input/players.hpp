// Finds one player among the names of a PGN file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::app {

// Compares names with the one that is wanted, and remembers the nearest misses.
//
// Case, accents and punctuation do not count. The surname is the part before a comma, or else the last word.
// Middle names may be initials, or be left out, in either of the two names.
class PlayerSearch {
public:
    // A search for a whole name, in either order, or for a surname.
    explicit PlayerSearch(std::string_view wanted);

    // Whether this is the wanted player. Any thread may ask.
    [[nodiscard]] bool matches(std::string_view name) const;

    // Takes note of a name that was seen. Memory stays bounded.
    void consider(std::string_view name);
    // Up to five of those names, the most like the wanted one first.
    [[nodiscard]] std::vector<std::string> suggestions() const;

private:
    struct Suggestion {
        std::size_t distance;
        std::string name;
    };

    std::u32string wanted_;
    std::vector<std::u32string> wanted_short_forms_;
    std::vector<Suggestion> nearest_;
};

}  // namespace matecore::app
