// What the functions that search for mates share: MateOptions as keyword arguments.
#pragma once

#include "bind/bindings.hpp"
#include "convert/long_calls.hpp"

namespace matecore::python {

// Adds a function that takes `Leading`, and then the options. `call` is given those arguments and a
// MateOptions.
template <class... Leading, class Call, class... Extra>
void def_search(nb::module_& module, const char* name, Call call, const Extra&... extra) {
    const auto with_options = [call](Leading... leading, std::optional<int> max_length, KeySearch keys,
                                     std::optional<double> time_limit,
                                     std::optional<std::uint64_t> node_limit, int threads,
                                     std::size_t hash_bytes, bool with_line, bool with_proof, bool with_tree,
                                     bool with_set_play, bool with_count, const Endings* endings) {
        return call(leading..., MateOptions{.max_length = max_length,
                                            .keys = keys,
                                            .time_limit = to_time_limit(time_limit),
                                            .threads = to_threads(threads),
                                            .hash_bytes = hash_bytes,
                                            .node_limit = node_limit,
                                            .with_line = with_line,
                                            .with_proof = with_proof,
                                            .with_tree = with_tree,
                                            .with_set_play = with_set_play,
                                            .with_count = with_count,
                                            // The argument outlasts the call, so this owns nothing.
                                            .endings = {std::shared_ptr<void>(), endings}});
    };
    module.def(name, with_options, extra..., nb::kw_only(), "max_length"_a = nb::none(), "keys"_a = "every",
               "time_limit"_a = nb::none(), "node_limit"_a = nb::none(), "threads"_a = 1,
               "hash_bytes"_a = MateOptions().hash_bytes, "with_line"_a = true, "with_proof"_a = false,
               "with_tree"_a = false, "with_set_play"_a = false, "with_count"_a = true,
               "endings"_a = nb::none());
}

// Runs `search(options)` so that Ctrl-C ends it. `length` is the bound unless the options have one.
template <class Search>
auto run_search(const MateOptions& options, int length, const Search& search) {
    // A problem in two takes microseconds.
    return interruptibly_unless(options.max_length.value_or(length) <= 2, options, search);
}

}  // namespace matecore::python
