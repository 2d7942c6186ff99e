#include <matecore/notation/fen.hpp>

#include "notation/fen_castling.hpp"

#include <array>
#include <charconv>

namespace matecore {
namespace {

// Fills a buffer long enough for any FEN: 71 bytes of placement, 16 rights and two counters of 10 digits.
class FenText {
public:
    [[nodiscard]] std::string_view view() const noexcept { return {text_.data(), length_}; }

    void add_placement(const Board& board) noexcept {
        // Flipped, the squares come in FEN's order.
        std::size_t written = 0;
        for (const Square flipped : board.occupied().flipped_ranks()) {
            add_gap(written, index(flipped));
            add(to_char(*board.piece_at(flip_rank(flipped))));
            written = index(flipped) + 1;
            if (written % 8 == 0) add('/');
        }
        add_gap(written, 64);
        --length_;  // The last rank has no slash.
    }

    void add_setup(const Setup& setup, CastlingStyle style) noexcept {
        add_placement(setup.board);
        add(' ');
        add(setup.side_to_move == Color::white ? 'w' : 'b');
        add(' ');
        if ((setup.castling_rooks & end_ranks).empty()) add('-');
        for (const Color side : all_colors) add_castling(setup, side, style);
        add(' ');
        add(setup.en_passant ? to_char(file_of(*setup.en_passant)) : '-');
        if (setup.en_passant) add(to_char(rank_of(*setup.en_passant)));
        add_counter(setup.halfmove_clock);
        add_counter(setup.fullmove_number);
    }

private:
    void add(char character) noexcept { text_[length_++] = character; }

    // The empty squares from `first` up to `last`, counted in FEN's order.
    void add_gap(std::size_t first, std::size_t last) noexcept {
        for (; first / 8 < last / 8; first += 8 - first % 8) {
            add(static_cast<char>('8' - first % 8));
            add('/');
        }
        if (first < last) add(static_cast<char>('0' + last - first));
    }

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
            if (rook == detail::rook_of_right(setup, side, detail::Wing::kingside)) return 'k';
            if (rook == detail::rook_of_right(setup, side, detail::Wing::queenside)) return 'q';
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

void append_fen(std::string& text, const Position& position, CastlingStyle style) {
    Setup setup = position.setup();
    setup.en_passant = position.legal_en_passant_square();
    FenText fen;
    fen.add_setup(setup, style);
    text += fen.view();
}

std::string to_fen(const Position& position, CastlingStyle style) {
    std::string text;
    append_fen(text, position, style);
    return text;
}

std::string to_fen(const Setup& setup, CastlingStyle style) {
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
