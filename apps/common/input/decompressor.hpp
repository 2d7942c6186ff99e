// Decompresses gzip, bzip2, xz and zstd with their own libraries. libarchive's filters skip gzip's checksum,
// take a damaged later stream for the end of the file, and lose the last block before a cut.
#pragma once

#include <matecore/core/result.hpp>

#include <atomic>
#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::app {

// The largest window of xz or zstd that is given memory. It is the default limit of the zstd program.
constexpr std::int64_t max_window_bytes = std::int64_t{128} << 20;

// "cannot decompress: " and the cause.
Error cannot_decompress(std::string_view cause);
constexpr std::string_view file_is_cut_off = "the file is cut off";
constexpr std::string_view file_is_damaged = "the file is damaged, and what was read from it may be wrong";

class Decompressor {
public:
    // The codec is known by the file's first bytes. A file that has none comes through as it is.
    explicit Decompressor(const std::string& path);
    ~Decompressor();

    [[nodiscard]] bool is_compressed() const { return !layers_.empty(); }

    // The next bytes, valid until the next call. Empty at the end, or once all before a failure has been
    // given.
    std::string_view read();
    // Skips to the end of the current stream, whose checksum covers the bytes that have been read.
    void finish_stream();
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    // How many bytes of the file have been read. Any thread may ask.
    [[nodiscard]] std::int64_t position() const { return position_; }

private:
    struct Layer;

    // The next bytes that come out of the first `depth` layers. Depth 0 is the file itself.
    std::string_view read_at(std::size_t depth);
    void fail(std::string_view cause);

    std::ifstream file_;
    std::vector<char> file_block_;
    std::vector<Layer> layers_;  // two if a server has compressed a compressed file again
    std::string_view peeked_;
    std::optional<Error> failure_;
    std::atomic<std::int64_t> position_ = 0;
};

}  // namespace matecore::app
