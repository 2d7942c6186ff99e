#include "report/svg/pieces.hpp"

#include <array>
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

}  // namespace

std::string piece_id(Piece piece) {
    return fmt::format("{}-{}", name(piece.color), name(piece.type));
}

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

}  // namespace matecore::detail
