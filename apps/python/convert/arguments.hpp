// Positions, squares, pieces and problems, from whatever a user may pass for them.
#pragma once

#include <matecore/matecore.hpp>

#include "convert/casters.hpp"

namespace matecore::python {

// As a parameter, each is its base, but accepts more than an object of that class.
struct PositionLike : Position {};
struct SetupLike : Setup {};
struct SquaresLike : Bitboard {};
struct PieceLike : Piece {};
struct Text : std::string_view {};

// The variant says how a FEN's `KQkq` is read.
Position position_in(Variant variant, nb::handle argument);
Setup setup_in(Variant variant, nb::handle argument);

// Whether this is python-chess's Board.
bool is_chess_board(nb::handle argument);

PositionLike to_position(nb::handle argument);
SetupLike to_setup(nb::handle argument);
SquaresLike to_squares(nb::handle argument);
PieceLike to_piece(nb::handle argument);
Text to_text_argument(nb::handle argument);
Stipulation to_stipulation(nb::handle argument);
Origin to_origin(nb::handle argument);

// From a dict, or from pairs.
std::vector<PgnTag> to_tags(nb::handle argument);

}  // namespace matecore::python

// clang-format off
namespace nanobind::detail {
namespace ours = matecore::python;
template <> struct type_caster<ours::PositionLike> : ours::ArgumentCaster<ours::PositionLike, "matecore.PositionLike", ours::to_position> {};
template <> struct type_caster<ours::SetupLike> : ours::ArgumentCaster<ours::SetupLike, "matecore.PositionLike", ours::to_setup> {};
template <> struct type_caster<ours::SquaresLike> : ours::ArgumentCaster<ours::SquaresLike, "matecore.SquaresLike", ours::to_squares> {};
template <> struct type_caster<ours::PieceLike> : ours::ArgumentCaster<ours::PieceLike, "matecore.PieceLike", ours::to_piece> {};
template <> struct type_caster<ours::Text> : ours::ArgumentCaster<ours::Text, "str", ours::to_text_argument> {};
template <> struct type_caster<matecore::Stipulation> : ours::ArgumentCaster<matecore::Stipulation, "matecore.Stipulation | str", ours::to_stipulation> {};
template <> struct type_caster<matecore::Origin> : ours::ArgumentCaster<matecore::Origin, "matecore.Origin", ours::to_origin> {};
}  // namespace nanobind::detail
// clang-format on
