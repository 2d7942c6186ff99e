#include "convert/moves.hpp"

#include <matecore/notation/move_text.hpp>

#include "convert/errors.hpp"
#include "convert/text.hpp"

namespace matecore::python {
namespace {

// By variant and Move::bits(). Only the pages that are touched take memory.
constinit std::array<std::array<Cached, 1U << 16U>, 2> made_moves;

nb::object make_move(Move move, Variant variant) {
    // to_uci() asks a position only for its variant.
    const Position any = variant == Variant::chess960 ? *chess960_start(0) : Position::initial();
    return nb::cast(MoveObject{move, variant, to_str(to_uci(any, move))});
}

NB_INLINE PyObject* new_reference(Move move, Variant variant) {
    Cached& place = made_moves[static_cast<std::size_t>(variant)][move.bits()];
    return place.get([=] { return make_move(move, variant); }).inc_ref().ptr();
}

// Any other move is read from its text.
const MoveObject* legal_object(const Position& position, nb::handle move) {
    const MoveObject* const ours = instance_of<MoveObject>(move);
    return ours != nullptr && position.is_legal(ours->move) ? ours : nullptr;
}

}  // namespace

PythonMove to_python(Move move, Variant variant) {
    return nb::steal<PythonMove>(new_reference(move, variant));
}

PythonMoves to_list(std::span<const Move> moves, Variant variant) {
    auto list = nb::steal<PythonMoves>(PyList_New(std::ssize(moves)));
    if (!list.is_valid()) throw nb::python_error();
    Py_ssize_t place = 0;
    for (const Move move : moves) PyList_SET_ITEM(list.ptr(), place++, new_reference(move, variant));
    return list;
}

nb::str move_text(nb::handle move) {
    if (const MoveObject* const ours = instance_of<MoveObject>(move)) return ours->uci;
    if (nb::isinstance<nb::str>(move)) return nb::borrow<nb::str>(move);
    if (!nb::hasattr(move, "uci")) refuse_type(move, "a Move, its text or python-chess's Move");
    return nb::str(move.attr("uci")());
}

Result<Move> read_move(const Position& position, nb::handle move) {
    if (const MoveObject* const ours = legal_object(position, move)) return ours->move;
    const nb::str text = move_text(move);
    Result<Move> uci = parse_uci(position, text_of(text));
    return uci || uci.error().code() != ErrorCode::malformed ? uci : parse_san(position, text_of(text));
}

Result<Move> read_move_or_pass(const Position& position, nb::handle move) {
    const nb::str text = move_text(move);
    if (text_of(text) != "0000" && text_of(text) != "--") return read_move(position, move);
    if (position.in_check()) return Error(ErrorCode::illegal_move, "a side that is in check cannot pass");
    return Move::null();
}

Move legal_move(const Position& position, const MoveLike& move) {
    if (const MoveObject* const ours = legal_object(position, move.object)) return ours->move;
    return value_of(read_move(position, move.object));
}

MoveList legal_moves(const Position& position, const MovesLike& moves) {
    if (nb::isinstance<nb::str>(moves.object)) refuse_type(moves.object, "a list of moves");
    MoveList list;
    for (const nb::handle item : moves.object) {
        const Move move = value_of(read_move(position, item));
        if (!list.contains(move)) list.push_back(move);
    }
    return list;
}

LineRead read_line(Position position, const LineLike& line) {
    if (nb::isinstance<nb::str>(line.object)) {
        const std::string_view text = text_of(line.object);
        const Result<std::vector<Move>> whole = parse_line(position, text);
        if (whole) return {*whole};
        const std::string_view rest = text.substr(whole.error().offset());
        return {parse_line(position, text.substr(0, whole.error().offset())).value_or({}), whole.error(),
                std::string(rest.substr(0, rest.find(' ')))};
    }
    LineRead read;
    for (const nb::handle item : line.object) {
        const Result<Move> move = read_move(position, item);
        if (!move) return {std::move(read.moves), move.error(), std::string(text_of(move_text(item)))};
        read.moves.push_back(*move);
        position = position.after(*move);
    }
    return read;
}

std::vector<Move> legal_line(const Position& start, const LineLike& line) {
    LineRead read = read_line(start, line);
    if (read.error) refuse(*read.error);
    return std::move(read.moves);
}

}  // namespace matecore::python
