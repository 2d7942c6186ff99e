// Setup and Position, and the functions that follow from the rules alone.
#include "bind/bindings.hpp"
#include "convert/long_calls.hpp"

namespace matecore::python {
namespace {

using PositionArgument = Annotated<"matecore.PositionLike">;

// The buffer saves an allocation, and a FEN is ASCII, which needs no decoding.
nb::str fen_of(const Position& position) {
    static std::string buffer;
    buffer.clear();
    append_fen(buffer, position);
    PyObject* const fen = PyUnicode_New(std::ssize(buffer), 127);
    if (fen == nullptr) throw nb::python_error();
    buffer.copy(static_cast<char*>(PyUnicode_DATA(fen)), buffer.size());
    return nb::steal<nb::str>(fen);
}

// A FEN with no rights does not show the variant.
std::string repr_of(const char* type, const std::string& fen, Variant variant) {
    return type + ("('" + fen) + (variant == Variant::chess960 ? "', 'chess960')" : "')");
}

void bind_setup(nb::module_& module) {
    auto type = add_class<Setup>(module, "Setup",
                                 "Any placement, side, rights and counters, free to edit. Position(setup) "
                                 "makes it playable, or says why not.");
    compare_by(type, std::identity());
    type.attr("__hash__") = nb::none();
    type.def(
            "__init__",
            [](Setup* self, const PositionArgument& position, Variant variant) {
                new (self) Setup(setup_in(variant, position.object));
            },
            "position"_a = "8/8/8/8/8/8/8/8", "variant"_a = "standard",
            "The variant says how a FEN's KQkq is read.")
        .def_prop_rw(
            "board", [](const Setup& self) { return self.board; },
            [](Setup& self, const Board& board) { self.board = board; })
        .def_prop_rw(
            "side_to_move", [](const Setup& self) { return self.side_to_move; },
            [](Setup& self, Color side) { self.side_to_move = side; })
        .def_prop_rw(
            "castling_rooks", [](const Setup& self) { return self.castling_rooks; },
            [](Setup& self, SquaresLike rooks) { self.castling_rooks = rooks; },
            "The rooks that may still castle.")
        .def_prop_rw(
            "en_passant", [](const Setup& self) { return self.en_passant; },
            [](Setup& self, OrNone<Square> square) { self.en_passant = square; },
            nb::for_setter("square"_a.none()), "The square that a pawn has just passed over.")
        .def_rw("halfmove_clock", &Setup::halfmove_clock)
        .def_rw("fullmove_number", &Setup::fullmove_number)
        .def_prop_rw(
            "variant", [](const Setup& self) { return self.variant; },
            [](Setup& self, Variant variant) { self.variant = variant; })
        .def(
            "put", [](Setup& self, Square square, PieceLike piece) { self.board.put(square, piece); },
            "square"_a, "piece"_a)
        .def(
            "remove", [](Setup& self, SquaresLike squares) { self.board.remove(squares); }, "squares"_a)
        .def(
            "repair", [](Setup& self) { return to_tuple(repair(self)); },
            "Drops the rights that the board contradicts, and says which.")
        .def("mirrored", &Setup::mirrored, "The same with ranks, colours, rights and the turn exchanged.")
        .def(
            "fen", [](const Setup& self) { return to_fen(self); }, "The FEN, with its fields as they stand.")
        .def("__str__", [](const Setup& self) { return to_fen(self); })
        .def("__repr__", [](const Setup& self) { return repr_of("Setup", to_fen(self), self.variant); })
        .def("_repr_svg_", [](const Setup& self) { return to_svg(Diagram(self)); })
        .def("__reduce__", [](const Setup& self) {
            return recipe_by<Setup>("_unpickle", self.board, self.side_to_move, self.castling_rooks,
                                    self.en_passant, self.halfmove_clock, self.fullmove_number, self.variant);
        });
    // A FEN cannot hold every setup, such as one with a right to castle from d4.
    type.def_static(
        "_unpickle",
        [](const Board& board, Color side, Bitboard rooks, OrNone<Square> en_passant, std::uint32_t clock,
           std::uint32_t number,
           Variant variant) { return Setup{board, side, rooks, en_passant, clock, number, variant}; },
        "board"_a, "side"_a, "rooks"_a, "en_passant"_a.none(), "clock"_a, "number"_a, "variant"_a);
}

PythonMoves moves_between(const Position& position, OrNone<SquaresLike> from, OrNone<SquaresLike> to) {
    const SquaresLike any{all_squares};
    return to_list(position.legal_moves(from.value_or(any), to.value_or(any)), position.variant());
}

template <MoveList (Position::*List)() const noexcept>
PythonMoves listed(const Position& position) {
    return to_list((position.*List)(), position.variant());
}

// A method of Position whose move must be legal.
template <auto Method>
auto of_legal_move(const Position& position, const MoveLike& move) {
    return (position.*Method)(legal_move(position, move));
}

void bind_moves_of(nb::class_<Position>& type) {
    // Keyword arguments would slow every call, so the usual ones have none.
    type.def("legal_moves", listed<&Position::legal_moves>, "Every legal move, in no promised order.")
        .def("legal_moves_between", moves_between, "from_squares"_a = nb::none(), "to_squares"_a = nb::none(),
             "The legal moves from some squares, to some, or both. Castling goes to the rook.")
        .def("legal_captures", listed<&Position::legal_captures>, "In MVV-LVA order, en passant included.")
        .def("legal_quiet_moves", listed<&Position::legal_quiet_moves>,
             "The legal moves that capture nothing.")
        .def("legal_checks", listed<&Position::legal_checks>)
        .def("count_legal_moves", &Position::count_legal_moves)
        .def("has_legal_move", &Position::has_legal_move)
        .def(
            "is_legal",
            [](const Position& self, const MoveLike& move) {
                return read_move(self, move.object).has_value();
            },
            "Whether this is one legal move. Text that is no move is not.")
        .def("after", of_legal_move<&Position::after>,
             "The position after a move. An illegal move raises Error.")
        .def("after_null_move", &Position::after_null_move, "The position after a pass, or None in check.")
        .def(
            "after_move_or_pass",
            [](const Position& self, const MoveLike& move) {
                return self.after_move_or_pass(value_of(read_move_or_pass(self, move.object)));
            },
            "As after(), for the moves of a PGN game, which may pass.")
        .def("is_capture", of_legal_move<&Position::is_capture>)
        .def("captured_by", of_legal_move<&Position::captured_by>)
        .def("gives_check", of_legal_move<&Position::gives_check>);
}

void bind_position(nb::module_& module) {
    auto type = add_class<Position>(module, "Position",
                                    "A playable position. It never changes: after() makes the next. As in "
                                    "the repetition rule, == and hash() ignore the counters.");
    compare_by(type, std::identity());
    bind_moves_of(type);
    type.def(
            "__init__",
            [](Position* self, const PositionArgument& position, Variant variant) {
                new (self) Position(position_in(variant, position.object));
            },
            "position"_a = to_fen(Position::initial()), "variant"_a = "standard",
            "Error says why a position cannot be played. The variant says how a FEN's KQkq is read.")
        .def_static("initial", &Position::initial)
        .def_prop_ro("board", [](const Position& self) { return self.board(); })
        .def_prop_ro("side_to_move", &Position::side_to_move)
        .def_prop_ro("castling_rooks", &Position::castling_rooks,
                     "The rooks of both sides that may still castle.")
        .def_prop_ro("en_passant_square", &Position::en_passant_square,
                     "The square that a pawn has just passed over, whether or not it can be captured there.")
        .def_prop_ro("halfmove_clock", &Position::halfmove_clock)
        .def_prop_ro("fullmove_number", &Position::fullmove_number)
        .def_prop_ro("variant", &Position::variant)
        .def("king", &Position::king, "color"_a)
        .def("castling_rook", &Position::castling_rook, "color"_a, "side"_a)
        .def("legal_en_passant_square", &Position::legal_en_passant_square)
        .def("checkers", &Position::checkers)
        .def("in_check", &Position::in_check)
        .def("is_checkmate", &Position::is_checkmate)
        .def("is_stalemate", &Position::is_stalemate)
        .def("pinned", &Position::pinned, "color"_a, "A side's pieces that are pinned to its king.")
        .def("pinners", &Position::pinners, "color"_a, "The enemy pieces that pin those.")
        .def("discoverers", &Position::discoverers, "color"_a, "A side's pieces that would uncover a check.")
        .def("mirrored", &Position::mirrored, "The same with ranks, colours, rights and the turn exchanged.")
        .def("setup", &Position::setup, "A copy to edit.")
        .def("fen", fen_of, "The FEN. For other styles, see to_fen().")
        .def("__hash__", [](const Position& self) { return static_cast<Py_hash_t>(key(self)); })
        .def("__str__", fen_of)
        .def("__repr__",
             [](const Position& self) { return repr_of("Position", to_fen(self), self.variant()); })
        .def("_repr_svg_", [](const Position& self) { return to_svg(Diagram(self.setup())); })
        .def("__reduce__", [](const Position& self) {
            return recipe(nb::type<Position>(), to_fen(self.setup()), self.variant());
        });
}

std::vector<PerftBranch> divided(const Position& position, int depth, int threads, std::size_t hash_bytes) {
    const PerftOptions options{.threads = to_threads(threads), .hash_bytes = hash_bytes};
    const auto count = [&](const PerftOptions& stoppable) {
        return perft_divide(position, depth, stoppable);
    };
    return value_of(interruptibly_unless(depth <= 4, options, count));
}

void bind_perft(nb::module_& module) {
    module.def(
        "perft",
        [](const PositionLike& position, int depth, int threads, std::size_t hash_bytes) {
            if (depth == 0) return std::uint64_t{1};
            std::uint64_t nodes = 0;
            for (const PerftBranch& branch : divided(position, depth, threads, hash_bytes))
                nodes += branch.nodes;
            return nodes;
        },
        "position"_a, "depth"_a, nb::kw_only(), "threads"_a = 1, "hash_bytes"_a = 0,
        "The number of sequences of so many legal moves.");
    module.def(
        "perft_divide",
        [](const PositionLike& position, int depth, int threads, std::size_t hash_bytes) {
            nb::typed<nb::dict, MoveObject, int> counts;
            for (const auto& [move, nodes] : divided(position, depth, threads, hash_bytes))
                counts[to_python(move, position.variant())] = nodes;
            return counts;
        },
        "position"_a, "depth"_a, nb::kw_only(), "threads"_a = 1, "hash_bytes"_a = 0,
        "perft() by first move.");
}

}  // namespace

void bind_positions(nb::module_& module) {
    bind_setup(module);
    bind_position(module);
    bind_perft(module);

    module.def(
        "unmoves",
        [](const PositionLike& position) {
            std::vector<std::pair<Position, PythonMove>> pairs;
            for (const auto& [before, move] : unmoves(position))
                pairs.emplace_back(before, to_python(move, before.variant()));
            return pairs;
        },
        "position"_a, "Every playable position and move that lead to this one.");
    module.def(
        "key", [](const PositionLike& position) { return key(position); }, "position"_a,
        "A Zobrist key by the repetition rule. It may change between releases.");
    module.def(
        "polyglot_key", [](const PositionLike& position) { return polyglot_key(position); }, "position"_a,
        "The key of opening books, and the one to keep in files.");
    module.def(
        "chess960_start", [](int number) { return value_of(chess960_start(number)); }, "number"_a,
        "The Chess960 start with this number, from 0 to 959.");
    module.def(
        "chess960_number", [](const SetupLike& position) { return chess960_number(position.board); },
        "position"_a, "The number of the Chess960 start with this placement, if any has it.");
}

}  // namespace matecore::python
