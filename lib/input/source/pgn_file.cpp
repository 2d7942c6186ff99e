#include <matecore/input/pgn_file.hpp>

#include "text/read_buffer.hpp"

#include <memory>

namespace matecore {

Result<PgnReader> open_pgn(const std::string& path) {
    Result<TextSource> source = TextSource::open(path);
    if (!source) return source.error();
    return open_pgn(*std::move(source));
}

Result<PgnReader> open_pgn(TextSource source) {
    // Shared, because a std::function must be copyable.
    const auto text = std::make_shared<TextSource>(std::move(source));
    detail::ReadBuffer buffer([text](std::span<char> bytes) { return text->read(bytes); });
    // A folder or a compressed file fails only at the first read.
    constexpr std::size_t first_bytes = 4096;
    buffer.read(first_bytes);
    if (buffer.failure()) return *buffer.failure();
    return PgnReader(std::move(buffer));
}

}  // namespace matecore
