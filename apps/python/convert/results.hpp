// The library's answers, as the named tuples in matecore/_results.py. A position is the one that was asked
// about.
#pragma once

#include <matecore/matecore.hpp>

#include "convert/casters.hpp"

namespace matecore::python {

// One of those classes.
template <Name Class>
using Named = Annotated<joined("matecore.", Class.text)>;

// Makes an object of a named tuple's class from all its fields.
nb::object named_tuple(nb::handle type, const nb::tuple& fields);

template <Name Class, class... Fields>
Named<Class> make(Fields&&... fields) {
    return {named_tuple(python_class<Class>(),
                        nb::make_tuple<nb::rv_policy::copy>(std::forward<Fields>(fields)...))};
}

template <class Range, class Convert>
nb::tuple tuple_of(const Range& range, const Convert& convert_item) {
    nb::list items;
    for (const auto& item : range) items.append(nb::cast(convert_item(item), nb::rv_policy::copy));
    return nb::tuple(items);
}

template <class T, class Convert>
auto unless_none(const std::optional<T>& value, const Convert& convert_value) {
    return value ? std::optional(convert_value(*value)) : std::nullopt;
}

nb::tuple to_tuple(std::span<const Move> moves, Variant variant);
nb::tuple to_tuple(const std::vector<std::string>& texts);
nb::typed<nb::tuple, Named<"Fault">, nb::ellipsis> to_tuple(const Faults& faults);

std::optional<Named<"Outcome">> to_python(std::optional<Outcome> outcome);
Named<"Message"> to_python(const Message& message);
Named<"Stipulation"> to_python(const Stipulation& stipulation);

Named<"MateSolution"> to_python(const Position& position, const MateSolution& solution);

// The positions of one game share its tags, which may be megabytes.
class OriginMaker {
public:
    Named<"Origin"> operator()(const Position& position, const Origin& origin);

private:
    GameTags last_tags_;
    nb::tuple last_pairs_;
};

}  // namespace matecore::python
