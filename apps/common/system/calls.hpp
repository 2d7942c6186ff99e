// The steps behind system.hpp. posix.cpp and windows.cpp each implement them, and signals.cpp the last two.
#pragma once

#include "common/system/system.hpp"

namespace matecore::app {

template <class T>
using SystemResult = Result<T, std::error_code>;

// Where the bytes for an output path go.
struct Destination {
    Descriptor file = Descriptor::none;
    std::string temporary;  // empty for a device or a pipe, which is written directly
    std::string target;     // what the temporary file will replace: the path, after any symbolic links
};

SystemResult<Destination> open_destination(const std::string& path);

// Both close the file, and leave no temporary file behind. publish() syncs it to the disk before the rename.
std::error_code publish(const Destination& destination);
void discard(const Destination& destination);

// As file_id(), for a file that exists.
std::optional<FileId> existing_id(const std::string& path, Descriptor dash);

// Makes Ctrl-C, and every other signal that ends a process and can be caught, remove a file; and no longer.
void remove_at_signal(const std::string& path);
void keep_at_signal(const std::string& path);

}  // namespace matecore::app
