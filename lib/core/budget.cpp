#include <matecore/core/budget.hpp>

#include <algorithm>

namespace matecore {
namespace {

template <class Amount>
std::optional<Amount> tighter(std::optional<Amount> limit, std::optional<Amount> other) noexcept {
    return limit && other ? std::min(limit, other) : limit ? limit : other;
}

}  // namespace

void Budget::spend(std::uint64_t nodes) noexcept {
    nodes_.fetch_add(nodes, std::memory_order_relaxed);
    if (limits_.budget != nullptr) limits_.budget->spend(nodes);
}

std::optional<std::uint64_t> Budget::nodes_left() const noexcept {
    std::optional<std::uint64_t> left = limits_.node_limit;
    if (left) *left -= std::min(*left, nodes());
    return limits_.budget == nullptr ? left : tighter(left, limits_.budget->nodes_left());
}

std::optional<std::chrono::duration<double>> Budget::time_left() const noexcept {
    using Seconds = std::chrono::duration<double>;
    std::optional<Seconds> left = limits_.time_limit;
    if (left) *left -= std::min<Seconds>(*left, Clock::now() - start_);
    return limits_.budget == nullptr ? left : tighter(left, limits_.budget->time_left());
}

bool Budget::exhausted() const noexcept {
    return limits_.stop.stop_requested() || (limits_.node_limit && nodes() >= *limits_.node_limit) ||
           (limits_.time_limit && Clock::now() - start_ >= *limits_.time_limit) ||
           (limits_.budget != nullptr && limits_.budget->exhausted());
}

Budget::Limits Budget::share(double fraction) noexcept {
    Limits stage{.time_limit = time_left(), .node_limit = nodes_left(), .budget = this};
    if (stage.time_limit) *stage.time_limit *= fraction;
    if (stage.node_limit && fraction < 1)
        stage.node_limit = static_cast<std::uint64_t>(static_cast<double>(*stage.node_limit) * fraction);
    return stage;
}

}  // namespace matecore
