#include "pgn/stored_game.hpp"

#include <matecore/input/pgn_file.hpp>

#include "convert/text.hpp"

#include <algorithm>
#include <array>

namespace matecore::python {

namespace {

// A tag's name may be in any case, but a dict's key may not.
std::string_view in_usual_case(std::string_view name) {
    static constexpr std::array<std::string_view, 18> usual_names{
        "Event",       "Site",     "Date",     "Round", "White",   "Black",
        "Result",      "WhiteElo", "BlackElo", "ECO",   "Opening", "TimeControl",
        "Termination", "UTCDate",  "UTCTime",  "FEN",   "SetUp",   "Variant"};
    const auto same_letter = [](char written, char letter) { return (written | ' ') == (letter | ' '); };
    for (const std::string_view usual : usual_names) {
        if (std::equal(name.begin(), name.end(), usual.begin(), usual.end(), same_letter)) return usual;
    }
    return name;
}

}  // namespace

std::vector<Message> messages_of(const PgnReader& reader, std::size_t known_warnings) {
    const std::span<const Message> warnings = reader.warnings();
    const std::span<const Message> unknown = warnings.subspan(std::min(known_warnings, warnings.size()));
    std::vector<Message> messages(unknown.begin(), unknown.end());
    if (reader.error()) messages.push_back(*reader.error());
    return messages;
}

nb::dict tags_of(const PgnReader& reader) {
    nb::dict tags;
    for (const auto& [name, value] : reader.tag_views()) tags[to_str(in_usual_case(name))] = to_str(value);
    return tags;
}

GameReader::GameReader(const ReadFunction& read, const nb::str& file_name, Variant default_variant)
    : warnings_(std::make_shared<FileWarnings>(file_name)), default_variant_(default_variant) {
    Result<PgnReader> opened = open_pgn(to_source(read));
    if (!opened) warnings_->fail(opened.error());
    reader_ = *std::move(opened);
    reader_.set_default_variant(default_variant);
}

bool GameReader::next() {
    const bool found = reader_.next_game();
    for (const Message& warning : reader_.warnings()) warnings_->warn(warning);
    if (!found && reader_.error()) warnings_->fail(*reader_.error());
    return found;
}

}  // namespace matecore::python
