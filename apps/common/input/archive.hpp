// Compressed files and zip archives, read through libarchive.
#pragma once

#include "common/input/files.hpp"

namespace matecore::app {

// Calls `read` for each text of a compressed file or a zip archive, as read_input() does. False if it is
// neither, and always in a build without libarchive. The file must be regular, as it is opened more than
// once.
Result<bool> read_archive(const std::string& path, std::uint64_t size,
                          const std::function<bool(Input&)>& read);

}  // namespace matecore::app
