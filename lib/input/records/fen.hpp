// The records of FEN and EPD lines.
#pragma once

#include <matecore/notation/fen.hpp>

#include "input/records/builder.hpp"

namespace matecore::detail {

// Whether a line holds a well-formed FEN or EPD record in any accepted form.
bool is_fen_line(std::string_view line);

class FenRecords {
public:
    void open(const LineBlock& block) noexcept { lines_ = Lines(block.text, block.first_line); }

    bool next(RecordBuilder& builder) {
        while (const std::optional<Line> line = lines_.next()) {
            if (line->text.empty()) continue;
            // A refusal builds a message, so the strict parser is tried only while it is likely to succeed.
            if (expects_plain_ && plain_.emplace(line->text, builder.options.variant).position) {
                // After a plain line the rest of the record is clear, and clearing it again costs a tenth.
                if (builder.record.position != &*plain_->position) builder.start(InputFormat::fen, 0, {});
                builder.record.line = line->number;
                builder.record.text = line->text;
                builder.record.position = &*plain_->position;
                return true;
            }
            if (read_leniently(*line, builder)) return true;
        }
        return false;
    }

private:
    // Parses in place: copying a position that was just written stalls the CPU.
    struct PlainFen {
        PlainFen(std::string_view text, Variant variant) : position(parse_fen(text, variant)) {}
        Result<Position> position;
    };

    // False if the line is no record.
    bool read_leniently(const Line& line, RecordBuilder& builder);

    Lines lines_;
    bool expects_plain_ = true;
    std::optional<PlainFen> plain_;
    Epd epd_;
    std::string id_;
};

}  // namespace matecore::detail
