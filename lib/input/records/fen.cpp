#include "input/records/fen.hpp"

#include "notation/epd/syntax.hpp"
#include "notation/fen/plain.hpp"

#include <algorithm>

namespace matecore::detail {

bool FenRecords::next(RecordBuilder& builder, Entries& entries) {
    while (const std::optional<Line> line = lines_.next()) {
        if (is_idle_ && !builder.options.stipulation) {
            if (line->text.empty()) continue;
            if (read_plain(*line, builder) || read_epd(*line, builder)) return true;
        }
        splitter_.read(*line, builder.options, entries);
        is_idle_ = splitter_.is_idle();
        if (!entries.empty()) return false;
    }
    splitter_.finish(entries);
    return false;
}

bool FenRecords::read_plain(const Line& line, RecordBuilder& builder) {
    if (builder.options.variant != Variant::standard || !read_plain_fen(line.text, position_)) return false;
    // After a plain line the rest of the record is clear already.
    if (builder.record.position != &position_) builder.start(InputFormat::fen, 0, {});
    builder.record.line = line.number;
    builder.record.text = line.text;
    builder.record.position = &position_;
    return true;
}

// Only operations that are closed and standard, since other words may be a stipulation or moves.
bool FenRecords::read_epd(const Line& line, RecordBuilder& builder) {
    if (!line.text.ends_with(';') || !shows_side(line.text)) return false;
    Result<Epd> epd = parse_epd(line.text, builder.options.variant);
    const auto is_usual = [](const EpdOperation& operation) { return is_standard_opcode(operation.opcode); };
    if (!epd || epd->operations.empty() || !epd->remarks.empty() ||
        !std::all_of(epd->operations.begin(), epd->operations.end(), is_usual)) {
        return false;
    }
    epd_ = std::move(*epd);
    builder.start(InputFormat::fen, line.number, line.text);
    builder.record.epd = &epd_;
    if (const EpdOperation* const id = epd_.find("id")) builder.record.id = id_ = id->text();
    builder.accept(epd_.setup);
    return true;
}

}  // namespace matecore::detail
