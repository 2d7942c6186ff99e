// The records of a block of lines that are mostly plain FEN or EPD.
#pragma once

#include <matecore/notation/fen.hpp>

#include "input/records/builder.hpp"
#include "input/records/splitter.hpp"

namespace matecore::detail {

// Whether a FEN's second field is there, as far as a quick look can tell.
inline bool shows_side(std::string_view fen) noexcept {
    const std::string_view side = fen.substr(std::min(fen.find(' '), fen.size()), 3);
    return side == " w " || side == " b ";
}

// A fast path for what LineSplitter would read too.
class FenRecords {
public:
    // The lines must leave a LineSplitter idle.
    void open(const LineBlock& block) {
        lines_ = Lines(block.text, block.first_line);
        splitter_ = {};
        is_idle_ = true;
    }

    // False at the end, and when it has added entries in place of a record.
    bool next(RecordBuilder& builder, Entries& entries);

private:
    bool read_plain(const Line& line, RecordBuilder& builder);
    bool read_epd(const Line& line, RecordBuilder& builder);

    Lines lines_;
    LineSplitter splitter_;
    bool is_idle_ = true;
    Position position_;
    Epd epd_;
    std::string id_;
};

}  // namespace matecore::detail
