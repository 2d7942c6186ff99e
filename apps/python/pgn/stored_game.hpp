// The games of a PGN file, as they pass from the reader to a PgnGame or to a batch of arrays.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include "convert/source.hpp"

#include <memory>
#include <string>
#include <vector>

namespace matecore::python {

// A game with its own copy of its text, so that it outlives the file and can be read on any thread.
class StoredGame {
public:
    StoredGame(const PgnText& game, Variant default_variant)
        : text_(game.text), place_(game), default_variant_(default_variant) {}

    [[nodiscard]] PgnText source() const noexcept {
        return {text_, place_.kind, place_.number, place_.line, place_.column};
    }
    [[nodiscard]] Variant default_variant() const noexcept { return default_variant_; }

    // Returns how many warnings the tags have. The GameReader has issued those.
    std::size_t open(PgnReader& reader) const {
        reader.set_default_variant(default_variant_);
        reader.open(source());
        return reader.warnings().size();
    }

private:
    std::string text_;
    PgnText place_;  // all but its text
    Variant default_variant_;
};

// What a reader has to say of a game, but for its first warnings.
std::vector<Message> messages_of(const PgnReader& reader, std::size_t known_warnings);

nb::dict tags_of(const PgnReader& reader);

// Finds the games of a file. It reads their tags, but no moves.
class GameReader {
public:
    GameReader(const ReadFunction& read, const nb::str& file_name, Variant default_variant);

    // False at the end.
    bool next();
    [[nodiscard]] const PgnReader& current() const noexcept { return reader_; }
    [[nodiscard]] StoredGame stored() const { return {reader_.source(), default_variant_}; }
    [[nodiscard]] const std::shared_ptr<FileWarnings>& warnings() const noexcept { return warnings_; }

private:
    std::shared_ptr<FileWarnings> warnings_;
    PgnReader reader_;
    Variant default_variant_;
};

}  // namespace matecore::python
