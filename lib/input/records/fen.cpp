#include "input/records/fen.hpp"

#include "text/words.hpp"

namespace matecore::detail {
namespace {

struct LabelledFen {
    std::string_view label;
    std::string_view fen;
};

// As in `3. FEN` and `Puzzle 3: FEN`, and in a list of quoted FENs with commas.
LabelledFen split_label(std::string_view line) {
    std::string_view text = unwrapped(line);
    if (text.ends_with("\",") || text.ends_with("',")) text = unwrapped(text.substr(0, text.size() - 1));
    const std::size_t slash = text.find('/');
    const std::size_t mark =
        slash == std::string_view::npos ? slash : text.substr(0, slash).find_last_of(".:)");
    if (mark == std::string_view::npos || leading_space(text.substr(mark + 1)) == 0 ||
        line_kind(text.substr(0, mark)) != LineKind::caption) {
        return {{}, text};
    }
    const std::string_view label = trimmed(text.substr(0, mark));
    return {equals_ignoring_case(label, "fen") ? "" : label, unwrapped(text.substr(mark + 1))};
}

}  // namespace

bool is_fen_line(std::string_view line) {
    return parse_epd(split_label(line).fen).has_value();
}

bool FenRecords::read_leniently(const Line& line, RecordBuilder& builder) {
    const auto [label, fen] = split_label(line.text);
    if (fen.empty() || fen.front() == '#') return false;
    builder.start(InputFormat::fen, line.number, line.text);
    Result<Epd> epd = parse_epd(fen, builder.options.variant);
    builder.record.id = label;
    if (!epd) {
        if (line_kind(line.text) == LineKind::record) {
            builder.refuse(epd.error(), fen);
            return true;
        }
        builder.messages->push_back(caption_note(line.number, line.text));
        return false;
    }
    epd_ = std::move(*epd);
    expects_plain_ = epd_.operations.empty() && fen.size() == trimmed(line.text).size();
    if (!epd_.operations.empty()) builder.record.epd = &epd_;
    if (const EpdOperation* const id = epd_.find("id")) builder.record.id = id_ = id->text();
    builder.accept(epd_.setup);
    return true;
}

}  // namespace matecore::detail
