#include "common/input/files.hpp"

#if defined(MATECORE_HAS_LIBARCHIVE)

#include "common/input/paths.hpp"

#include <atomic>
#include <clocale>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

namespace matecore::app {
namespace {

class Archive {
public:
    // Stops at the first member. A file that is no archive has one, of the "raw" format.
    explicit Archive(const std::string& path) {
        constexpr std::size_t block_bytes = 64 * 1024;
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_zstd,
                                   archive_read_support_filter_xz, archive_read_support_filter_bzip2,
                                   archive_read_support_format_zip, archive_read_support_format_empty,
                                   archive_read_support_format_raw}) {
            support(handle_.get());
        }
#if defined(_WIN32)
        status_ = archive_read_open_filename_w(handle_.get(), native_path(path).c_str(), block_bytes);
#else
        status_ = archive_read_open_filename(handle_.get(), path.c_str(), block_bytes);
#endif
        if (!failed()) next();
    }

    void next() { status_ = archive_read_next_header(handle_.get(), &entry_); }
    [[nodiscard]] bool failed() const { return status_ < ARCHIVE_WARN; }
    [[nodiscard]] bool has_member() const { return !failed() && status_ != ARCHIVE_EOF; }
    [[nodiscard]] bool is_zip() const { return archive_format(handle_.get()) == ARCHIVE_FORMAT_ZIP; }
    [[nodiscard]] bool is_compressed() const {
        return archive_filter_code(handle_.get(), 0) != ARCHIVE_FILTER_NONE;
    }

    [[nodiscard]] std::string member_name() const {
        const char* const name = archive_entry_pathname(entry_);
        return name != nullptr ? name : "?";
    }
    // Not a folder, a link, or macOS's metadata.
    [[nodiscard]] bool member_is_file() const {
        return archive_entry_filetype(entry_) == AE_IFREG && !member_name().starts_with("__MACOSX/") &&
               !member_name().ends_with(".DS_Store");
    }

    [[nodiscard]] Error error() const {
        const char* const cause = archive_error_string(handle_.get());
        return {ErrorCode::io,
                std::string("cannot decompress: ") + (cause != nullptr ? cause : "the file is cut off")};
    }

    Input member(std::string name, std::uint64_t file_size) {
        block_ = {};
        return {.source = TextSource::from_stream([this](std::span<char> buffer) { return read(buffer); }),
                .name = std::move(name),
                .fraction_read = [this, file_size] {
                    return static_cast<double>(position_) / static_cast<double>(file_size);
                }};
    }
    // Whether the member's source has given an error, which its reader reports.
    [[nodiscard]] bool member_failed() const { return member_failed_; }

private:
    // In a truncated file, archive_read_data() would lose the last good blocks along with the error.
    Result<std::size_t> read(std::span<char> buffer) {
        while (block_.empty()) {
            const void* data = nullptr;
            std::size_t size = 0;
            la_int64_t offset = 0;
            const int status = archive_read_data_block(handle_.get(), &data, &size, &offset);
            position_ = archive_filter_bytes(handle_.get(), -1);
            member_failed_ = status < ARCHIVE_OK;
            if (member_failed_) return error();
            if (status == ARCHIVE_EOF) return std::size_t{0};
            block_ = {static_cast<const char*>(data), size};
        }
        const std::size_t count = block_.copy(buffer.data(), buffer.size());
        block_.remove_prefix(count);
        return count;
    }

    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
    int status_ = ARCHIVE_OK;
    bool member_failed_ = false;
    std::string_view block_;                  // decompressed and not yet read
    std::atomic<std::int64_t> position_ = 0;  // in the file
};

Result<bool> read_zip(const std::string& path, std::uint64_t size, const std::function<bool(Input&)>& read) {
    // libarchive gives names in the locale's encoding, and drops those that do not fit it.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    std::size_t files = 0;
    for (Archive zip(path); zip.has_member(); zip.next()) {
        if (zip.member_is_file()) ++files;
        if (zip.member_name() == "[Content_Types].xml" || zip.member_name() == "mimetype") {
            return Error(ErrorCode::unsupported,
                         "this is a spreadsheet or a document; save it as CSV or text");
        }
    }
    Archive zip(path);
    for (; zip.has_member(); zip.next()) {
        if (!zip.member_is_file()) continue;
        Input input = zip.member(path + '/' + zip.member_name(), size);
        input.one_of_several = files > 1;
        if (!read(input)) return true;
    }
    if (zip.failed() && !zip.member_failed()) return zip.error();
    if (files == 0) return Error(ErrorCode::malformed, "the archive holds no file");
    return true;
}

}  // namespace

Result<bool> read_archive(const std::string& path, std::uint64_t size,
                          const std::function<bool(Input&)>& read) {
    Archive file(path);
    if (file.failed()) return file.error();
    if (file.is_zip()) return read_zip(path, size, read);
    if (!file.is_compressed()) return false;
    if (!file.has_member()) return Error(ErrorCode::malformed, "the compressed file is empty");
    Input input = file.member(path, size);
    read(input);
    return true;
}

}  // namespace matecore::app

#else

matecore::Result<bool> matecore::app::read_archive(const std::string&, std::uint64_t,
                                                   const std::function<bool(Input&)>&) {
    return false;
}

#endif
