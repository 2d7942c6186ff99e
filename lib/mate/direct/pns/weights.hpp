// What the first proof and disproof numbers of a position rest on. Each weight is a number of doublings, so 1
// makes a number twice as large. They were tuned on node counts, and affect only the order of the search.
#pragma once

namespace matecore::detail::weights {

// The proof number of any position.
inline constexpr float forces_base = 2.375F;
inline constexpr float white_material = -0.75F;  // for each doubling
inline constexpr float black_pieces = 0.25F;     // for each doubling, pawns apart

// The proof number after one kind of White's moves.
struct Attack {
    float base;
    float replies;  // for each doubling
    float flight;   // for each square that Black's king can go to
};
inline constexpr Attack check{0.3F, 0.55F, 0.4F};
inline constexpr Attack threat{0.0F, 0.5F, 0.5F};
inline constexpr Attack quiet{1.0F, 0.8F, 0.5F};

// The proof or disproof number after Black's move.
struct Defence {
    float base;
    float white_moves;     // for each doubling
    float white_material;  // for each doubling
    float flight;
    float gives_check;
    float captures;
    float is_safe;  // White does not attack the piece that moved
    float allows_check;
};
inline constexpr Defence proof{1.0F, 0.0F, 0.0F, 0.55F, 0.0F, 0.3F, 0.3F, 0.0F};
inline constexpr Defence disproof{-3.15F, 1.0F, 0.9F, -0.2F, -0.5F, 0.0F, -0.3F, 0.4F};

}  // namespace matecore::detail::weights
