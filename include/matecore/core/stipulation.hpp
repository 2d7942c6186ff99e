// What a problem asks for (#2, h#2.5, s#3, #-3), and what is claimed of it.
#pragma once

#include <matecore/core/move_list.hpp>
#include <matecore/core/piece.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace matecore {

/// A kind of problem. In a directmate or a selfmate, the side that forces the play is the attacker.
enum class Genre : std::uint8_t {
    directmate,  ///< The attacker forces mate.
    helpmate,    ///< Both sides work to mate one of them.
    selfmate,    ///< The attacker forces the defender to mate it.
};

/// Which side starts a helpmate.
enum class HelpStart : std::uint8_t {
    mated_side,   ///< As in h#2, where Black starts and is mated.
    mating_side,  ///< As in h#2.5, where White starts and mates.
};

/// What a problem says of its set play, which is the play if the other side began.
enum class SetPlay : std::uint8_t {
    none,     ///< Nothing.
    shown,    ///< It belongs with the tree, as under Popeye's `option setplay`.
    claimed,  ///< The same, and there is said to be some, as in `h#2*`.
};

/// A genre and a length.
struct Stipulation {
    Genre genre = Genre::directmate;  ///< The kind of problem.
    /// The attacker's moves. In a helpmate, those of the side that mates: 2 for h#2, 3 for h#2.5.
    int length = 1;
    HelpStart start = HelpStart::mated_side;  ///< Only for a helpmate.
    int solutions = 1;                        ///< How many the composer intends, as in `h#2 3 solutions`.
    /// Whether the side to move is the defender, and holds out as long as it can: #-3. Not for a helpmate.
    bool defender_starts = false;
    SetPlay set_play = SetPlay::none;  ///< Whether set play is part of the problem.

    /// The side that starts by convention: Black in h#2 and #-3, and otherwise White.
    [[nodiscard]] constexpr Color first_to_move() const noexcept {
        const bool black = genre == Genre::helpmate ? start == HelpStart::mated_side : defender_starts;
        return black ? Color::black : Color::white;
    }

    /// Whether this is `#N`: the side to move forces mate.
    [[nodiscard]] constexpr bool is_forced_mate() const noexcept {
        return genre == Genre::directmate && !defender_starts;
    }

    /// What is left to do after the first move: #3 becomes #-2, #-2 becomes #2, and h#2 becomes h#1.5.
    [[nodiscard]] constexpr Stipulation after_first_move() const noexcept {
        if (genre != Genre::helpmate)
            return {.genre = genre,
                    .length = length - (defender_starts ? 0 : 1),
                    .defender_starts = !defender_starts};
        return start == HelpStart::mated_side ? Stipulation{genre, length, HelpStart::mating_side}
                                              : Stipulation{genre, length - 1, HelpStart::mated_side};
    }

    /// Whether every field is the same.
    friend constexpr bool operator==(const Stipulation&, const Stipulation&) noexcept = default;
};

/// "#2", "h#2", "h#2.5", "s#3" or "#-3", and a `*` if set play is claimed.
inline std::string to_string(const Stipulation& stipulation) {
    std::string text = stipulation.genre == Genre::helpmate   ? "h#"
                       : stipulation.genre == Genre::selfmate ? "s#"
                                                              : "#";
    if (stipulation.genre == Genre::helpmate && stipulation.start == HelpStart::mating_side) {
        text.append(std::to_string(stipulation.length - 1)).append(".5");
    } else {
        text.append(stipulation.defender_starts ? "-" : "").append(std::to_string(stipulation.length));
    }
    return text.append(stipulation.set_play == SetPlay::claimed ? "*" : "");
}

/// What a collection or a solver says of a problem. judge_claim() checks every field.
struct Claim {
    Stipulation stipulation;  ///< The genre, the length, the number of solutions and the set play.
    MoveList keys{};          ///< First moves that are said to solve it, if any are named.
    /// A whole solution, from the first move to the mate. It may hold any values.
    std::optional<std::vector<Move>> line{};
    /// If the line was read from text and stops short: the word there that is no legal move.
    std::string illegal_word{};
    std::string themes{};  ///< Lichess's themes, with spaces between them. `mateInN` claims a length.

    /// The theme that Lichess gives a mate of the stipulated length: `mateIn1` to `mateIn5`, which stands for
    /// all longer ones too.
    [[nodiscard]] std::string length_theme() const {
        return "mateIn" + std::to_string(std::min(stipulation.length, 5));
    }

    /// The claim of a puzzle: the side to move mates by this line.
    [[nodiscard]] static Claim of_line(std::vector<Move> line) {
        const auto length = static_cast<int>(line.empty() ? 1 : (line.size() + 1) / 2);
        return {.stipulation = {.length = length}, .line = std::move(line)};
    }
};

}  // namespace matecore
