#include <matecore/input/pgn_file.hpp>

#include "notation/pgn/source.hpp"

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
    const detail::PgnSource::Read read = [text](std::span<char> buffer) { return text->read(buffer); };
    detail::PgnSource games(read);
    // A folder or a compressed file shows itself at the first read.
    games.refill();
    if (games.failure()) return *games.failure();
    return std::move(games).into_reader();
}

}  // namespace matecore
