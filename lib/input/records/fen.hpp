// The records of a block of lines that are mostly plain FEN or EPD.
#pragma once

#include <matecore/notation/fen.hpp>

#include "input/records/builder.hpp"
#include "input/records/splitter.hpp"
#include "notation/fen/plain.hpp"

namespace matecore::detail {

// A fast path for what LineSplitter would read too.
class FenRecords {
public:
    // The lines must leave a LineSplitter idle.
    void open(const LineBlock& block) {
        lines_ = Lines(block.text, block.first_line);
        splitter_ = {};
    }
    // Drops what was read ahead.
    void close() noexcept { taken_ = count_ = 0; }

    // The next of the plain lines that have been read ahead, if there is one.
    bool next_plain(Record& record) noexcept {
        if (taken_ == count_) return false;
        // The rest of the record stays as it was for the first of them.
        ++record.line;
        record.text = plain_[taken_].text;
        record.position = &plain_[taken_++].position;
        return true;
    }

    // False at the end, and when it has added entries in place of a record.
    bool next(RecordBuilder& builder, Entries& entries);

private:
    bool read_plain(RecordBuilder& builder);
    bool read_epd(const Line& line, RecordBuilder& builder);

    Lines lines_;
    LineSplitter splitter_;
    std::array<PlainFen, 32> plain_;
    std::size_t count_ = 0;
    std::size_t taken_ = 0;
    Epd epd_;
    std::string id_;
};

}  // namespace matecore::detail
