#include "convert/long_calls.hpp"

#include "convert/errors.hpp"

#include <cmath>

namespace matecore::python {

std::optional<std::chrono::duration<double>> to_time_limit(std::optional<double> seconds) {
    if (!seconds) return std::nullopt;
    if (std::isnan(*seconds) || *seconds < 0)
        refuse_value(nb::float_(*seconds), "a time limit of 0 seconds or more");
    if (std::isinf(*seconds)) return std::nullopt;
    return std::chrono::duration<double>(*seconds);
}

unsigned to_threads(int threads) {
    if (threads < 0 || threads > 1024)
        refuse_value(nb::int_(threads), "1 to 1024 threads, or 0 for one per core");
    return static_cast<unsigned>(threads);
}

}  // namespace matecore::python
