#include <matecore/queens/notation.hpp>

#include "queens/io/count_from.hpp"

#include <fmt/format.h>

namespace matecore {

void append_pairs(std::string& text, std::span<const Queen> queens, PairFormat format, CountFrom from) {
    const auto append = [&](int number) {
        const fmt::format_int digits(detail::number_counted(number, from));
        text.append(digits.data(), digits.size());
    };
    for (const Queen& queen : queens) {
        if (&queen != queens.data()) text += ' ';
        if (format == PairFormat::columns) {
            append(queen.column);
            continue;
        }
        text += '(';
        append(queen.row);
        text += ',';
        append(queen.column);
        text += ')';
    }
}

}  // namespace matecore
