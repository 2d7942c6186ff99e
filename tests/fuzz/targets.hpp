// What is fuzzed. Each target gives any bytes to one parser, sends what parses through the rest of the
// library, and throws std::logic_error if a promise is broken.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::fuzz {

struct Target {
    std::string_view name;
    void (*run)(std::string_view bytes);
    std::vector<std::string> seeds;
};

std::vector<Target>& targets();

// A file adds its target by defining one of these.
struct Registration {
    explicit Registration(Target target) { targets().push_back(std::move(target)); }
};

inline void expect(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

}  // namespace matecore::fuzz
