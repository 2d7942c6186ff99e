#include "convert/errors.hpp"

#include "convert/enums.hpp"
#include "convert/text.hpp"

namespace matecore::python {

void refuse(const Error& error) {
    const nb::handle type = python_class<"Error">();
    PyErr_SetObject(type.ptr(), type(to_str(error.message()), error.code(), error.offset()).ptr());
    throw nb::python_error();
}

void refuse_value(nb::handle argument, const std::string& wanted) {
    const nb::str found = nb::str("found {!r:.60}, expected ").format(argument);
    refuse({ErrorCode::invalid_argument, std::string(text_of(found)) + wanted});
}

void refuse_type(nb::handle argument, const std::string& wanted) {
    throw nb::type_error(("expected " + wanted + ", not " + Py_TYPE(argument.ptr())->tp_name).c_str());
}

}  // namespace matecore::python
