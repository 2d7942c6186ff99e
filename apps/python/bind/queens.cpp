// N queens. A queen is a row and a column, counted from 1.
#include "bind/bindings.hpp"
#include "convert/long_calls.hpp"

namespace matecore::python {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

std::vector<Queen> to_queens(const Pairs& pairs) {
    if (pairs.size() > max_queens)
        refuse({ErrorCode::limit_exceeded, "more than " + std::to_string(max_queens) + " queens"});
    std::vector<Queen> queens;
    queens.reserve(pairs.size());
    for (const auto& [row, column] : pairs) queens.push_back({row, column});
    return queens;
}

std::pair<int, int> pair_of(Queen queen) {
    return {queen.row, queen.column};
}

void bind_placements(nb::module_& module) {
    module.def(
        "first_fault",
        [](const Pairs& pairs, QueensRule rule) {
            const std::vector<Queen> queens = to_queens(pairs);
            return unless_none(
                without_gil([&] { return first_fault(queens, rule); }), [&](const PlacementFault& fault) {
                    return make<"PlacementFault">(fault.kind, fault.queen, fault.earlier,
                                                  describe(fault, queens, static_cast<int>(queens.size())));
                });
        },
        "queens"_a, "rule"_a,
        "Judges N queens, as (row, column) from 1, on an N by N board. None means that they keep the rule.");
    module.def(
        "verdict_text",
        [](const Pairs& pairs, QueensRule rule) {
            const std::vector<Queen> queens = to_queens(pairs);
            return without_gil([&] { return verdict_text(queens, rule, first_fault(queens, rule)); });
        },
        "queens"_a, "rule"_a, "The same, as the lines that queens-place prints.");
    module.def(
        "is_queens_solution_fen",
        [](Text line, int size) { return value_of(is_queens_solution_fen(line, size)); }, "line"_a,
        "size"_a = 8,
        "Whether a FEN has exactly so many queens, no two attacking each other: the verdict of "
        "queens-check.");
    module.def(
        "is_eight_queens_solution", [](SquaresLike queens) { return is_eight_queens_solution(queens); },
        "queens"_a, "The same for squares of the chessboard.");
}

}  // namespace

void bind_queens(nb::module_& module) {
    bind_placements(module);
    module.def(
        "count_queens",
        [](int size, bool unique, int threads, std::optional<double> time_limit) {
            const QueensCountOptions options{.which = unique ? QueensSolutions::unique : QueensSolutions::all,
                                             .threads = to_threads(threads),
                                             .time_limit = to_time_limit(time_limit)};
            return value_of(
                interruptibly(options, [&](const auto& stoppable) { return count_queens(size, stoppable); }));
        },
        "size"_a, nb::kw_only(), "unique"_a = false, "threads"_a = 1, "time_limit"_a = nb::none(),
        "The number of solutions of the classic puzzle, or of those that differ under rotation and "
        "reflection.");
    module.def(
        "complete_queens",
        [](int size, const Pairs& pairs, std::optional<double> time_limit) {
            const std::vector<Queen> given = to_queens(pairs);
            const CompletionOptions options{.time_limit = to_time_limit(time_limit)};
            const Completion completion = value_of(interruptibly(
                options, [&](const auto& stoppable) { return complete_queens(size, given, stoppable); }));
            return make<"Completion">(completion.status, tuple_of(completion.queens, pair_of));
        },
        "size"_a, "given"_a = nb::tuple(), nb::kw_only(), "time_limit"_a = nb::none(),
        "A solution of the classic puzzle that holds the given queens.");
}

}  // namespace matecore::python
