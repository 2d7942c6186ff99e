// The library's enumerations, as the classes in matecore/_enums.py.
#pragma once

#include <matecore/matecore.hpp>

#include "convert/casters.hpp"

namespace matecore::python {

// The members of such a class, in order.
template <Name Class>
nb::handle members_of() {
    static constinit Cached cached;
    return cached.get([] { return nb::tuple(python_class<Class>()); });
}

// The place of a member that is given as itself or by its name. Anything else raises an exception.
std::size_t find_member(nb::handle members, nb::handle argument, const char* class_name);

template <class Enum, Name Class>
Enum to_member(nb::handle argument) {
    return static_cast<Enum>(find_member(members_of<Class>(), argument, Class.text));
}

// These take python-chess's constants too.
Square to_square(nb::handle argument);
Color to_color(nb::handle argument);
PieceType to_piece_type(nb::handle argument);

// The annotation has nanobind's form @argument@result@.
template <class Enum, Name Class, Name Others = "str", Enum (*Convert)(nb::handle) = to_member<Enum, Class>>
struct Enumeration
    : ArgumentCaster<Enum,
                     joined("@matecore.", Class.text, " | ", Others.text, "@matecore.", Class.text, "@"),
                     Convert> {
    static nb::object member(Enum value) {
        return nb::borrow<nb::tuple>(members_of<Class>())[static_cast<std::size_t>(value)];
    }

    static nb::handle from_cpp(Enum value, nb::rv_policy /*policy*/,
                               nb::detail::cleanup_list* /*cleanup*/) noexcept {
        try {
            return member(value).release();
        } catch (...) {
            return {};
        }
    }
};

}  // namespace matecore::python

// clang-format off
#define MATECORE_ENUM(Type, ...) \
    template <> struct nanobind::detail::type_caster<matecore::Type> : matecore::python::Enumeration<matecore::Type, __VA_ARGS__> {}
// clang-format on
MATECORE_ENUM(Square, "Square", "matecore.SquareLike", matecore::python::to_square);
MATECORE_ENUM(Color, "Color", "str | bool", matecore::python::to_color);
MATECORE_ENUM(PieceType, "PieceType", "str | int", matecore::python::to_piece_type);
MATECORE_ENUM(MoveKind, "MoveKind");
MATECORE_ENUM(Variant, "Variant");
MATECORE_ENUM(CastlingSide, "CastlingSide");
MATECORE_ENUM(CastlingStyle, "CastlingStyle");
MATECORE_ENUM(Notation, "Notation");
MATECORE_ENUM(TerminalStyle, "TerminalStyle");
MATECORE_ENUM(ErrorCode, "ErrorCode");
MATECORE_ENUM(Severity, "Severity");
MATECORE_ENUM(InputFormat, "InputFormat");
MATECORE_ENUM(GamePositions, "GamePositions");
MATECORE_ENUM(FirstMove, "FirstMove");
MATECORE_ENUM(Termination, "Termination");
MATECORE_ENUM(Validity, "Validity");
MATECORE_ENUM(FaultCode, "FaultCode");
MATECORE_ENUM(Genre, "Genre");
MATECORE_ENUM(HelpStart, "HelpStart");
MATECORE_ENUM(SetPlay, "SetPlay");
MATECORE_ENUM(KeySearch, "KeySearch");
MATECORE_ENUM(MateVerdict, "MateVerdict");
MATECORE_ENUM(AttackKind, "AttackKind");
MATECORE_ENUM(ClaimVerdict, "ClaimVerdict");
MATECORE_ENUM(DefenceKind, "DefenceKind");
MATECORE_ENUM(Obstacle, "Obstacle");
MATECORE_ENUM(MatePattern, "MatePattern");
MATECORE_ENUM(EndingVerdict, "EndingVerdict");
MATECORE_ENUM(WinnableVerdict, "WinnableVerdict");
MATECORE_ENUM(DeadPositionVerdict, "DeadPositionVerdict");
MATECORE_ENUM(FlagFallVerdict, "FlagFallVerdict");
MATECORE_ENUM(AuditVerdict, "AuditVerdict");
MATECORE_ENUM(RulingReason, "RulingReason");
MATECORE_ENUM(QueensRule, "QueensRule");
MATECORE_ENUM(PlacementFault::Kind, "PlacementFaultKind");
MATECORE_ENUM(Completion::Status, "CompletionStatus");
#undef MATECORE_ENUM
