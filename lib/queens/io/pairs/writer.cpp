#include <matecore/notation/pairs.hpp>

#include <fmt/format.h>

namespace matecore {

void append_pairs(std::string& text, std::span<const Queen> queens, PairFormat format) {
    const auto append = [&](int number) {
        const fmt::format_int digits(number);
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
