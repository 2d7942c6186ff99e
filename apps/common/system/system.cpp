// The part of system.hpp that is the same on every system.
#include "common/system/system.hpp"

#include "common/input/paths.hpp"
#include "common/system/calls.hpp"

#include <utility>

namespace matecore::app {

FileId file_id(const std::string& path, Descriptor dash) {
    if (const std::optional<FileId> id = existing_id(path, dash)) return *id;
    if (path == "-") return {0, 0, path, true};
    const std::filesystem::path target = native_path(follow_links(path));
    std::optional<FileId> id = existing_id(to_string(target.parent_path() / "."), dash);
    if (!id) return {0, 0, path, false};
    id->missing_name = to_string(target.filename());
    return *id;
}

std::string follow_links(const std::string& path) {
    std::filesystem::path end = native_path(path);
    for (int links = 0; links < 40; ++links) {
        std::error_code no_link;
        const std::filesystem::path next = std::filesystem::read_symlink(end, no_link);
        if (no_link) break;
        end = end.parent_path() / next;
    }
    return to_string(end);
}

void OutputFile::Discard::operator()(Destination* destination) const {
    discard(*destination);
    delete destination;
}

Result<OutputFile, std::error_code> OutputFile::create(const std::string& path) {
    OutputFile file;
    file.destination_.reset(new Destination);
    SystemResult<Destination> opened = open_destination(path);
    if (!opened) return opened.error();
    *file.destination_ = std::move(*opened);
    return file;
}

std::error_code OutputFile::write(std::string_view bytes) {
    if (!failure_) failure_ = write_all(destination_->file, bytes);
    return failure_;
}

std::error_code OutputFile::commit() {
    if (!failure_) failure_ = publish(std::exchange(*destination_, {}));
    return failure_;
}

}  // namespace matecore::app
