// Bitboard, Piece, Move and Board.
#include "bind/bindings.hpp"

namespace matecore::python {
namespace {

nb::str names_of(Bitboard squares) {
    return nb::repr(nb::list(tuple_of(squares, [](Square square) { return to_string(square); })));
}

void bind_bitboard(nb::module_& module) {
    auto type = add_class<Bitboard>(module, "Bitboard", "A set of squares, which are visited from a1 to h8.");
    compare_by(type, std::identity());
    type.def(
            "__init__", [](Bitboard* self, SquaresLike squares) { new (self) Bitboard(squares); },
            "squares"_a = nb::tuple())
        .def_static(
            "from_bits", [](std::uint64_t bits) { return Bitboard(bits); }, "bits"_a)
        .def_prop_ro("bits", &Bitboard::bits, "Bit n stands for the square numbered n.")
        .def("__len__", &Bitboard::count)
        .def("__contains__", &Bitboard::contains)
        .def(
            "__iter__", [](Bitboard self) -> Annotated<"collections.abc.Iterator[matecore.Square]"> {
                return {nb::iter(tuple_of(self, std::identity()))};
            })
        .def("__and__", [](Bitboard self, SquaresLike other) { return self & other; })
        .def("__or__", [](Bitboard self, SquaresLike other) { return self | other; })
        .def("__xor__", [](Bitboard self, SquaresLike other) { return self ^ other; })
        .def("__sub__", [](Bitboard self, SquaresLike other) { return self & ~other; })
        .def("__invert__", [](Bitboard self) { return ~self; })
        .def("__hash__", &Bitboard::bits)
        .def("__repr__", [](Bitboard self) { return nb::str("Bitboard({})").format(names_of(self)); })
        .def("__reduce__", [](Bitboard self) {
            return recipe(nb::type<Bitboard>(), tuple_of(self, [](Square square) { return index(square); }));
        });
}

void bind_piece(nb::module_& module) {
    const auto letter = [](Piece piece) { return std::string{to_char(piece)}; };
    auto type = add_class<Piece>(module, "Piece", "A piece of one side. str() gives its FEN letter.");
    compare_by(type, std::identity());
    type.def(
            "__init__", [](Piece* self, PieceLike piece) { new (self) Piece(piece); }, "piece"_a)
        .def(
            "__init__", [](Piece* self, Color color, PieceType kind) { new (self) Piece{color, kind}; },
            "color"_a, "type"_a)
        .def_prop_ro("color", [](Piece self) { return self.color; })
        .def_prop_ro("type", [](Piece self) { return self.type; })
        .def("__hash__", [](Piece self) { return int{to_char(self)}; })
        .def("__str__", letter)
        .def("__repr__", [letter](Piece self) { return "Piece('" + letter(self) + "')"; })
        .def("__reduce__", [letter](Piece self) { return recipe(nb::type<Piece>(), letter(self)); });
}

nb::object equals(const MoveObject& move, nb::handle other) {
    if (instance_of<MoveObject>(other) == nullptr && !nb::isinstance<nb::str>(other))
        return nb::not_implemented();
    return nb::bool_(move.uci.equal(move_text(other)));
}

void bind_move(nb::module_& module) {
    const auto from_bits = [](std::uint16_t bits, Variant variant) {
        return to_python(Move::from_bits(bits), variant);
    };
    add_class<MoveObject>(module, "Move",
                          "A move. str() gives its UCI, and it equals that text. It means something only "
                          "with its position: to make one, use parse_uci() or parse_san().")
        .def_static("from_bits", from_bits, "bits"_a, "variant"_a = "standard",
                    "The move with these bits. The variant decides how castling is written.")
        .def_prop_ro(
            "bits", [](const MoveObject& self) { return self.move.bits(); },
            "The move in 16 bits, for storage.")
        .def_prop_ro("from_square", [](const MoveObject& self) { return self.move.from(); })
        .def_prop_ro(
            "to_square", [](const MoveObject& self) { return self.move.to(); },
            "For castling, the square of the rook.")
        .def_prop_ro("kind", [](const MoveObject& self) { return self.move.kind(); })
        .def_prop_ro("promoted_to", [](const MoveObject& self) { return self.move.promoted_to(); })
        .def(
            "is_null", [](const MoveObject& self) { return self.move.is_null(); },
            "Whether this is a pass, which a PGN game may hold.")
        .def("__eq__", equals, "other"_a.none(), nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__", [](const MoveObject& self) { return nb::hash(self.uci); })
        .def("__str__", [](const MoveObject& self) { return self.uci; })
        .def("__repr__", [](const MoveObject& self) { return nb::str("<Move {}>").format(self.uci); })
        .def("__reduce__", [](const MoveObject& self) {
            return recipe_by<MoveObject>("from_bits", self.move.bits(), self.variant);
        });
}

Bitboard pieces_of(const Board& board, OrNone<Color> color, OrNone<PieceType> type) {
    return (color ? board.pieces(*color) : board.occupied()) & (type ? board.pieces(*type) : all_squares);
}

void bind_placement(nb::module_& module) {
    auto type =
        add_class<Board>(module, "Board", "Where the pieces stand. It never changes; to edit, use a Setup.");
    compare_by(type, std::identity());
    type.def(
            "__init__", [](Board* self, const SetupLike& position) { new (self) Board(position.board); },
            "position"_a)
        .def("piece_at", &Board::piece_at, "square"_a)
        .def("occupied", &Board::occupied)
        .def("pieces", pieces_of, "color"_a = nb::none(), "type"_a = nb::none(),
             "The pieces of one side, of one kind, or both.")
        .def(
            "attackers",
            [](const Board& self, Square square, Color by, OrNone<SquaresLike> occupied) {
                return self.attackers(square, by, occupied ? *occupied : self.occupied());
            },
            "square"_a, "by"_a, "occupied"_a = nb::none(),
            "The pieces of one side that attack a square, pinned or not. Leave pieces out of `occupied` to "
            "see through them.")
        .def("attacks_from", &Board::attacks_from, "square"_a,
             "The squares that the piece there attacks or defends.")
        .def("attacked_squares", &Board::attacked_squares, "by"_a)
        .def("mirrored", &Board::mirrored, "The board with ranks and colours exchanged.")
        .def("flipped_files", &Board::flipped_files)
        .def(
            "fen", [](const Board& self) { return to_fen(self); }, "The first field of a FEN.")
        .def("__hash__", [](const Board& self) { return std::hash<std::string>()(to_fen(self)); })
        .def("__str__", [](const Board& self) { return to_fen(self); })
        .def("__repr__", [](const Board& self) { return "Board('" + to_fen(self) + "')"; })
        .def("_repr_svg_",
             [](const Board& self) {
                 Diagram diagram({.board = self});
                 diagram.caption.clear();
                 return to_svg(diagram);
             })
        .def("__reduce__", [](const Board& self) { return recipe(nb::type<Board>(), to_fen(self)); });
}

}  // namespace

void bind_board(nb::module_& module) {
    bind_bitboard(module);
    bind_piece(module);
    bind_move(module);
    bind_placement(module);
}

}  // namespace matecore::python
