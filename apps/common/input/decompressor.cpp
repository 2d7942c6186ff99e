#if defined(MATECORE_HAS_LIBARCHIVE)

#include "common/input/decompressor.hpp"

#include "common/input/paths.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace matecore::app {
namespace {

enum class Decoded : std::uint8_t { more, end_of_stream, damaged, window_too_large, out_of_memory };

// The decoder of one stream, which gzip calls a member and zstd a frame.
class Codec {
public:
    Codec() = default;
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    virtual ~Codec() = default;

    // Advances `in` and `out` past the bytes that it has used.
    virtual Decoded decode(std::string_view& in, std::span<char>& out) = 0;
};

// zlib, libbz2 and liblzma give their buffers the same names.
template <class Stream, class Call>
auto call_with_buffers(Stream& stream, std::string_view& in, std::span<char>& out, const Call& call) {
    // libbz2 does not write to its input, but leaves out the const.
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(in.data()));
    stream.avail_in = static_cast<unsigned>(in.size());
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(out.data());
    stream.avail_out = static_cast<unsigned>(out.size());
    const auto status = call();
    in.remove_prefix(in.size() - stream.avail_in);
    out = out.last(stream.avail_out);
    return status;
}

class Gzip final : public Codec {
public:
    ~Gzip() override { inflateEnd(&stream_); }

    Decoded decode(std::string_view& in, std::span<char>& out) override {
        if (!started_) return Decoded::out_of_memory;
        switch (call_with_buffers(stream_, in, out, [this] { return inflate(&stream_, Z_NO_FLUSH); })) {
        case Z_OK:
        case Z_BUF_ERROR: return Decoded::more;
        case Z_STREAM_END: return Decoded::end_of_stream;
        case Z_MEM_ERROR: return Decoded::out_of_memory;
        default: return Decoded::damaged;
        }
    }

private:
    static constexpr int gzip_wrapper = 16;
    z_stream stream_{};
    bool started_ = inflateInit2(&stream_, MAX_WBITS + gzip_wrapper) == Z_OK;
};

class Bzip2 final : public Codec {
public:
    ~Bzip2() override { BZ2_bzDecompressEnd(&stream_); }

    Decoded decode(std::string_view& in, std::span<char>& out) override {
        if (!started_) return Decoded::out_of_memory;
        switch (call_with_buffers(stream_, in, out, [this] { return BZ2_bzDecompress(&stream_); })) {
        case BZ_OK: return Decoded::more;
        case BZ_STREAM_END: return Decoded::end_of_stream;
        case BZ_MEM_ERROR: return Decoded::out_of_memory;
        default: return Decoded::damaged;
        }
    }

private:
    bz_stream stream_{};
    bool started_ = BZ2_bzDecompressInit(&stream_, 0, 0) == BZ_OK;
};

class Xz final : public Codec {
public:
    ~Xz() override { lzma_end(&stream_); }

    Decoded decode(std::string_view& in, std::span<char>& out) override {
        if (!started_) return Decoded::out_of_memory;
        switch (call_with_buffers(stream_, in, out, [this] { return lzma_code(&stream_, LZMA_RUN); })) {
        case LZMA_OK:
        case LZMA_BUF_ERROR: return Decoded::more;
        case LZMA_STREAM_END: return Decoded::end_of_stream;
        case LZMA_MEMLIMIT_ERROR: return Decoded::window_too_large;
        case LZMA_MEM_ERROR: return Decoded::out_of_memory;
        default: return Decoded::damaged;
        }
    }

private:
    static constexpr std::int64_t state_bytes = 1 << 20;  // liblzma's limit counts more than the window
    lzma_stream stream_{};
    bool started_ = lzma_stream_decoder(&stream_, max_window_bytes + state_bytes, 0) == LZMA_OK;
};

class Zstd final : public Codec {
public:
    ~Zstd() override { ZSTD_freeDCtx(context_); }

    Decoded decode(std::string_view& in, std::span<char>& out) override {
        if (!started_) return Decoded::out_of_memory;
        ZSTD_inBuffer input{in.data(), in.size(), 0};
        ZSTD_outBuffer output{out.data(), out.size(), 0};
        const std::size_t status = ZSTD_decompressStream(context_, &output, &input);
        in.remove_prefix(input.pos);
        out = out.subspan(output.pos);
        switch (ZSTD_getErrorCode(status)) {
        case ZSTD_error_no_error: return status == 0 ? Decoded::end_of_stream : Decoded::more;
        case ZSTD_error_frameParameter_windowTooLarge: return Decoded::window_too_large;
        case ZSTD_error_memory_allocation: return Decoded::out_of_memory;
        default: return Decoded::damaged;
        }
    }

private:
    static constexpr int window_log = std::countr_zero(std::uint64_t{max_window_bytes});
    ZSTD_DCtx* context_ = ZSTD_createDCtx();
    bool started_ = context_ != nullptr &&
                    ZSTD_isError(ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax, window_log)) == 0;
};

using MakeCodec = std::unique_ptr<Codec> (*)();

template <class Kind>
std::unique_ptr<Codec> make_codec() {
    return std::make_unique<Kind>();
}

MakeCodec codec_for(std::string_view start) {
    if (start.starts_with("\x1f\x8b")) return make_codec<Gzip>;
    if (start.starts_with("BZh")) return make_codec<Bzip2>;
    if (start.starts_with("\xfd\x37zXZ")) return make_codec<Xz>;
    // pzstd starts with a skippable frame, whose first byte is 0x50 to 0x5f.
    const bool skippable =
        !start.empty() && (start[0] & 0xf0) == 0x50 && start.substr(1, 3) == "\x2a\x4d\x18";
    return skippable || start.starts_with("\x28\xb5\x2f\xfd") ? make_codec<Zstd> : nullptr;
}

std::string_view cause_of(Decoded failure) {
    if (failure == Decoded::window_too_large) return "its window is over the limit of 128 MiB";
    if (failure == Decoded::out_of_memory) return "out of memory";
    return file_is_damaged;
}

constexpr std::size_t decoded_block_bytes = 128 * 1024;
// A file can be made that decompresses to itself.
constexpr std::size_t max_layers = 3;

}  // namespace

Error cannot_decompress(std::string_view cause) {
    return {ErrorCode::io, "cannot decompress: " + std::string(cause)};
}

struct Decompressor::Layer {
    MakeCodec make_codec;
    std::string_view input;
    std::unique_ptr<Codec> codec = nullptr;  // null between streams
    std::vector<char> output = std::vector<char>(decoded_block_bytes);
    std::uint64_t streams_ended = 0;
    bool ended = false;
};

Decompressor::Decompressor(const std::string& path)
    : file_(native_path(path), std::ios::binary), file_block_(64 * 1024) {
    peeked_ = read_at(0);
    while (const MakeCodec make = layers_.size() < max_layers ? codec_for(peeked_) : nullptr) {
        layers_.push_back({make, peeked_});
        peeked_ = read_at(layers_.size());
    }
}

Decompressor::~Decompressor() = default;

std::string_view Decompressor::read() {
    return peeked_.empty() ? read_at(layers_.size()) : std::exchange(peeked_, {});
}

void Decompressor::finish_stream() {
    if (layers_.empty()) return;
    const Layer& outermost = layers_.front();
    const std::uint64_t streams_ended = outermost.streams_ended;
    while (outermost.streams_ended == streams_ended && !read().empty()) {
    }
}

// The first failure is kept, since damage to one layer makes the next look cut off.
void Decompressor::fail(std::string_view cause) {
    if (!failure_) failure_ = cannot_decompress(cause);
}

std::string_view Decompressor::read_at(std::size_t depth) {
    if (depth == 0) {
        file_.read(file_block_.data(), std::ssize(file_block_));
        if (!file_ && !file_.eof()) fail("the file cannot be read");
        position_ += file_.gcount();
        return {file_block_.data(), static_cast<std::size_t>(file_.gcount())};
    }
    Layer& layer = layers_[depth - 1];
    std::span<char> space = layer.output;
    while (!space.empty() && !layer.ended) {
        if (layer.input.empty()) layer.input = read_at(depth - 1);
        const bool input_ended = layer.input.empty();
        if (!layer.codec) {
            // Zeros after a stream are padding. Anything else must be another stream.
            layer.input.remove_prefix(std::min(layer.input.find_first_not_of('\0'), layer.input.size()));
            layer.ended = input_ended;
            if (layer.input.empty()) continue;
            layer.codec = layer.make_codec();
        }
        const std::span<char> space_before = space;
        const Decoded decoded = layer.codec->decode(layer.input, space);
        if (decoded == Decoded::end_of_stream) {
            layer.codec.reset();
            ++layer.streams_ended;
        } else if (decoded != Decoded::more) {
            space = space_before;  // These bytes may hold the damage.
            layer.ended = true;
            fail(cause_of(decoded));
        } else if (input_ended && space.size() == space_before.size()) {
            layer.ended = true;
            fail(file_is_cut_off);
        }
    }
    return {layer.output.data(), layer.output.size() - space.size()};
}

}  // namespace matecore::app

#endif
