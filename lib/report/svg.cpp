#include <matecore/report/diagram.hpp>

#include "report/svg_board.hpp"
#include "report/wording.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::svg_board_size;

constexpr std::size_t diagrams_per_row = 3;
constexpr std::size_t units_per_pixel = 2;
constexpr int title_height = 40;
constexpr int caption_height = 64;

// SVG does not wrap text, so a long line is set smaller and a very long one is cut.
std::string text_line(std::string_view text, int baseline) {
    if (text.empty()) return {};
    const std::string shown = detail::shortened(printable(text), 72);
    // Bytes stand in for width: the scripts with wide letters take three for each.
    const std::size_t size = std::clamp<std::size_t>(1500 / shown.size(), 12, 34);
    return fmt::format(R"(<text x="{}" y="{}" font-family="sans-serif" font-size="{}" text-anchor="middle" )"
                       R"(fill="#26221f">{}</text>)"
                       "\n",
                       svg_board_size / 2, baseline, size, detail::escape_markup(shown));
}

std::string placed(const Diagram& diagram, std::size_t x, std::size_t y) {
    return fmt::format("<g transform=\"translate({} {})\"><desc>{}</desc>\n{}{}{}</g>\n", x, y,
                       detail::piece_list(diagram.setup.board), text_line(diagram.title, 22),
                       detail::svg_board(diagram), text_line(diagram.caption, svg_board_size + 36));
}

}  // namespace

std::string to_svg(const Diagram& diagram) {
    return to_svg(std::span(&diagram, 1));
}

std::string to_svg(std::span<const Diagram> diagrams) {
    std::size_t above = 0;
    std::size_t below = 0;
    for (const Diagram& diagram : diagrams) {
        if (!diagram.title.empty()) above = title_height;
        if (!diagram.caption.empty()) below = caption_height;
    }
    const std::size_t row_height = above + svg_board_size + below;
    const std::size_t cells = std::max<std::size_t>(diagrams.size(), 1);
    const std::size_t width = svg_board_size * std::min(cells, diagrams_per_row);
    const std::size_t height = row_height * ((cells + diagrams_per_row - 1) / diagrams_per_row);

    // It brings its own background, so that the text can be read on a dark page.
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {2} {3}">)"
        "\n{4}"
        R"(<rect width="{2}" height="{3}" rx="16" fill="#fff"/>)"
        "\n",
        width / units_per_pixel, height / units_per_pixel, width, height, detail::svg_definitions());
    for (std::size_t index = 0; index < diagrams.size(); ++index) {
        svg += placed(diagrams[index], svg_board_size * (index % diagrams_per_row),
                      row_height * (index / diagrams_per_row) + above);
    }
    return svg + "</svg>\n";
}

}  // namespace matecore
