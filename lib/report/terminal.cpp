#include <matecore/report/diagram.hpp>

#include "report/layout.hpp"
#include "text/messages.hpp"

#include <array>
#include <string_view>

#include <fmt/format.h>

namespace matecore {
namespace {

// Numbers in the 256-colour palette, which themes leave alone. Every square is a middle tone, so that both
// sides stand out on it whatever the terminal's own background is.
struct Shades {
    int light;
    int dark;
};
constexpr Shades plain_shades{109, 66};
constexpr Shades arrow_shades{136, 100};
constexpr Shades marked_shades{134, 97};
constexpr Shades check_shades{167, 167};
constexpr std::array inks{231, 16};

std::string_view symbol(Piece piece) {
    constexpr std::array<std::string_view, 12> symbols{"♙", "♘", "♗", "♖", "♕", "♔",
                                                       "♟", "♞", "♝", "♜", "♛", "♚"};
    return symbols[6 * index(piece.color) + index(piece.type)];
}

class BoardWriter {
public:
    BoardWriter(const Diagram& diagram, TerminalStyle style)
        : diagram_(diagram), style_(style), checked_(detail::kings_in_check(diagram.setup.board)) {
        for (const Arrow arrow : diagram.arrows) arrow_ends_ |= Bitboard(arrow.from) | arrow.to;
    }

    [[nodiscard]] std::string rank_line(int row) const {
        std::string line{to_char(rank_of(square(row, 0))), ' '};
        for (int column = 0; column < 8; ++column) {
            line +=
                style_ == TerminalStyle::color ? colored(square(row, column)) : plain(square(row, column));
        }
        if (style_ == TerminalStyle::color) line += "\x1b[0m";
        if (line.back() == ' ') line.pop_back();
        return line + '\n';
    }

    [[nodiscard]] std::string file_line() const {
        std::string line = " ";
        for (int column = 0; column < 8; ++column) {
            line += fmt::format("  {}", to_char(file_of(square(0, column))));
        }
        return line + '\n';
    }

private:
    [[nodiscard]] Square square(int row, int column) const {
        return detail::square_in({row, column}, diagram_.viewpoint);
    }

    [[nodiscard]] std::string plain(Square square) const {
        const std::optional<Piece> piece = diagram_.setup.board.piece_at(square);
        std::string content(1, piece ? to_char(*piece) : '.');
        if (style_ == TerminalStyle::unicode) content = piece ? symbol(*piece) : "·";
        if (diagram_.marked.contains(square)) return '[' + content + ']';
        if (arrow_ends_.contains(square)) return '(' + content + ')';
        return ' ' + content + ' ';
    }

    [[nodiscard]] Shades shades(Square square) const {
        if (diagram_.marked.contains(square)) return marked_shades;
        if (arrow_ends_.contains(square)) return arrow_shades;
        return checked_.contains(square) ? check_shades : plain_shades;
    }

    [[nodiscard]] std::string colored(Square square) const {
        const int ground = light_squares.contains(square) ? shades(square).light : shades(square).dark;
        const std::optional<Piece> piece = diagram_.setup.board.piece_at(square);
        if (!piece) return fmt::format("\x1b[48;5;{}m   ", ground);
        // The hollow symbols are too faint on a coloured square, so White's are solid too. U+FE0E keeps the
        // pawn from turning into an emoji, which would ignore the ink.
        return fmt::format("\x1b[48;5;{};38;5;{}m {}{} ", ground, inks[index(piece->color)],
                           symbol({Color::black, piece->type}),
                           piece->type == PieceType::pawn ? "\ufe0e" : "");
    }

    const Diagram& diagram_;
    TerminalStyle style_;
    Bitboard checked_;
    Bitboard arrow_ends_;
};

std::string arrow_line(const std::vector<Arrow>& arrows, TerminalStyle style) {
    std::string line;
    for (const Arrow arrow : arrows) {
        line += fmt::format("{}{} {} {}", line.empty() ? "   " : ", ", to_string(arrow.from),
                            style == TerminalStyle::ascii ? "->" : "→", to_string(arrow.to));
    }
    return line + '\n';
}

}  // namespace

std::string to_text(const Diagram& diagram, TerminalStyle style) {
    const BoardWriter board(diagram, style);
    std::string text;
    if (!diagram.title.empty()) text += printable(diagram.title) + '\n';
    for (int row = 0; row < 8; ++row) text += board.rank_line(row);
    text += board.file_line();
    if (style == TerminalStyle::unicode) text += "   ♔ White  ♚ Black\n";
    if (!diagram.arrows.empty()) text += arrow_line(diagram.arrows, style);
    if (!diagram.caption.empty()) text += printable(diagram.caption) + '\n';
    return text;
}

}  // namespace matecore
