// Python objects that are made once and used again.
#pragma once

#include <nanobind/nanobind.h>

#include <algorithm>
#include <cstddef>

namespace matecore::python {

namespace nb = nanobind;

// A string as a template argument.
template <std::size_t Size>
struct Name {
    consteval Name() = default;
    consteval Name(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }

    char text[Size]{};
};

template <std::size_t... Sizes>
consteval auto joined(const char (&... parts)[Sizes]) {
    Name<(Sizes + ...) - sizeof...(Sizes) + 1> name;
    char* end = name.text;
    ((end = std::copy_n(parts, Sizes - 1, end)), ...);
    return name;
}

// A place for one object, with static storage. It is emptied with the module, so that nothing leaks at exit.
class Cached {
public:
    template <class Make>
    NB_INLINE nb::handle get(Make make) {
        if (object_ == nullptr) [[unlikely]]
            fill(make);
        return object_;
    }

    // The module holds this, and its end empties every place.
    static nb::capsule owner();

private:
    template <class Make>
    NB_NOINLINE void fill(Make make) {
        keep(make());
    }
    void keep(nb::object object);

    PyObject* object_ = nullptr;
};

// A class that is written in Python, in the package matecore.
template <Name Class>
nb::handle python_class() {
    static constinit Cached cached;
    return cached.get([] { return nb::object(nb::module_::import_("matecore").attr(Class.text)); });
}

// The C++ value in an object of a bound class, or null for any other. No such class has subclasses.
template <class T>
T* instance_of(nb::handle object) {
    static constinit Cached cached;
    const nb::handle type = cached.get([] { return nb::borrow(nb::type<T>()); });
    return object.type().is(type) && nb::inst_ready(object) ? nb::inst_ptr<T>(object) : nullptr;
}

}  // namespace matecore::python
