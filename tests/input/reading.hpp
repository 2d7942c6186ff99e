// Everything that a RecordReader makes of a text.
#pragma once

#include <matecore/input/records.hpp>
#include <matecore/notation/fen.hpp>

#include "support/catch.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace matecore::test {

using Answers = std::vector<std::string>;

struct Reading {
    Answers answers;  // for each record "bad", or its id, its stipulation and four fields of its FEN
    std::vector<std::uint64_t> lines;
    std::vector<Message> messages;

    [[nodiscard]] bool says(Severity severity, std::uint64_t line, std::string_view part = {}) const {
        return std::any_of(messages.begin(), messages.end(), [&](const Message& message) {
            return message.severity == severity && message.line == line &&
                   message.message.find(part) != std::string::npos;
        });
    }
};

inline Reading read_source(TextSource& source, const ReadOptions& options = {}) {
    RecordReader reader(source, options);
    Reading reading;
    for (RecordBlock block; reader.next(block);) {
        while (const Record* const record = block.next(reading.messages)) {
            std::string answer = record->id.empty() ? "" : '<' + std::string(record->id) + "> ";
            if (record->stipulation) answer += to_string(*record->stipulation) + ' ';
            if (record->position != nullptr) {
                answer += to_fen(*record->position);
                for (int counters = 0; counters < 2; ++counters) answer.erase(answer.rfind(' '));
            }
            reading.answers.push_back(record->error.empty() ? answer : "bad");
            reading.lines.push_back(record->line);
        }
    }
    if (reader.failure()) reading.answers.push_back("failure: " + reader.failure()->message());
    return reading;
}

// Also requires the same with CRLF, a byte at a time, in small blocks and a record at a time.
inline Reading read_all(const std::string& text, ReadOptions options = {}) {
    TextSource whole = TextSource::from_bytes(text);
    Reading reading = read_source(whole, options);
    std::string saved;
    for (const char byte : text) saved += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    for (const std::size_t bytes : {1U, 97U, 4096U}) {
        options.block_bytes = bytes;
        options.block_size = bytes == 4096 ? BlockSize::one_record : BlockSize::many_records;
        TextSource source = TextSource::from_bytes(saved);
        const Reading other = read_source(source, options);
        CAPTURE(text, bytes);
        CHECK((other.answers == reading.answers && other.lines == reading.lines &&
               other.messages.size() == reading.messages.size()));
    }
    return reading;
}

inline Answers answers_to(const std::string& text, const ReadOptions& options = {}) {
    return read_all(text, options).answers;
}

inline Answers without_ids(Answers answers) {
    for (std::string& answer : answers) {
        if (answer.starts_with('<')) answer.erase(0, answer.find("> ") + 2);
    }
    return answers;
}

// Black mates in one, and the position a move before.
inline const std::string placement = "2r3k1/8/8/8/8/8/6PP/7K";
inline const std::string black_moves = placement + " b - -";
inline const std::string white_moves = placement + " w - -";
inline const std::string before_g1h1 = "2r3k1/8/8/8/8/8/6PP/6K1 w - -";
inline const std::string dotted_grid =
    "..r...k.\n........\n........\n........\n........\n........\n......PP\n.......K\n";

}  // namespace matecore::test
