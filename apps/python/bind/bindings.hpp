// The parts of the module, and what their classes share.
#pragma once

#include "convert/arguments.hpp"
#include "convert/enums.hpp"
#include "convert/errors.hpp"
#include "convert/moves.hpp"
#include "convert/results.hpp"
#include "convert/text.hpp"

#include <string>

namespace matecore::python {

using namespace nb::literals;

void bind_board(nb::module_& module);
void bind_positions(nb::module_& module);
void bind_game(nb::module_& module);
void bind_notation(nb::module_& module);
void bind_pgn(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_records(nb::module_& module);
void bind_mates(nb::module_& module);
void bind_endings(nb::module_& module);
void bind_verdicts(nb::module_& module);
void bind_scan(nb::module_& module);
void bind_puzzles(nb::module_& module);
void bind_diagrams(nb::module_& module);
void bind_queens(nb::module_& module);
// After all of those.
void make_builtins(nb::module_& module);

// A class that cannot be subclassed. The signature is for the stubs, which must name its metaclass.
template <class T, class... Extra>
nb::class_<T> add_class(nb::module_& module, const char* name, const char* doc, const Extra&... extra) {
    const std::string signature = std::string("@final\nclass ") + name + "(metaclass=_NanobindType)";
    return {module, name, doc, nb::is_final(), nb::sig(signature.c_str()), extra...};
}

// Adds == and != by what `key` gives.
template <class T, class Key>
void compare_by(nb::class_<T>& type, Key key) {
    type.def(
        "__eq__", [key](const T& one, const T& other) { return key(one) == key(other); }, nb::is_operator(),
        nb::sig("def __eq__(self, other: object, /) -> bool"));
}

// What __reduce__ gives, for pickle and copy: a callable that makes the object again, and its arguments.
using Recipe = Annotated<"tuple[typing.Any, ...]">;

template <class... Arguments>
Recipe recipe(nb::handle make_again, Arguments&&... arguments) {
    return {nb::make_tuple(make_again,
                           nb::make_tuple<nb::rv_policy::copy>(std::forward<Arguments>(arguments)...))};
}

// The same by a static method of T. nanobind's functions cannot be pickled, but a call of one by name can.
template <class T, class... Arguments>
Recipe recipe_by(const char* method, Arguments&&... arguments) {
    const nb::tuple call = nb::make_tuple<nb::rv_policy::copy>(method, std::forward<Arguments>(arguments)...);
    return recipe(nb::module_::import_("operator").attr("methodcaller")(*call), nb::type<T>());
}

}  // namespace matecore::python
