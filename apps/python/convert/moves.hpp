// Moves, to and from Python.
#pragma once

#include <matecore/rules/position.hpp>

#include "convert/casters.hpp"

#include <array>
#include <span>
#include <vector>

namespace matecore::python {

// matecore.Move. It keeps its UCI, which for castling depends on the variant, and is equal to that text.
struct MoveObject {
    Move move;
    Variant variant;
    nb::str uci;
};

using PythonMove = nb::typed<nb::object, MoveObject>;
using PythonMoves = nb::typed<nb::list, MoveObject>;

// Each move is made once, so a list of moves costs no allocation but its own.
PythonMove to_python(Move move, Variant variant);
PythonMoves to_list(std::span<const Move> moves, Variant variant);

using MoveLike = Annotated<"matecore.MoveLike">;
using MovesLike = Annotated<"collections.abc.Iterable[matecore.MoveLike]">;
using LineLike = Annotated<"matecore.LineLike">;

// The text of a Move, a str or python-chess's move.
nb::str move_text(nb::handle move);

// These raise an exception only for an argument that is no move of any kind.
Result<Move> read_move(const Position& position, nb::handle move);
Result<Move> read_move_or_pass(const Position& position, nb::handle move);

// These raise one unless the moves are legal.
Move legal_move(const Position& position, const MoveLike& move);
MoveList legal_moves(const Position& position, const MovesLike& moves);
std::vector<Move> legal_line(const Position& start, const LineLike& line);

// The legal moves with which a line starts, and the first word that is none.
struct LineRead {
    std::vector<Move> moves;
    std::optional<Error> error{};
    std::string illegal_word{};
};
LineRead read_line(Position position, const LineLike& line);

}  // namespace matecore::python
