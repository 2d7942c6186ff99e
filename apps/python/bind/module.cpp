// The extension matecore._core.
#include "bind/bindings.hpp"

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's macro
    using namespace matecore::python;

    // nanobind would also report what a user's daemon thread still holds, so it does so only under `python -X
    // dev`.
    nb::set_leak_warnings(nb::cast<bool>(nb::module_::import_("sys").attr("flags").attr("dev_mode")));
    module.attr("_cache") = Cached::owner();

    module.def("version", [] { return to_str(matecore::version()); }, "The version of the library.");
    module.def(
        "kernel_name", [] { return to_str(matecore::kernel_name()); },
        "The instructions chosen for this CPU: portable, avx2, avx2-pext or avx512.");

    bind_board(module);
    bind_positions(module);
    bind_game(module);
    bind_notation(module);
    bind_pgn(module);
    bind_arrays(module);
    bind_records(module);
    bind_endings(module);
    bind_mates(module);
    bind_verdicts(module);
    bind_scan(module);
    bind_puzzles(module);
    bind_diagrams(module);
    bind_queens(module);
    // The stub generator loads the extension outside its package, and reads the types from nanobind's
    // functions.
    if (text_of(module.attr("__name__")) != "_core") make_builtins(module);
}
