#include "report/svg_board.hpp"
#include "report/layout.hpp"
#include "rules/wording.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// SVG path data. Each outline starts at the left of the foot and runs clockwise.
struct Shape {
    std::string_view outline;
    std::string_view details;  // few and thin, so that a small piece stays plainly white or black
};

constexpr std::array<Shape, 6> shapes{{
    // Pawn
    {"M26 88v-4c0-5 3-8 7-11 6-5 9-11 10-19h-5a4 4 0 0 1 0-8h4a13.5 13.5 0 1 1 16 0h4a4 4 0 0 1 0 8h-5"
     "c1 8 4 14 10 19 4 3 7 6 7 11v4z",
     ""},
    // Knight
    {"M25 88v-7l6-6c0-12 15-16 18-29-4 4-9 5-14 6-4 2-5 8-10 8-5 0-11-4-11-9 0-4 9-15 13-23 2-4 6-6 9-7"
     "l1-11 10 9c20 0 32 20 27 56l6 6v7z",
     "M34 75h37M55 28c9 6 13 18 12 36M35 33l2-1M21 51h.5"},
    // Bishop
    {"M24 88v-4c0-6 9-6 14-10l2-8c-7-4-11-10-11-17 0-10 10-19 18-26a6 6 0 1 1 6 0c8 7 18 16 18 26"
     " 0 7-4 13-11 17l2 8c5 4 14 4 14 10v4z",
     "M58 35l-9 14M43 66h14M40 75h20"},
    // Rook
    {"M22 88v-7l8-6 3-34-7-7V16h11v8h7.5v-8h11v8H63v-8h11v18l-7 7 3 34 8 6v7z", "M36 41h28M33 75h34"},
    // Queen
    {"M23 88v-7l6-6-1-9-13-31a5.5 5.5 0 1 1 4-2l15 15 2-26a5.5 5.5 0 1 1 5-1l9 24 9-24a5.5 5.5 0 1 1 5 1"
     "l2 26 15-15a5.5 5.5 0 1 1 4 2L72 66l-1 9 6 6v7z",
     "M31 66q19-5 38 0M32 75h36"},
    // King
    {"M23 88v-7l6-6v-8c-6-7-14-12-14-21 0-13 18-17 30.5-7V26H38v-9h7.5V9h9v8H62v9h-7.5v13"
     "C67 29 85 33 85 46c0 9-8 14-14 21v8l6 6v7z",
     "M32 66q18-5 36 0M32 75h36M50 45v17"},
}};

// "white-king".
std::string piece_id(Piece piece) {
    return fmt::format("{}-{}", name(piece.color), name(piece.type));
}

// An SVG group with the piece's id, drawn for a square of 100 by 100.
std::string piece_definition(Piece piece) {
    const Shape& shape = shapes[index(piece.type)];
    const bool white = piece.color == Color::white;
    std::string group = fmt::format(R"(<g id="{}" stroke="#161412" stroke-linecap="round" )"
                                    R"(stroke-linejoin="round"><path d="{}" fill="{}" stroke-width="3.5"/>)",
                                    piece_id(piece), shape.outline, white ? "#fff" : "#26221f");
    if (!shape.details.empty()) {
        group += fmt::format(R"(<path d="{}" fill="none"{} stroke-width="2.5"/>)", shape.details,
                             white ? "" : R"( stroke="#ddd8d0")");
    }
    return group + "</g>\n";
}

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
