#include "convert/text.hpp"

#include "convert/errors.hpp"

namespace matecore::python {

std::string_view text_of(nb::handle string) {
    if (!nb::isinstance<nb::str>(string)) refuse_type(string, "a str");
    Py_ssize_t size = 0;
    const char* const bytes = PyUnicode_AsUTF8AndSize(string.ptr(), &size);
    if (bytes == nullptr) throw nb::python_error();
    return {bytes, static_cast<std::size_t>(size)};
}

nb::str to_str(std::string_view text) {
    PyObject* string = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), nullptr);
    if (string == nullptr) {
        PyErr_Clear();
        string = PyUnicode_Decode(text.data(), static_cast<Py_ssize_t>(text.size()), "cp1252", "replace");
    }
    if (string == nullptr) throw nb::python_error();
    return nb::steal<nb::str>(string);
}

}  // namespace matecore::python
