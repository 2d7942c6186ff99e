// Everything that a program would see of a file of positions, as text to compare.
#pragma once

#include <matecore/input/records.hpp>
#include <matecore/notation/fen.hpp>

#include <string>
#include <vector>

namespace matecore::test {

inline std::string transcript_of(const std::string& text, const ReadOptions& options) {
    TextSource source = TextSource::from_bytes(text);
    RecordReader reader(source, options);
    std::string seen;
    const auto add = [&seen](const auto&... parts) { (seen.append(parts).append("|"), ...).append("\n"); };
    using std::to_string;
    std::vector<Message> messages;
    for (RecordBlock block; reader.next(block);) {
        for (const Record* record = nullptr;
             (record = block.next(messages)) != nullptr || !messages.empty();) {
            for (const Message& message : messages)
                add(to_string(message.line), to_string(message.column), message.message, message.kind);
            messages.clear();
            if (record == nullptr) break;
            add(to_string(record->line), to_string(static_cast<int>(record->format)), record->text,
                record->error.empty() ? to_fen(record->setup()) : std::string(record->error),
                record->solution, record->side_assumed ? "assumed" : "", to_string(record->suggested_length),
                record->stipulation ? to_string(*record->stipulation) : "");
        }
    }
    return seen;
}

}  // namespace matecore::test
