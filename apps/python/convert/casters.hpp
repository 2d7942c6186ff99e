// Teaches nanobind the conversions of this folder, and the names that they have in signatures and stubs.
#pragma once

#include "convert/cache.hpp"

#include <cstdint>
#include <optional>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

namespace matecore::python {

// Any Python object, which signatures describe by this annotation.
template <Name Annotation>
struct Annotated {
    nb::object object;
};

// An argument that may be None.
template <class T>
struct OrNone : std::optional<T> {};

// NOLINTBEGIN(readability-identifier-naming): nanobind looks for `Name`.

// nanobind's from_python() can only say no, which users see as a list of signatures. So this accepts anything
// there, and converts in the cast, which may raise an exception that says what is wrong.
template <class T, Name Annotation, T (*Convert)(nb::handle)>
struct ArgumentCaster {
    using Value = T;
    template <class>
    using Cast = T;
    static constexpr auto Name = nb::detail::const_name(Annotation.text);

    bool from_python(nb::handle argument, std::uint8_t /*flags*/,
                     nb::detail::cleanup_list* /*cleanup*/) noexcept {
        source = argument;
        return true;
    }
    explicit operator T() const { return Convert(source); }
    static T convert(nb::handle argument) { return Convert(argument); }

    nb::handle source;
};

// Converts a part of an argument.
template <class T>
T convert(nb::handle argument) {
    return nb::detail::make_caster<T>::convert(argument);
}

template <class T>
OrNone<T> convert_unless_none(nb::handle argument) {
    return argument.is_none() ? OrNone<T>() : OrNone<T>{convert<T>(argument)};
}

}  // namespace matecore::python

namespace nanobind::detail {

template <class T>
struct type_caster<matecore::python::OrNone<T>>
    : matecore::python::ArgumentCaster<matecore::python::OrNone<T>, "",
                                       matecore::python::convert_unless_none<T>> {
    // nanobind adds "| None".
    static constexpr auto Name = make_caster<T>::Name;
};

// NOLINTEND(readability-identifier-naming)

template <matecore::python::Name Annotation>
struct type_caster<matecore::python::Annotated<Annotation>> {
    NB_TYPE_CASTER(matecore::python::Annotated<Annotation>, const_name(Annotation.text))

    bool from_python(handle argument, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
        value.object = borrow(argument);
        return true;
    }
    static handle from_cpp(const Value& result, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
        return result.object.inc_ref();
    }
};

}  // namespace nanobind::detail
