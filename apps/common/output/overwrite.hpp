// Keeps a slip such as `--html *.pgn` from costing a file. A refusal ends the program.
#pragma once

#include <string>
#include <string_view>

namespace matecore::app {

// Refuses a name that ends as an input's does.
void refuse_input_name(const std::string& option, const std::string& path);

// Refuses an existing file that holds games or positions, or that is not text and so might. A file passes if
// `is_own_output` knows its first bytes as those of an earlier run.
void refuse_file_of_records(const std::string& option, const std::string& path,
                            bool (*is_own_output)(std::string_view start));

// Refuses any existing file, and points to --force.
void refuse_existing_file(const std::string& option, const std::string& path);

}  // namespace matecore::app
