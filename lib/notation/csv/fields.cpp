#include "notation/csv/fields.hpp"

#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t after_spaces(std::string_view text, std::size_t place) {
    while (place < text.size() && text[place] == ' ') ++place;
    return place;
}

std::size_t closing_quote(std::string_view text, std::size_t opening) {
    std::size_t place = text.find('"', opening + 1);
    while (place != nowhere && text.substr(place).starts_with("\"\"")) place = text.find('"', place + 2);
    return place;
}

}  // namespace

std::optional<CsvField> CsvFields::next() noexcept {
    if (done_) return std::nullopt;
    CsvField field;
    std::size_t end = after_spaces(rest_, 0);
    if (end < rest_.size() && rest_[end] == '"') {
        const std::size_t opening = end;
        const std::size_t closing = closing_quote(rest_, opening);
        end = closing == nowhere ? nowhere : rest_.find(separator_, closing);
        field.broken = closing == nowhere || !trimmed(rest_.substr(0, end).substr(closing + 1)).empty();
        field.text =
            field.broken ? rest_.substr(opening) : trimmed(rest_.substr(0, closing).substr(opening + 1));
    } else {
        end = rest_.find(separator_);
        field.text = trimmed(rest_.substr(0, end));
    }
    done_ = end == nowhere;
    if (!done_) rest_.remove_prefix(end + 1);
    return field;
}

std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept {
    const auto first_line = [text] {
        return static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_line_end) - text.begin());
    };
    for (std::size_t place = 0;; ++place) {
        place = after_spaces(text, place);
        const bool quoted = place < text.size() && text[place] == '"';
        if (quoted) {
            place = closing_quote(text, place);
            if (place == nowhere) return std::nullopt;
            place = after_spaces(text, place + 1);
        }
        for (; place < text.size() && text[place] != separator && !is_line_end(text[place]); ++place) {
            if (quoted) return first_line();
        }
        if (place == text.size() || text[place] != separator) return place;
    }
}

}  // namespace matecore::detail
