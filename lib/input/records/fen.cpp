#include "input/records/fen.hpp"

#include "notation/epd/syntax.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

bool shows_side(std::string_view fen) noexcept {
    const std::string_view side = fen.substr(std::min(fen.find(' '), fen.size()), 3);
    return side == " w " || side == " b ";
}

}  // namespace

bool FenRecords::next(RecordBuilder& builder, Entries& entries) {
    for (;;) {
        const bool is_quick = splitter_.is_idle() && !builder.options.stipulation;
        if (is_quick && read_plain(builder)) return true;
        const std::optional<Line> line = lines_.next();
        if (!line) break;
        if (is_quick && line->text.empty()) continue;
        if (is_quick && read_epd(*line, builder)) return true;
        splitter_.read(*line, builder.options, entries);
        if (!entries.empty()) return false;
    }
    splitter_.finish(entries);
    return false;
}

bool FenRecords::read_plain(RecordBuilder& builder) {
    if (builder.options.variant != Variant::standard) return false;
    std::string_view rest = lines_.rest();
    taken_ = 0;
    count_ = take_plain_fens(rest, plain_);
    if (count_ == 0) return false;
    builder.start(InputFormat::fen, lines_.skip_to(rest, count_) - 1, {});
    return next_plain(builder.record);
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
