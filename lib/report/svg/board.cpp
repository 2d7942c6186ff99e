#include "report/svg/board.hpp"

#include "report/layout.hpp"
#include "report/svg/pieces.hpp"
#include "rules/wording.hpp"

#include <cmath>
#include <string_view>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

constexpr int square_size = 100;
constexpr int board_size = 8 * square_size;
constexpr int margin = (svg_board_size - board_size) / 2;

struct Point {
    int x;
    int y;
};

Point corner(Square square, Color viewpoint) {
    const Cell cell = cell_of(square, viewpoint);
    return {margin + cell.column * square_size, margin + cell.row * square_size};
}

Point centre(Square square, Color viewpoint) {
    const Point point = corner(square, viewpoint);
    return {point.x + square_size / 2, point.y + square_size / 2};
}

// xlink:href, because older editors and word processors do not know SVG 2's plain href.
std::string use(std::string_view id, Point point) {
    return fmt::format(R"(<use xlink:href="#{}" x="{}" y="{}"/>)", id, point.x, point.y);
}

// Half a turn leaves the pattern of the squares as it was, so this serves both viewpoints.
std::string squares_definition() {
    std::string dark;
    for (const Square square : dark_squares) {
        const Point point = corner(square, Color::white);
        dark += fmt::format("M{0} {1}h{2}v{2}h-{2}z", point.x, point.y, square_size);
    }
    return fmt::format(R"(<g id="squares"><rect x="{0}" y="{0}" width="{1}" height="{1}" fill="#eedfc4"/>)"
                       R"(<path d="{2}" fill="#b8956f"/><rect x="{0}" y="{0}" width="{1}" height="{1}" )"
                       R"(fill="none" stroke="#5c4a38" stroke-width="3"/></g>)"
                       "\n",
                       margin, board_size, dark);
}

std::string coordinates_id(Color viewpoint) {
    return fmt::format("{}-coordinates", name(viewpoint));
}

std::string coordinates_definition(Color viewpoint) {
    std::string group = fmt::format(
        R"(<g id="{}" font-family="sans-serif" font-size="30" text-anchor="middle" fill="#6b6258">)",
        coordinates_id(viewpoint));
    const auto label = [&group](int x, int y, char text) {
        group += fmt::format(R"(<text x="{}" y="{}">{}</text>)", x, y, text);
    };
    for (const Square square : line_through(Square::a1, Square::h8)) {
        const Point point = centre(square, viewpoint);
        label(margin / 2, point.y + 11, to_char(rank_of(square)));
        label(point.x, margin + board_size + 35, to_char(file_of(square)));
    }
    return group + "</g>\n";
}

// A disc of the mover's colour beside the mover's end of the board, as in books.
std::string turn_marker(const Diagram& diagram) {
    const Color mover = diagram.setup.side_to_move;
    return fmt::format(R"(<circle cx="{}" cy="{}" r="14" fill="{}" stroke="#161412" stroke-width="3"/>)",
                       svg_board_size - margin / 2,
                       mover == diagram.viewpoint ? margin + board_size - 16 : margin + 16,
                       mover == Color::white ? "#fff" : "#26221f");
}

std::string arrow_shape(Point tail, Point head) {
    const int right = head.x - tail.x;
    const int down = head.y - tail.y;
    const auto length = static_cast<int>(std::ceil(std::sqrt(right * right + down * down)));
    if (length == 0) {
        return fmt::format(
            R"(<circle cx="{}" cy="{}" r="45" fill="none" stroke="#17703a" stroke-width="8"/>)", tail.x,
            tail.y);
    }
    // Drawn along the x axis and then turned. It starts and ends off centre, to leave the pieces in view.
    const double scale = 1.0 / length;
    return fmt::format(R"svg(<path transform="matrix({0:.3f} {1:.3f} {2:.3f} {0:.3f} {3} {4})" )svg"
                       R"(d="M26-9H{5}v-16l40 25-40 25V9H26z"/>)",
                       right * scale, down * scale, -down * scale, tail.x, tail.y, length - 50);
}

std::string arrows(const Diagram& diagram) {
    if (diagram.arrows.empty()) return {};
    std::string group = R"(<g class="arrows" fill="#17703a" opacity=".8">)";
    for (const Arrow arrow : diagram.arrows) {
        group += arrow_shape(centre(arrow.from, diagram.viewpoint), centre(arrow.to, diagram.viewpoint));
    }
    return group + "</g>";
}

}  // namespace

std::string svg_definitions() {
    std::string definitions = "<defs>\n" + squares_definition();
    definitions += fmt::format(R"(<rect id="mark" width="{0}" height="{0}" fill="#f5d327" opacity=".6"/>)"
                               R"(<circle id="check" cx="{1}" cy="{1}" r="48" fill="#e0352b" opacity=".75"/>)"
                               "\n",
                               square_size, square_size / 2);
    for (const Color color : all_colors) {
        definitions += coordinates_definition(color);
        for (const PieceType type : all_piece_types) definitions += piece_definition({color, type});
    }
    return definitions + "</defs>\n";
}

std::string svg_board(const Diagram& diagram) {
    const Board& board = diagram.setup.board;
    const Color viewpoint = diagram.viewpoint;
    std::string svg = use("squares", {0, 0}) + use(coordinates_id(viewpoint), {0, 0}) + turn_marker(diagram);
    for (const Square square : diagram.marked) svg += use("mark", corner(square, viewpoint));
    for (const Square square : kings_in_check(board)) svg += use("check", corner(square, viewpoint));
    for (const Square square : board.occupied()) {
        svg += use(piece_id(*board.piece_at(square)), corner(square, viewpoint));
    }
    return svg + arrows(diagram) + '\n';
}

std::string piece_list(const Board& board) {
    using enum PieceType;
    std::string text;
    for (const Color color : all_colors) {
        std::string pieces;
        for (const PieceType type : {king, queen, rook, bishop, knight, pawn}) {
            for (const Square square : board.pieces(color, type)) {
                if (!pieces.empty()) pieces += ", ";
                if (type != pawn) pieces += to_char(type);
                pieces += to_string(square);
            }
        }
        text += fmt::format("{}{}: {}.", text.empty() ? "" : " ", side_name(color),
                            pieces.empty() ? "nothing" : pieces);
    }
    return text;
}

}  // namespace matecore::detail
