#include "convert/cache.hpp"

#include <utility>
#include <vector>

namespace matecore::python {
namespace {

std::vector<PyObject**> filled_places;

}  // namespace

void Cached::keep(nb::object object) {
    // Making the object may have let another thread in.
    if (object_ != nullptr) return;
    filled_places.push_back(&object_);
    object_ = object.release().ptr();
}

nb::capsule Cached::owner() {
    return {&filled_places, [](void* /*places*/) noexcept {
                for (PyObject** const place : std::exchange(filled_places, {})) Py_CLEAR(*place);
            }};
}

}  // namespace matecore::python
