#include "convert/results.hpp"

#include "convert/enums.hpp"
#include "convert/moves.hpp"
#include "convert/text.hpp"

namespace matecore::python {
namespace {

// A solution's tree. Python has None where the library has Move::null().
class TreeMaker {
public:
    explicit TreeMaker(Variant variant) : variant_(variant) {}

    std::optional<PythonMove> operator()(Move move) const {
        return move.is_null() ? std::nullopt : std::optional(to_python(move, variant_));
    }
    nb::tuple operator()(const std::vector<Move>& line) const { return to_tuple(line, variant_); }
    std::optional<Named<"Attack">> operator()(const Attack& attack) const {
        if (attack.move.is_null()) return std::nullopt;
        return make<"Attack">((*this)(attack.move), attack.kind, tuple_of(attack.variations, *this));
    }
    Named<"Variation"> operator()(const Variation& variation) const {
        return make<"Variation">((*this)(variation.defence), variation.length, (*this)(variation.answer),
                                 (*this)(variation.duals));
    }
    Named<"Try"> operator()(const Try& attempt) const {
        return make<"Try">((*this)(attempt.move), attempt.kind, (*this)(attempt.threats),
                           (*this)(attempt.refutation));
    }
    Named<"Play"> operator()(const Play& play) const {
        return make<"Play">(tuple_of(play.keys, *this), tuple_of(play.tries, *this),
                            tuple_of(play.defences, *this), tuple_of(play.lines, *this), play.complete);
    }
    std::pair<Position, PythonMove> operator()(const ProofStep& step) const {
        return {step.position, to_python(step.move, variant_)};
    }

private:
    Variant variant_;
};

}  // namespace

nb::object named_tuple(nb::handle type, const nb::tuple& fields) {
    // As the class's own _make() does, but with no call into Python.
    PyObject* const made = PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(type.ptr()),
                                               nb::make_tuple(fields).ptr(), nullptr);
    if (made == nullptr) throw nb::python_error();
    return nb::steal(made);
}

nb::tuple to_tuple(std::span<const Move> moves, Variant variant) {
    return nb::tuple(to_list(moves, variant));
}

nb::tuple to_tuple(const std::vector<std::string>& texts) {
    return tuple_of(texts, to_str);
}

nb::typed<nb::tuple, Named<"Fault">, nb::ellipsis> to_tuple(const Faults& faults) {
    return tuple_of(
        faults, [](const Fault& fault) { return make<"Fault">(fault.code, fault.squares, fault.message); });
}

std::optional<Named<"Outcome">> to_python(std::optional<Outcome> outcome) {
    if (!outcome) return std::nullopt;
    return make<"Outcome">(outcome->termination(), outcome->winner(), to_str(outcome->result()));
}

Named<"Message"> to_python(const Message& message) {
    return make<"Message">(message.severity, to_str(message.message), message.line, message.column,
                           message.code);
}

Named<"Stipulation"> to_python(const Stipulation& stipulation) {
    return make<"Stipulation">(stipulation.genre, stipulation.length, stipulation.start,
                               stipulation.solutions, stipulation.defender_starts, stipulation.set_play);
}

Named<"Origin"> OriginMaker::operator()(const Position& position, const Origin& origin) {
    const auto pair_of = [](const PgnTag& tag) { return std::pair(to_str(tag.name), to_str(tag.value)); };
    if (origin.tags.all().data() != last_tags_.all().data()) {
        last_pairs_ = tuple_of(origin.tags.all(), pair_of);
        last_tags_ = origin.tags;
    }
    return make<"Origin">(
        to_str(origin.source), to_str(origin.link), last_pairs_,
        unless_none(origin.played, [&](Move move) { return to_python(move, position.variant()); }),
        origin.previous, origin.rating, to_str(origin.twin));
}

Named<"MateSolution"> to_python(const Position& position, const MateSolution& solution) {
    const TreeMaker tree(position.variant());
    const std::optional length = solution.length;
    const bool mates = solution.verdict == MateVerdict::mate;
    return make<"MateSolution">(
        position, to_python(solution.stipulation), solution.verdict, mates ? length : std::nullopt,
        mates ? std::nullopt : length, solution.shortest, to_tuple(solution.keys, position.variant()),
        solution.every_key, tree(solution.best_move), solution.solutions, solution.every_solution,
        solution.nodes, tree(solution.line), tuple_of(solution.proof, tree), unless_none(solution.play, tree),
        unless_none(solution.set_play, tree), answer_text(position, solution),
        solution_text(position, solution));
}

}  // namespace matecore::python
