// Reads the members of a zip or a tar with libarchive, and makes up for the checks that it leaves out.
#include "common/input/files.hpp"

#if defined(MATECORE_HAS_LIBARCHIVE)

#include "common/input/decompressor.hpp"
#include "common/input/paths.hpp"
#include "common/output/console.hpp"

#include <algorithm>
#include <atomic>
#include <clocale>
#include <fstream>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

namespace matecore::app {
namespace {

std::string bytes_at(const std::string& path, std::int64_t offset, std::int64_t count) {
    std::string bytes(static_cast<std::size_t>(count), '\0');
    std::ifstream(native_path(path), std::ios::binary).seekg(offset).read(bytes.data(), count);
    return bytes;
}

std::int64_t little_endian(std::string_view bytes) {
    std::int64_t number = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
        number |= std::int64_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
    return number;
}

// The count in the record that ends a zip, or nothing if that is missing. It has only 16 bits.
std::optional<std::int64_t> zip_entry_count(const std::string& path, std::int64_t size) {
    constexpr std::int64_t record_bytes = 22;
    constexpr std::int64_t max_comment_bytes = 0xffff;
    const std::int64_t count = std::min(size, record_bytes + max_comment_bytes);
    const std::string tail = bytes_at(path, size - count, count);
    const std::size_t record = tail.rfind("PK\5\6");
    if (record == std::string::npos || tail.size() - record < record_bytes) return std::nullopt;
    return little_endian(tail.substr(record + 10, 2));
}

class Archive {
public:
    // Stops at the first member. A file that is no archive has one, of the "raw" format.
    Archive(const std::string& path, std::int64_t size) : path_(path), size_(size), decompressor_(path) {
        for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                                   archive_read_support_format_empty, archive_read_support_format_raw}) {
            support(handle_.get());
        }
        // Reads on past tar's end marker, which may be a header that was wiped out.
        archive_read_set_options(handle_.get(), "tar:read_concatenated_archives,zip:!mac-ext");
        status_ = open();
        if (!failed()) next();
        if (is_zip() && !is_compressed()) {
            listed_entries_ = zip_entry_count(path, size);
            is_cut_zip_ = !listed_entries_;
        }
    }

    void next() {
        status_ = archive_read_next_header(handle_.get(), &entry_);
        if (has_member()) ++entries_;
    }
    [[nodiscard]] bool has_member() const { return status_ == ARCHIVE_OK || status_ == ARCHIVE_WARN; }
    [[nodiscard]] bool failed() const { return !has_member() && status_ != ARCHIVE_EOF; }
    [[nodiscard]] bool is_zip() const { return format() == ARCHIVE_FORMAT_ZIP; }
    [[nodiscard]] bool is_tar() const { return format() == ARCHIVE_FORMAT_TAR; }
    [[nodiscard]] bool is_compressed() const { return decompressor_.is_compressed(); }

    [[nodiscard]] std::string member_name() const {
        const char* const name = archive_entry_pathname(entry_);
        return name != nullptr ? name : "?";
    }
    [[nodiscard]] const char* link_target() const {
        const char* const target = archive_entry_symlink(entry_);
        return target != nullptr ? target : archive_entry_hardlink(entry_);
    }
    // Not a folder, a link, or macOS's metadata. No checksum covers a zip member's type, so one that has a
    // size counts as a file.
    [[nodiscard]] bool member_is_file() const {
        const std::string name = '/' + member_name();
        const std::string_view last_part = std::string_view(name).substr(name.rfind('/') + 1);
        return (archive_entry_filetype(entry_) == AE_IFREG || archive_entry_size(entry_) > 0) &&
               link_target() == nullptr && !name.starts_with("/__MACOSX/") && last_part != ".DS_Store" &&
               !last_part.starts_with("._");
    }

    // Calls `read` for the current member. Returns its answer, or else damage that it did not ask about.
    Result<bool> read_member(std::string name, bool one_of_several, const std::function<bool(Input&)>& read);
    // After the last member that is wanted: the damage that no member has shown.
    std::optional<Error> finish();

private:
    int open();
    [[nodiscard]] int format() const { return archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK; }
    [[nodiscard]] std::int64_t bytes_used() const { return archive_filter_bytes(handle_.get(), 0); }
    [[nodiscard]] Error error() const;
    [[nodiscard]] bool member_has_bounded_window() const;
    void read_block();
    Result<std::size_t> read_bytes(std::span<char> buffer);
    std::optional<Error> find_damage();

    // The state of the member that is being read.
    struct Member {
        bool has_bounded_window = true;
        std::string_view block = {};  // decompressed and not yet read
        bool ended = false;
        std::optional<Error> damage = {};
    };

    std::string path_;
    std::int64_t size_;
    Decompressor decompressor_;
    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
    int status_ = ARCHIVE_OK;
    std::int64_t entries_ = 0;
    std::optional<std::int64_t> listed_entries_;
    bool is_cut_zip_ = false;
    Member member_;
    std::atomic<std::int64_t> position_ = 0;  // in the file
};

int Archive::open() {
    // A failure passes for the end of the file, so that libarchive first gives out all that it holds.
    const auto decompress = [](archive*, void* decompressor, const void** data) {
        const std::string_view block = static_cast<Decompressor*>(decompressor)->read();
        *data = block.data();
        return static_cast<la_ssize_t>(block.size());
    };
    if (is_compressed())
        return archive_read_open(handle_.get(), &decompressor_, nullptr, decompress, nullptr);
    constexpr std::size_t block_bytes = 64 * 1024;
#if defined(_WIN32)
    return archive_read_open_filename_w(handle_.get(), native_path(path_).c_str(), block_bytes);
#else
    return archive_read_open_filename(handle_.get(), path_.c_str(), block_bytes);
#endif
}

Error Archive::error() const {
    if (decompressor_.failure()) return *decompressor_.failure();
    if (is_cut_zip_) return cannot_decompress(file_is_cut_off);
    const char* const cause = archive_error_string(handle_.get());
    const std::string_view text = cause != nullptr ? cause : file_is_damaged;
    return cannot_decompress(text.substr(0, text.find('\n')));
}

// libarchive gives a zip member of LZMA or xz any window that it asks for. LZMA states it once, at its start,
// but xz may change it in any block.
bool Archive::member_has_bounded_window() const {
    const std::string_view method = is_zip() ? archive_format_name(handle_.get()) : "";
    if (!method.ends_with("(lzma)")) return !method.ends_with("(xz)");
    constexpr std::int64_t window_offset = 5;
    return !is_compressed() &&
           little_endian(bytes_at(path_, bytes_used() + window_offset, 4)) <= max_window_bytes;
}

// In a truncated file, archive_read_data() would lose the last good blocks along with the error.
void Archive::read_block() {
    const void* data = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    const int status = archive_read_data_block(handle_.get(), &data, &size, &offset);
    position_ = is_compressed() ? decompressor_.position() : bytes_used();
    const std::int64_t stated_size = archive_entry_size(entry_);
    // Only as much of a window is touched as there is text.
    if (!member_.has_bounded_window && std::max<std::int64_t>(offset, stated_size) > max_window_bytes) {
        member_.damage = cannot_decompress("its window may be over the limit of 128 MiB");
    } else if (status < ARCHIVE_OK) {
        member_.damage = error();
    } else if (status == ARCHIVE_EOF && offset < stated_size) {
        member_.damage = cannot_decompress("its header is damaged");
    } else if (status == ARCHIVE_EOF && format() == ARCHIVE_FORMAT_RAW) {
        member_.damage = decompressor_.failure();
    }
    member_.ended = status == ARCHIVE_EOF || member_.damage;
    // The last block of a member is good if the cut is in the record that follows it.
    const bool is_good = !member_.ended || (is_cut_zip_ && status == ARCHIVE_FATAL && data != nullptr);
    member_.block = is_good ? std::string_view(static_cast<const char*>(data), size) : "";
}

Result<std::size_t> Archive::read_bytes(std::span<char> buffer) {
    while (member_.block.empty() && !member_.ended) read_block();
    if (member_.block.empty() && member_.damage) return *member_.damage;
    const std::size_t count = member_.block.copy(buffer.data(), buffer.size());
    member_.block.remove_prefix(count);
    return count;
}

std::optional<Error> Archive::find_damage() {
    if (format() == ARCHIVE_FORMAT_RAW && !member_.ended) {
        decompressor_.finish_stream();
        member_ = {.ended = true, .damage = decompressor_.failure()};
    }
    while (!member_.ended) read_block();
    return member_.damage;
}

Result<bool> Archive::read_member(std::string name, bool one_of_several,
                                  const std::function<bool(Input&)>& read) {
    member_ = {.has_bounded_window = member_has_bounded_window()};
    bool asked = false;
    Input input{.source =
                    TextSource::from_stream([this](std::span<char> buffer) { return read_bytes(buffer); }),
                .name = std::move(name),
                .one_of_several = one_of_several};
    input.fraction_read = [this] { return static_cast<double>(position_) / static_cast<double>(size_); };
    input.find_damage = [&] {
        asked = true;
        return find_damage();
    };
    const bool wants_more = read(input);
    if (!asked && find_damage()) return *member_.damage;
    return wants_more;
}

std::optional<Error> Archive::finish() {
    if (member_.damage) return std::nullopt;
    decompressor_.finish_stream();
    if (failed() || is_cut_zip_ || decompressor_.failure()) return error();
    if (has_member()) return std::nullopt;
    // libarchive takes a tar that is cut between two members for whole.
    if (is_tar() && bytes_used() == archive_read_header_position(handle_.get()))
        return cannot_decompress(file_is_cut_off);
    // It passes over a zip member whose header it does not find. The largest count stands for any number.
    constexpr std::int64_t largest_count = 0xffff;
    if (listed_entries_.value_or(largest_count) != largest_count &&
        listed_entries_ != (entries_ & largest_count))
        return cannot_decompress("its list of files is damaged");
    return std::nullopt;
}

Result<bool> holds_several_files(const std::string& path, std::int64_t size) {
    std::size_t files = 0;
    for (Archive list(path, size); list.has_member(); list.next()) {
        if (list.member_is_file()) ++files;
        // A tar has no list, so to pass a member is to decompress it.
        if (list.is_tar() && files > 1) break;
        if (list.is_zip() &&
            (list.member_name() == "[Content_Types].xml" || list.member_name() == "mimetype"))
            return Error(ErrorCode::unsupported,
                         "this is a spreadsheet or a document; save it as CSV or text");
    }
    return files > 1;
}

Result<bool> read_members(const std::string& path, std::int64_t size,
                          const std::function<bool(Input&)>& read) {
    // libarchive gives names in the locale's encoding, and drops those that do not fit it.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const Result<bool> several = holds_several_files(path, size);
    if (!several) return several.error();
    Archive archive(path, size);
    bool found_file = false;
    for (; archive.has_member(); archive.next()) {
        const std::string name = path + '/' + archive.member_name();
        if (const char* const target = archive.link_target()) {
            // One flipped bit makes a zip's file a link, with its text as the target.
            if (std::string_view(target).find('\n') != std::string_view::npos)
                return cannot_decompress("its list of files is damaged");
            report(name, {Severity::note, "skipped: it is a link"});
        } else if (archive.member_is_file()) {
            found_file = true;
            const Result<bool> wants_more = archive.read_member(name, *several, read);
            if (!wants_more) return wants_more.error();
            if (!*wants_more) break;
        }
    }
    if (std::optional<Error> damage = archive.finish()) return *damage;
    if (!found_file) return Error(ErrorCode::malformed, "the archive holds no file");
    return true;
}

}  // namespace

Result<bool> read_archive(const std::string& path, std::uint64_t file_size,
                          const std::function<bool(Input&)>& read) {
    const auto size = static_cast<std::int64_t>(file_size);
    if (Archive file(path, size); !file.is_zip() && !(file.is_tar() && file.has_member())) {
        if (!file.is_compressed()) return false;
        if (!file.has_member())
            return file.finish().value_or(Error(ErrorCode::malformed, "the compressed file is empty"));
        const Result<bool> wants_more = file.read_member(path, false, read);
        if (!wants_more) return wants_more.error();
        return true;
    }
    return read_members(path, size, read);
}

}  // namespace matecore::app

#else

matecore::Result<bool> matecore::app::read_archive(const std::string&, std::uint64_t,
                                                   const std::function<bool(Input&)>&) {
    return false;
}

#endif
