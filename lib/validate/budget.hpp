// The limit on a search.
#pragma once

namespace matecore::detail {

// Counts steps and not time, so that a verdict is the same on every machine. A search that runs out must
// answer "possible".
class StepBudget {
public:
    explicit StepBudget(int steps) noexcept : steps_(steps) {}

    // False once the steps are used up.
    [[nodiscard]] bool spend(int steps) noexcept {
        if (!has_run_out()) steps_ -= steps;
        return !has_run_out();
    }

    [[nodiscard]] bool has_run_out() const noexcept { return steps_ < 0; }

private:
    int steps_;
};

}  // namespace matecore::detail
