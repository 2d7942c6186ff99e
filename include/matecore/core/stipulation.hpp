// What a composed problem asks for: #2, h#2.5, s#3.
#pragma once

#include <matecore/core/piece.hpp>

#include <cstdint>
#include <string>

namespace matecore {

/// A kind of problem.
enum class Genre : std::uint8_t {
    directmate,  ///< The side to move forces mate.
    helpmate,    ///< Both sides work to mate one of them.
    selfmate,    ///< The side to move forces its opponent to mate it.
};

/// Which side starts a helpmate.
enum class HelpStart : std::uint8_t {
    mated_side,   ///< As in h#2, where Black starts and is mated.
    mating_side,  ///< As in h#2.5, where White starts and mates.
};

/// A genre and a length.
struct Stipulation {
    Genre genre = Genre::directmate;          ///< The kind of problem.
    int length = 1;                           ///< The moves of the side that mates: 2 for h#2, 3 for h#2.5.
    HelpStart start = HelpStart::mated_side;  ///< Only for a helpmate.
    int solutions = 1;                        ///< How many the composer intends, as in `h#2 3 solutions`.

    /// The side that starts by convention: Black in h#2, and otherwise White.
    [[nodiscard]] constexpr Color first_to_move() const noexcept {
        return genre == Genre::helpmate && start == HelpStart::mated_side ? Color::black : Color::white;
    }

    /// Whether every field is the same.
    friend constexpr bool operator==(const Stipulation&, const Stipulation&) noexcept = default;
};

/// "#2", "h#2", "h#2.5" or "s#3".
inline std::string to_string(const Stipulation& stipulation) {
    if (stipulation.genre == Genre::helpmate && stipulation.start == HelpStart::mating_side)
        return "h#" + std::to_string(stipulation.length - 1) + ".5";
    const char* const sign = stipulation.genre == Genre::helpmate   ? "h#"
                             : stipulation.genre == Genre::selfmate ? "s#"
                                                                    : "#";
    return sign + std::to_string(stipulation.length);
}

}  // namespace matecore
