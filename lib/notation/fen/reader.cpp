// The FEN parsers. Each tries the fast scanner first, then FenReader, which also explains errors.
#include <matecore/notation/fen.hpp>

#include "notation/fen/reader.hpp"
#include "notation/fen/scanner.hpp"
#include "rules/playability.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::LeadingSetup;

class FenReader {
public:
    FenReader(std::string_view text, Variant variant) : text_(text) { setup_.variant = variant; }

    Result<LeadingSetup> read() {
        skip_space();
        if (at_end())
            return Error(ErrorCode::malformed, "no FEN, expected a placement of eight ranks", start_);
        for (const auto read_field :
             {&FenReader::placement, &FenReader::side, &FenReader::castling, &FenReader::en_passant}) {
            if (at_end()) break;
            if (std::optional<Error> error = (this->*read_field)(next_field())) return *error;
        }
        for (std::uint32_t* const counter : {&setup_.halfmove_clock, &setup_.fullmove_number}) {
            if (at_end() || !starts_number(text_[next_])) break;
            if (std::optional<Error> error = read_counter(next_field(), *counter)) return *error;
        }
        if (setup_.fullmove_number == 0) setup_.fullmove_number = 1;
        return LeadingSetup{setup_, next_};
    }

private:
    static bool starts_number(char first) { return detail::is_digit(first) || first == '-' || first == '+'; }

    [[nodiscard]] bool at_end() const { return next_ == text_.size() || text_[next_] == ';'; }

    void skip_space() { next_ += detail::leading_space(text_.substr(next_)); }

    std::string_view next_field() {
        start_ = next_;
        const std::string_view field = detail::first_word(text_.substr(next_), ";");
        next_ += field.size();
        skip_space();
        return field;
    }

    [[nodiscard]] Error malformed(std::string message, std::size_t column = 0) const {
        return {ErrorCode::malformed, std::move(message), start_ + column};
    }

    static std::string character_at(std::string_view field, std::size_t column) {
        return in_quotes(field.substr(column, detail::first_character(field.substr(column)).bytes));
    }

    std::optional<Error> placement(std::string_view field) {
        const auto ranks = static_cast<std::size_t>(std::count(field.begin(), field.end(), '/')) + 1;
        if (ranks != 8) {
            return malformed(
                fmt::format("the placement {} has {}, expected 8", in_quotes(field), counted(ranks, "rank")));
        }
        std::size_t column = 0;
        for (std::size_t rank = 8; rank-- > 0;) {
            const std::size_t end = std::min(field.find('/', column), field.size());
            if (std::optional<Error> error = read_rank(field.substr(0, end), column, static_cast<Rank>(rank)))
                return error;
            column = end + 1;
        }
        return std::nullopt;
    }

    std::optional<Error> read_rank(std::string_view field, std::size_t first_column, Rank rank) {
        std::size_t squares = 0;
        for (std::size_t column = first_column; column < field.size(); ++column) {
            const char character = field[column];
            if (character >= '1' && character <= '8') {
                squares += static_cast<std::size_t>(character - '0');
            } else if (const std::optional<Piece> piece = parse_piece(character)) {
                if (squares < 8) setup_.board.put(square_at(static_cast<File>(squares), rank), *piece);
                ++squares;
            } else {
                return malformed(fmt::format("rank {} has {}, expected one of PNBRQK, pnbrqk or 1 to 8",
                                             to_char(rank), character_at(field, column)),
                                 column);
            }
        }
        if (squares == 8) return std::nullopt;
        return malformed(fmt::format("rank {} has {}, expected 8", to_char(rank), counted(squares, "square")),
                         first_column);
    }

    std::optional<Error> side(std::string_view field) {
        if (field == "b" || field == "B") {
            setup_.side_to_move = Color::black;
        } else if (field != "w" && field != "W") {
            return malformed(fmt::format("the side to move is {}, expected w or b", in_quotes(field)));
        }
        return std::nullopt;
    }

    std::optional<Error> castling(std::string_view field) {
        if (detail::is_lone_dash(field)) return std::nullopt;
        // Some programs write a dash for each right that is lost.
        const bool has_dashes = field.size() == 4;
        if (field.find_first_of("ABCDEFGHabcdefgh") != std::string_view::npos)
            setup_.variant = Variant::chess960;
        for (std::size_t column = 0; column < field.size(); ++column) {
            if (has_dashes && field[column] == '-') continue;
            const std::optional<Square> rook = castling_rook(field[column]);
            if (!rook) {
                return malformed(
                    fmt::format("the castling rights {} hold {}, expected KQkq, file letters or -",
                                in_quotes(field), character_at(field, column)),
                    column);
            }
            if (setup_.castling_rooks.contains(*rook)) {
                return malformed(fmt::format("the castling rights {} name the rook on {} twice",
                                             in_quotes(field), to_string(*rook)),
                                 column);
            }
            setup_.castling_rooks |= *rook;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Square> castling_rook(char letter) const {
        const Color side = letter >= 'A' && letter <= 'Z' ? Color::white : Color::black;
        const char small = side == Color::white ? static_cast<char>(letter - 'A' + 'a') : letter;
        if (small == 'k') return detail::rook_of_right(setup_, side, CastlingSide::kingside);
        if (small == 'q') return detail::rook_of_right(setup_, side, CastlingSide::queenside);
        const std::optional<File> file = parse_file(small);
        if (!file) return std::nullopt;
        return square_at(*file, relative_rank(side, Rank::first));
    }

    std::optional<Error> en_passant(std::string_view field) {
        setup_.en_passant = parse_square(field);
        if (setup_.en_passant || detail::is_lone_dash(field)) return std::nullopt;
        return malformed(
            fmt::format("the en passant square is {}, expected a square or -", in_quotes(field)));
    }

    std::optional<Error> read_counter(std::string_view field, std::uint32_t& counter) {
        const std::string_view what = &counter == &setup_.halfmove_clock ? "half-move clock" : "move number";
        const auto [end, status] = std::from_chars(field.data(), field.data() + field.size(), counter);
        if (status == std::errc::result_out_of_range) {
            return Error(ErrorCode::limit_exceeded,
                         fmt::format("the {} {} is over the limit of {}", what, in_quotes(field), UINT32_MAX),
                         start_);
        }
        if (status == std::errc() && end == field.data() + field.size()) return std::nullopt;
        return malformed(fmt::format("the {} is {}, expected a whole number from 0", what, in_quotes(field)));
    }

    std::string_view text_;
    std::size_t start_ = 0;  // of the field being read
    std::size_t next_ = 0;
    Setup setup_;
};

Result<Position> playable_position(const Setup& setup) {
    const Result<Position, Faults> position = Position::from(setup);
    if (!position) return Error(ErrorCode::unplayable, position.error().message());
    return *position;
}

[[gnu::noinline]] Result<Position> parse_unusual_fen(std::string_view text, Variant variant) {
    const Result<Setup> setup = parse_setup(text, variant);
    if (!setup) return setup.error();
    return playable_position(*setup);
}

}  // namespace

Result<LeadingSetup> detail::read_leading_setup(std::string_view text, Variant variant) {
    return FenReader(text, variant).read();
}

std::optional<LeadingSetup> detail::scan_leading_setup(std::string_view text, Variant variant) noexcept {
    if (variant != Variant::standard) return std::nullopt;
    Setup setup;
    const std::size_t length = with_kernel(
        [&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA { return scan_fen<Kernel>(text, setup); });
    return length == 0 ? std::nullopt : std::optional(LeadingSetup{setup, length});
}

Result<LeadingSetup> detail::parse_leading_setup(std::string_view text, Variant variant) {
    if (const std::optional<LeadingSetup> plain = scan_leading_setup(text, variant)) return *plain;
    return read_leading_setup(text, variant);
}

Result<Setup> parse_setup(std::string_view text, Variant variant) {
    const Result<LeadingSetup> leading = detail::parse_leading_setup(text, variant);
    if (!leading) return leading.error();
    if (leading->length == text.size()) return leading->setup;
    return Error(
        ErrorCode::malformed,
        fmt::format("{} follows the FEN, expected nothing more", in_quotes(text.substr(leading->length))),
        leading->length);
}

RepairedPosition repair_position(const Result<Setup>& setup) {
    if (!setup) return {setup.error()};
    Setup repaired = *setup;
    Faults dropped = repair(repaired);
    return {playable_position(repaired), repaired, std::move(dropped)};
}

Result<Position> parse_fen(std::string_view text, Variant variant) {
    if (variant != Variant::standard || text.empty()) return parse_unusual_fen(text, variant);
    return detail::with_kernel([text]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA -> Result<Position> {
        Setup setup;
        if (detail::scan_fen<Kernel>(text, setup) == text.size() && detail::is_playable(setup)) [[likely]] {
            return detail::Access::position_of_playable(setup);
        }
        return parse_unusual_fen(text, Variant::standard);
    });
}

}  // namespace matecore
