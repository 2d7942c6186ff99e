// Opens a PGN file in one call.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include <string>

namespace matecore {

/// A reader that owns the file at `path`, or reads standard input for "-". The file may be in UTF-8, Latin-1
/// or UTF-16. Fails if it cannot be opened or read, and with ErrorCode::unsupported if it is compressed.
[[nodiscard]] MATECORE_API Result<PgnReader> open_pgn(const std::string& path);

/// The same for any source of text.
[[nodiscard]] MATECORE_API Result<PgnReader> open_pgn(TextSource source);

}  // namespace matecore
