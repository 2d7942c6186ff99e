// Endings: exact results of up to five pieces.
#include "bind/bindings.hpp"
#include "convert/long_calls.hpp"

namespace matecore::python {
namespace {

Named<"EndingValue"> to_value(EndingValue value) {
    return make<"EndingValue">(value.verdict, value.length);
}

void require_ending(const Position& position) {
    if (!Endings::covers(position))
        refuse({ErrorCode::invalid_argument, "an ending has at most " + std::to_string(max_ending_pieces) +
                                                 " pieces, and no castling right"});
}

Named<"EndingValue"> value_in(const Endings& endings, const PositionLike& position,
                              std::optional<double> time_limit, int threads) {
    require_ending(position);
    const EndingOptions options{.time_limit = to_time_limit(time_limit), .threads = to_threads(threads)};
    // Tables that are in memory cost no node, and answer far sooner than a thread starts.
    const EndingValue known = without_gil([&] { return endings.value(position, {.node_limit = 0}); });
    if (known.verdict != EndingVerdict::unknown) return to_value(known);
    return to_value(
        interruptibly(options, [&](const auto& stoppable) { return endings.value(position, stoppable); }));
}

Named<"EndingSolution"> solution_in(const Endings& endings, const PositionLike& position,
                                    std::optional<double> time_limit, int threads, bool with_line) {
    require_ending(position);
    const EndingOptions options{
        .time_limit = to_time_limit(time_limit), .threads = to_threads(threads), .with_line = with_line};
    const EndingSolution solution =
        interruptibly(options, [&](const auto& stoppable) { return endings.solve(position, stoppable); });
    const Variant variant = position.variant();
    const auto pair_of = [variant](const EndingMove& move) {
        return std::pair(to_python(move.move, variant), to_value(move.value));
    };
    return make<"EndingSolution">(to_value(solution.value), to_tuple(solution.keys, variant),
                                  tuple_of(solution.moves, pair_of), to_tuple(solution.line, variant),
                                  solution.bytes_needed);
}

}  // namespace

void bind_endings(nb::module_& module) {
    add_class<Endings>(module, "Endings",
                       "The exact result of up to five pieces, without the fifty-move rule. It builds its "
                       "tables in memory when they are first needed, and threads may share it.")
        .def(nb::init<std::size_t>(), "max_bytes"_a = Endings::default_bytes)
        .def_static(
            "covers", [](const PositionLike& position) { return Endings::covers(position); }, "position"_a,
            "Whether a position has at most five pieces, and no castling right. Any other raises Error.")
        .def("value", value_in, "position"_a, nb::kw_only(), "time_limit"_a = nb::none(), "threads"_a = 1,
             "The result for the side to move.")
        .def("solve", solution_in, "position"_a, nb::kw_only(), "time_limit"_a = nb::none(), "threads"_a = 1,
             "with_line"_a = true, "The result, and that of every move.")
        .def_prop_ro("bytes", &Endings::bytes, "The memory of the tables that it holds now.")
        .def("__repr__", [](const Endings& self) {
            return "<Endings with " + std::to_string(self.bytes() >> 20U) + " MiB of tables>";
        });
    module.def("_ending_text",
               [](EndingVerdict verdict, int length) { return to_string(EndingValue{verdict, length}); });
}

}  // namespace matecore::python
