// Moves and positions as text and as bytes.
#include "bind/bindings.hpp"

namespace matecore::python {
namespace {

Move move_or_pass(const Position& position, const MoveLike& move) {
    return value_of(read_move_or_pass(position, move.object));
}

void bind_move_text(nb::module_& module) {
    module.def(
        "to_san",
        [](const PositionLike& position, const MoveLike& move) {
            return to_san(position, move_or_pass(position, move));
        },
        "position"_a, "move"_a);
    module.def(
        "to_uci",
        [](const PositionLike& position, const MoveLike& move) {
            return to_uci(position, move_or_pass(position, move));
        },
        "position"_a, "move"_a);
    module.def(
        "to_text",
        [](const PositionLike& position, const MoveLike& move, Notation notation) {
            return to_text(position, legal_move(position, move), notation);
        },
        "position"_a, "move"_a, "notation"_a);
    module.def(
        "line_text",
        [](const PositionLike& start, const LineLike& line, Notation notation) {
            return line_text(start, legal_line(start, line), notation);
        },
        "start"_a, "line"_a, "notation"_a = "san",
        "Moves that follow one another, with a space between them.");
    module.def(
        "parse_san",
        [](const PositionLike& position, Text text, bool strict) {
            return to_python(value_of(parse_san(position, text, strict ? SanMode::strict : SanMode::lenient)),
                             position.variant());
        },
        "position"_a, "text"_a, nb::kw_only(), "strict"_a = false,
        "Reads a legal move as people write it. Strict SAN must have x, + and # right.");
    module.def(
        "parse_uci",
        [](const PositionLike& position, Text text) {
            return to_python(value_of(parse_uci(position, text)), position.variant());
        },
        "position"_a, "text"_a, "Reads a legal move. Castling may be e1g1 or e1h1.");
    module.def(
        "parse_line",
        [](const PositionLike& start, Text text) {
            return to_list(value_of(parse_line(start, text)), start.variant());
        },
        "start"_a, "text"_a,
        "Reads legal moves that follow one another, in SAN or UCI, with or without numbers.");
}

using Operations = Annotated<"collections.abc.Mapping[str, str | collections.abc.Sequence[str]]">;

std::string write_epd(const Annotated<"matecore.PositionLike">& position, const Operations& operations) {
    const Setup setup = to_setup(position.object);
    std::vector<EpdOperation> list;
    if (!nb::hasattr(operations.object, "items")) refuse_type(operations.object, "a dict of operations");
    for (const nb::handle item : operations.object.attr("items")()) {
        EpdOperation operation{std::string(text_of(item[0]))};
        // The library writes an opcode as it is, so it must be one that reads back.
        const Result<Epd> trial = parse_epd("8/8/8/8/8/8/8/8 w - - " + operation.opcode + ";");
        if (!trial || trial->find(operation.opcode) == nullptr)
            refuse_value(item[0], "an opcode, such as bm or id");
        const nb::object operands = item[1];
        for (const nb::handle operand :
             nb::isinstance<nb::str>(operands) ? nb::make_tuple(operands) : nb::tuple(operands))
            operation.operands.emplace_back(text_of(operand));
        list.push_back(std::move(operation));
    }
    const Result<Position, Faults> playable = Position::from(setup);
    return playable ? to_epd(*playable, std::move(list)) : to_epd(Epd{setup, std::move(list)});
}

void bind_position_text(nb::module_& module) {
    module.def(
        "to_fen",
        [](const PositionLike& position, bool counters, CastlingStyle castling) {
            return to_fen(position, {castling, counters ? FenCounters::written : FenCounters::omitted});
        },
        "position"_a, nb::kw_only(), "counters"_a = true, "castling"_a = "by_variant",
        "A position's FEN. Without counters, positions that are equal have the same text.");
    module.def(
        "parse_fen_leniently",
        [](Text text, Variant variant) {
            const LenientFen read = value_of(parse_fen_leniently(text, variant));
            return make<"LenientFen">(read.position, to_tuple(read.dropped), to_str(read.before),
                                      to_str(read.after));
        },
        "text"_a, "variant"_a = "standard",
        "Reads a FEN as people paste it: after a label, in quotes or a link, or with stale rights.");
    module.def(
        "parse_epd",
        [](Text text, Variant variant) {
            const Epd record = value_of(parse_epd(text, variant));
            const auto pair_of = [](const EpdOperation& operation) {
                return std::pair(operation.opcode, to_tuple(operation.operands));
            };
            return make<"Epd">(record.setup, tuple_of(record.operations, pair_of), to_tuple(record.remarks));
        },
        "text"_a, "variant"_a = "standard", "Reads an EPD line or a plain FEN, playable or not.");
    module.def("to_epd", write_epd, "position"_a, "operations"_a,
               "An EPD line. Each opcode has one operand, or a list of them.");
    module.def(
        "parse_grid", [](Text text) { return value_of(parse_grid(text)); }, "text"_a,
        "Reads a board of eight rows, with dots for empty squares.");
    module.def("to_grid", [](const SetupLike& position) { return to_grid(position.board); }, "position"_a);
}

void bind_packing(nb::module_& module) {
    module.def(
        "pack",
        [](const PositionLike& position) {
            const PackedPosition packed = value_of(pack(position));
            return nb::bytes(packed.data(), packed.size());
        },
        "position"_a, "The position in 24 bytes, without its counters or variant.");
    module.def(
        "unpack",
        [](const nb::bytes& data, Variant variant) {
            PackedPosition packed;
            if (data.size() != packed.size()) refuse_value(data, "24 bytes");
            std::memcpy(packed.data(), data.data(), packed.size());
            return value_of(unpack(packed, variant));
        },
        "data"_a, "variant"_a = "standard");
}

}  // namespace

void bind_notation(nb::module_& module) {
    bind_move_text(module);
    bind_position_text(module);
    bind_packing(module);
    module.def(
        "parse_stipulation", [](Text text) { return to_python(value_of(parse_stipulation(text))); }, "text"_a,
        "Reads #2, h#2.5, s#3, #-3, 'helpmate in 2' and the like.");
    module.def("_stipulation_text", [](const Stipulation& stipulation) { return to_string(stipulation); });
}

}  // namespace matecore::python
