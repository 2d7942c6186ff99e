// The fields and the end of a CSV row, after RFC 4180.
#pragma once

#include <optional>
#include <string_view>

namespace matecore::detail {

struct CsvField {
    std::string_view text;  // without the space and quotes around it
    bool broken = false;    // it opens a quote that does not close at its end
};

class CsvFields {
public:
    CsvFields(std::string_view row, char separator) noexcept : rest_(row), separator_(separator) {}
    std::optional<CsvField> next() noexcept;

private:
    std::string_view rest_;
    char separator_;
    bool done_ = false;
};

// The length, without its line end, of the row with which a text starts; line ends between quotes belong to
// it. A row whose quote closes in the wrong place ends with its first line, so that one stray quote cannot
// swallow the rows below. Nothing if the text ends between quotes.
std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept;

}  // namespace matecore::detail
