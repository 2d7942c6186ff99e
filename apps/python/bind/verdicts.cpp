// Whether a game can reach a position, whether a side can still mate, and whether a result stands.
#include "bind/bindings.hpp"
#include "convert/long_calls.hpp"
#include "pgn/lazy_game.hpp"

namespace matecore::python {
namespace {

// Adds a function that takes `Leading`, and then the limits.
template <class... Leading, class Call, class... Extra>
void def_limited(nb::module_& module, const char* name, Call call, const Extra&... extra) {
    const auto with_limits = [call](Leading... leading, std::optional<double> time_limit,
                                    std::optional<std::uint64_t> node_limit, std::size_t hash_bytes) {
        return call(leading..., WinnableOptions{.time_limit = to_time_limit(time_limit),
                                                .node_limit = node_limit,
                                                .hash_bytes = hash_bytes});
    };
    const WinnableOptions usual;
    module.def(name, with_limits, extra..., nb::kw_only(), "time_limit"_a.none() = usual.time_limit->count(),
               "node_limit"_a = nb::none(), "hash_bytes"_a = usual.hash_bytes);
}

Named<"Audit"> audited(const LazyGame& game, const WinnableOptions& limits) {
    const Scoresheet sheet = read_scoresheet(game.reader());
    const Audit audit =
        interruptibly(limits, [&](const auto& options) { return audit_game(sheet, options); });
    return make<"Audit">(audit.verdict, unless_none(audit.ruling, [](const Ruling& ruling) {
                             return make<"Ruling">(ruling.reason, to_str(to_pgn(ruling.result)), ruling.plies,
                                                   ruling.position);
                         }));
}

}  // namespace

void bind_verdicts(nb::module_& module) {
    module.def(
        "validate",
        [](const SetupLike& position) {
            const Validation validation = validate(position);
            return make<"Validation">(validation.verdict, to_tuple(validation.faults), to_string(validation));
        },
        "position"_a, "Says whether a position can be played, and looks for proofs that no game reaches it.");

    def_limited<const PositionLike&, Color>(
        module, "winnability",
        [](const Position& position, Color side, const WinnableOptions& limits) {
            const Winnability answer = interruptibly(
                limits, [&](const auto& options) { return winnability(position, side, options); });
            return make<"Winnability">(answer.verdict, to_tuple(answer.line, position.variant()),
                                       answer.nodes);
        },
        "position"_a, "side"_a, "Whether a side can mate if both players work towards it.");
    module.def(
        "is_proved_unwinnable",
        [](const PositionLike& position, Color side) { return is_proved_unwinnable(position, side); },
        "position"_a, "side"_a, "The quick form. True is certain; False means that no proof was found.");
    def_limited<const PositionLike&>(
        module, "adjudicate_dead_position",
        [](const Position& position, const WinnableOptions& limits) {
            return interruptibly(
                limits, [&](const auto& options) { return adjudicate_dead_position(position, options); });
        },
        "position"_a, "Whether neither side can mate (Laws of Chess, article 5.2.2).");
    def_limited<const PositionLike&, Color>(
        module, "adjudicate_flag_fall",
        [](const Position& position, Color flagged, const WinnableOptions& limits) {
            return interruptibly(limits, [&](const auto& options) {
                return adjudicate_flag_fall(position, flagged, options);
            });
        },
        "position"_a, "flagged"_a,
        "The result for the side whose time ran out (Laws of Chess, article 6.9).");
    def_limited<const LazyGame&>(module, "audit_game", audited, "game"_a,
                                 "Holds a game's recorded result against the Laws.");
}

}  // namespace matecore::python
