// Diagram: the board as text or SVG.
#include "bind/bindings.hpp"

namespace matecore::python {
namespace {

using Arrows = Annotated<
    "collections.abc.Iterable[matecore.MoveLike | tuple[matecore.SquareLike, matecore.SquareLike]]">;

// Any two squares will do, as for the move that was just played. Only SAN needs the position.
Arrow to_arrow(const Setup& setup, nb::handle arrow) {
    if (nb::isinstance<nb::tuple>(arrow) && nb::len(arrow) == 2)
        return {to_square(arrow[0]), to_square(arrow[1])};
    if (const auto* const move = instance_of<MoveObject>(arrow)) return arrow_of(move->move);
    const std::string text(text_of(move_text(arrow)));
    if (text.size() >= 4) {
        const std::optional<Square> from = parse_square(text.substr(0, 2));
        const std::optional<Square> to = parse_square(text.substr(2, 2));
        if (from && to) return {*from, *to};
    }
    return arrow_of(value_of(read_move(to_position(nb::cast(setup)), arrow)));
}

void make_diagram(Diagram* self, const SetupLike& position, Color viewpoint, SquaresLike marked,
                  const Arrows& arrows, Text title, OrNone<Text> caption) {
    Diagram diagram(position, viewpoint);
    diagram.marked = marked;
    if (nb::isinstance<nb::str>(arrows.object)) refuse_type(arrows.object, "a list of arrows");
    for (const nb::handle arrow : arrows.object) diagram.arrows.push_back(to_arrow(position, arrow));
    diagram.title = title;
    if (caption) diagram.caption = *caption;
    new (self) Diagram(std::move(diagram));
}

}  // namespace

void bind_diagrams(nb::module_& module) {
    add_class<Diagram>(
        module, "Diagram",
        "A picture of any position, playable or not. A notebook draws it, and print() gives it as text.")
        .def("__init__", make_diagram, "position"_a, "viewpoint"_a = "white", "marked"_a = nb::tuple(),
             "arrows"_a = nb::tuple(), "title"_a = "", "caption"_a = nb::none(),
             "An arrow is a move or a pair of squares. The caption is by default the side to move and any "
             "check, mate or draw.")
        .def(
            "to_text", [](const Diagram& self, TerminalStyle style) { return to_text(self, style); },
            "style"_a = "ascii")
        .def(
            "to_svg", [](const Diagram& self) { return to_svg(self); },
            "A document that refers to nothing outside itself.")
        .def("_repr_svg_", [](const Diagram& self) { return to_svg(self); })
        .def("__str__", [](const Diagram& self) { return to_text(self); })
        .def("__repr__", [](const Diagram& self) { return "<Diagram " + to_fen(self.setup) + ">"; })
        .def("__reduce__", [](const Diagram& self) {
            const nb::tuple arrows =
                tuple_of(self.arrows, [](Arrow arrow) { return std::pair(arrow.from, arrow.to); });
            return recipe(nb::type<Diagram>(), self.setup, self.viewpoint, self.marked, arrows, self.title,
                          self.caption);
        });
}

}  // namespace matecore::python
