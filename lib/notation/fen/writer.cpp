#include <matecore/notation/fen.hpp>

#include "notation/fen/reader.hpp"

#include <array>
#include <charconv>
#include <cstring>

namespace matecore {
namespace {

// How a rank is written, whatever its pieces are.
struct RankLayout {
    std::array<char, 8> digits{};          // with a hole for each piece
    std::array<std::uint8_t, 8> places{};  // of those holes, by file
    std::uint8_t length = 0;
};

// By the rank's occupied squares, the a-file lowest.
constexpr auto rank_layouts = [] {
    std::array<RankLayout, 256> layouts{};
    for (std::size_t occupied = 0; occupied < layouts.size(); ++occupied) {
        RankLayout& layout = layouts[occupied];
        for (std::size_t file = 0; file < 8; ++file) {
            if ((occupied >> file & 1U) != 0) {
                layout.places[file] = layout.length++;
            } else if (file > 0 && layout.digits[layout.length - 1U] != 0) {
                ++layout.digits[layout.length - 1U];
            } else {
                layout.digits[layout.length++] = '1';
            }
        }
    }
    return layouts;
}();

// Fills a buffer long enough for any FEN: 71 bytes of placement, 16 rights and two counters of 10 digits.
class FenText {
public:
    [[nodiscard]] std::string_view view() const noexcept { return {text_.data(), length_}; }

    // Copies each rank's digits from a table, then puts the letters between them.
    void add_placement(const Board& board) noexcept {
        std::array<std::size_t, 8> starts{};
        std::array<const RankLayout*, 8> layouts{};
#pragma GCC unroll 8
        for (std::size_t rank = 8; rank-- > 0;) {
            const RankLayout& layout = rank_layouts[board.occupied().bits() >> (8 * rank) & 0xffU];
            starts[rank] = length_;
            layouts[rank] = &layout;
            std::memcpy(&text_[length_], layout.digits.data(), layout.digits.size());
            length_ += layout.length;
            add('/');
        }
        --length_;  // The last rank has no slash.
#pragma GCC unroll 6
        for (const PieceType type : all_piece_types) {
            for (const Square square : board.pieces(type)) {
                const std::size_t rank = index(rank_of(square));
                const auto color = static_cast<Color>(board.pieces(Color::black).contains(square));
                text_[starts[rank] + layouts[rank]->places[index(file_of(square))]] =
                    to_char(Piece{color, type});
            }
        }
    }

    void add_setup(const Setup& setup, FenStyle style) noexcept {
        add_placement(setup.board);
        add(' ');
        add(setup.side_to_move == Color::white ? 'w' : 'b');
        add(' ');
        if ((setup.castling_rooks & end_ranks).empty()) add('-');
        for (const Color side : all_colors) add_castling(setup, side, style.castling);
        add(' ');
        add(setup.en_passant ? to_char(file_of(*setup.en_passant)) : '-');
        if (setup.en_passant) add(to_char(rank_of(*setup.en_passant)));
        if (style.counters == FenCounters::omitted) return;
        add_counter(setup.halfmove_clock);
        add_counter(setup.fullmove_number);
    }

private:
    void add(char character) noexcept { text_[length_++] = character; }

    void add_castling(const Setup& setup, Color side, CastlingStyle style) noexcept {
        Bitboard rooks = setup.castling_rooks & Bitboard(relative_rank(side, Rank::first));
        for (; rooks; rooks ^= rooks.last()) {
            const char letter = castling_letter(setup, side, rooks.last(), style);
            add(side == Color::white ? static_cast<char>(letter - 'a' + 'A') : letter);
        }
    }

    static char castling_letter(const Setup& setup, Color side, Square rook, CastlingStyle style) noexcept {
        const bool standard = setup.variant == Variant::standard;
        if (style == CastlingStyle::x_fen || (style == CastlingStyle::by_variant && standard)) {
            if (rook == detail::rook_of_right(setup, side, CastlingSide::kingside)) return 'k';
            if (rook == detail::rook_of_right(setup, side, CastlingSide::queenside)) return 'q';
        }
        return to_char(file_of(rook));
    }

    void add_counter(std::uint32_t counter) noexcept {
        add(' ');
        char* const start = text_.data();
        length_ = static_cast<std::size_t>(std::to_chars(start + length_, start + text_.size(), counter).ptr -
                                           start);
    }

    std::array<char, 128> text_;
    std::size_t length_ = 0;
};

}  // namespace

void append_fen(std::string& text, const Position& position, FenStyle style) {
    Setup setup = position.setup();
    setup.en_passant = position.legal_en_passant_square();
    FenText fen;
    fen.add_setup(setup, style);
    text += fen.view();
}

std::string to_fen(const Position& position, FenStyle style) {
    std::string text;
    append_fen(text, position, style);
    return text;
}

std::string to_fen(const Setup& setup, FenStyle style) {
    FenText fen;
    fen.add_setup(setup, style);
    return std::string(fen.view());
}

std::string to_fen(const Board& board) {
    FenText fen;
    fen.add_placement(board);
    return std::string(fen.view());
}

}  // namespace matecore
