// YAML as JSON, which the library reads.
#pragma once

#include <matecore/input/records.hpp>

namespace matecore::app {

// For ReadOptions::yaml_to_json. Null in a build without libyaml.
decltype(ReadOptions::yaml_to_json) yaml_parser();

}  // namespace matecore::app
