#include "common/output/overwrite.hpp"

#include <matecore/input/records.hpp>

#include "common/input/paths.hpp"
#include "common/output/console.hpp"

#include <algorithm>
#include <array>

namespace matecore::app {
namespace {

constexpr std::array input_extensions{".pgn", ".fen", ".epd", ".csv", ".tsv", ".json", ".jsonl"};

std::string first_bytes(const std::string& path) {
    std::string start(256, '\0');
    Result<TextSource> source = TextSource::open(path);
    start.resize(source ? source->read(start).value_or(0) : 0);
    return start;
}

bool may_hold_records(const std::string& path) {
    Result<TextSource> source = TextSource::open(path);
    if (!source) return true;
    RecordReader reader(*source, {.game_positions = GamePositions::first});
    std::vector<Message> messages;
    for (RecordBlock block; reader.next(block); messages.clear()) {
        if (block.next(messages) != nullptr) return true;
    }
    // Games of other variants are no records, but they have tags.
    return reader.failure() || first_bytes(path).find("[Event ") != std::string::npos ||
           first_bytes(path).find("[Variant ") != std::string::npos;
}

// Not a device or a pipe, and not /dev/stdout, which the shell has opened already.
bool would_replace(const std::string& path) {
    return is_regular_file(path) && !is_open_stream(path);
}

}  // namespace

void refuse_input_name(const std::string& option, const std::string& path) {
    const std::string extension = extension_of(path);
    if (is_compressed_extension(extension) ||
        std::find(input_extensions.begin(), input_extensions.end(), extension) != input_extensions.end()) {
        fail(path, option + " takes the name of the file to write, but this one is named like an input");
    }
}

void refuse_file_of_records(const std::string& option, const std::string& path,
                            bool (*is_own_output)(std::string_view start)) {
    if (would_replace(path) && !is_own_output(first_bytes(path)) && may_hold_records(path)) {
        fail(path, option + " would replace this file, which may hold games or positions; name another");
    }
}

void refuse_existing_file(const std::string& option, const std::string& path) {
    if (would_replace(path)) fail(path, option + " would replace this file; name another, or add --force");
}

}  // namespace matecore::app
