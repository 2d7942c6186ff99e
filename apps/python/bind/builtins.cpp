// Turns nanobind's functions into Python's own built-in ones. Unlike nanobind's, those can be pickled, as
// multiprocessing needs, and show their parameters to inspect, help() and stubtest.
#include "bind/bindings.hpp"

#include <deque>

namespace matecore::python {
namespace {

// From "f(a: list[int], b: int = 1) -> int" to "f(a, b = 1)".
std::string without_annotations(std::string_view signature) {
    std::string plain;
    int depth = 0;
    bool in_annotation = false;
    for (const char letter : signature.substr(0, signature.find(") -> "))) {
        depth += static_cast<int>(letter == '[') - static_cast<int>(letter == ']');
        in_annotation = letter == ':' || (in_annotation && (depth > 0 || (letter != ',' && letter != '=')));
        if (!in_annotation) plain += letter;
    }
    return plain + ')';
}

PyObject*& function_in(PyObject* holder) {
    return *static_cast<PyObject**>(PyModule_GetState(holder));
}

PyObject* call_function(PyObject* holder, PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) {
    return PyObject_Vectorcall(function_in(holder), arguments, static_cast<std::size_t>(count), keywords);
}

nb::object to_builtin(nb::handle function, nb::handle module_name) {
    struct Definition {
        std::string name, doc;
        PyMethodDef method{};
    };
    static std::deque<Definition> definitions;
    // A built-in function is pickled by its name only if its `self` is a module.
    static PyModuleDef holders{PyModuleDef_HEAD_INIT,
                               "matecore",
                               nullptr,
                               sizeof(PyObject*),
                               nullptr,
                               nullptr,
                               nullptr,
                               nullptr,
                               nullptr};

    const nb::object holder = nb::steal(PyModule_Create(&holders));
    if (!holder.is_valid()) throw nb::python_error();
    holder.attr("function") = function;
    function_in(holder.ptr()) = function.ptr();

    const std::string doc(text_of(function.attr("__doc__")));
    Definition& made = definitions.emplace_back(Definition{std::string(text_of(function.attr("__name__"))),
                                                           without_annotations(doc) + "\n--\n\n" + doc});
    made.method = {made.name.c_str(),
                   reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call_function)),
                   METH_FASTCALL | METH_KEYWORDS, made.doc.c_str()};
    PyObject* const builtin = PyCFunction_NewEx(&made.method, holder.ptr(), module_name.ptr());
    if (builtin == nullptr) throw nb::python_error();
    return nb::steal(builtin);
}

}  // namespace

void make_builtins(nb::module_& module) {
    const nb::object name = module.attr("__name__");
    const nb::handle function_type = module.attr("version").type();
    const auto members_of = [](nb::handle scope) { return nb::list(scope.attr("__dict__").attr("items")()); };
    for (const nb::handle entry : members_of(module)) {
        const nb::object value = entry[1];
        if (value.type().is(function_type)) nb::setattr(module, entry[0], to_builtin(value, name));
        if (!value.is_type()) continue;
        nb::delattr(value, "__nb_signature__");
        for (const nb::handle member : members_of(value)) {
            if (member[1].type().is(function_type))
                nb::setattr(value, member[0], nb::builtins()["staticmethod"](to_builtin(member[1], name)));
        }
    }
}

}  // namespace matecore::python
