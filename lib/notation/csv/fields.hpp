// The fields and the end of a CSV row, after RFC 4180.
#pragma once

#include <matecore/core/result.hpp>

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
// it. Nothing if the text ends between quotes. So that a stray quote or a ditto mark cannot swallow rows, a
// row ends with its first line if a quote closes in the wrong place, or if a later line is a row in its own
// right.
std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept;

// The error for a row of `width` fields that lacks one.
Error missing_field(std::size_t column, std::size_t width, std::string_view expected);

}  // namespace matecore::detail
