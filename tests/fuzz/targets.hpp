// What is fuzzed. Each target gives any bytes to one parser, sends what parses through the rest of the
// library, and throws std::logic_error if a promise is broken.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace matecore::fuzz {

struct Target {
    std::string_view name;
    void (*run)(std::string_view bytes);
    std::vector<std::string> seeds;
};

const std::vector<Target>& targets();

}  // namespace matecore::fuzz
