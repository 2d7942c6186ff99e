#include "convert/enums.hpp"

#include "convert/errors.hpp"
#include "convert/text.hpp"

namespace matecore::python {
namespace {

// bool is an int too, but where a number is wanted it is a mistake.
std::optional<Py_ssize_t> whole_number(nb::handle argument) {
    if (PyIndex_Check(argument.ptr()) == 0 || nb::isinstance<nb::bool_>(argument)) return std::nullopt;
    const Py_ssize_t number = PyNumber_AsSsize_t(argument.ptr(), nullptr);
    if (number == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
    return number;
}

}  // namespace

std::size_t find_member(nb::handle members, nb::handle argument, const char* class_name) {
    if (!nb::isinstance<nb::str>(argument))
        refuse_type(argument, std::string("a ") + class_name + " or its name");
    const auto all = nb::borrow<nb::tuple>(members);
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (PyUnicode_Compare(all[place].ptr(), argument.ptr()) == 0) return place;
    }
    refuse_value(argument, "one of " + std::string(text_of(nb::str(", ").attr("join")(all))));
}

Square to_square(nb::handle argument) {
    if (nb::isinstance<nb::str>(argument)) {
        if (const std::optional<Square> square = parse_square(text_of(argument))) return *square;
        refuse_value(argument, "a square from a1 to h8");
    }
    const std::optional<Py_ssize_t> number = whole_number(argument);
    if (!number) refuse_type(argument, "a Square, its name or its number");
    if (*number < 0 || *number > 63) refuse_value(argument, "a square from 0 to 63");
    return static_cast<Square>(*number);
}

Color to_color(nb::handle argument) {
    if (nb::isinstance<nb::bool_>(argument)) return argument.is(Py_True) ? Color::white : Color::black;
    return to_member<Color, "Color">(argument);
}

PieceType to_piece_type(nb::handle argument) {
    const std::optional<Py_ssize_t> number = whole_number(argument);
    if (!number) return to_member<PieceType, "PieceType">(argument);
    if (*number < 1 || *number > 6)
        refuse_value(argument, "a kind of piece, from 1 for a pawn to 6 for a king");
    return static_cast<PieceType>(*number - 1);
}

}  // namespace matecore::python
