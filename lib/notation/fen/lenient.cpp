#include "notation/fen/lenient.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "notation/epd/syntax.hpp"
#include "text/words.hpp"

namespace matecore {
namespace detail {
namespace {

Error shifted(const Error& error, std::size_t offset) {
    return {error.code(), error.message(), offset + error.offset()};
}

// Reads the text after the fields into `read`. An error's offset counts from the start of that text.
std::optional<Error> read_after_fields(const FoundFen& fen, FenLine& read) {
    std::string_view rest = fen.rest;
    if (rest.empty() || rest.front() == '#') return std::nullopt;
    const std::string_view word = first_word(rest, ";");
    if (word == "moves") {
        read.moves = rest.substr(0, rest.find(';')).substr(word.size());
        rest.remove_prefix(word.size() + read.moves.size());
        if (rest.empty()) return std::nullopt;
    }
    const bool is_epd = rest.front() == ';' || is_standard_opcode(word);
    // The text may be saying who is to move.
    if (!is_epd && fen.field_count == 1) {
        return Error(ErrorCode::malformed, in_quotes(rest) + " follows the placement, expected w or b");
    }
    Result<Epd> epd = read_epd_operations(read.epd.setup, rest);
    if (!epd && is_standard_opcode(word)) return shifted(epd.error(), offset_of(rest, fen.rest));
    if (epd) read.epd = std::move(*epd);
    if (epd && (is_epd || rest.find(';') != std::string_view::npos)) return std::nullopt;
    if (holds_placement(rest)) {
        return Error(ErrorCode::malformed, "a second position follows the first, expected one to a line");
    }
    read.skipped = rest;
    return std::nullopt;
}

}  // namespace

Result<FenLine> read_found_fen(const FoundFen& fen, std::string_view line, Variant variant) {
    const Result<Setup> setup = parse_setup(fen.fields, variant);
    if (!setup && fen.verbatim) return shifted(setup.error(), fen.offset);
    if (!setup) return Error(setup.error().code(), setup.error().message(), fen.offset);
    FenLine read{{*setup}};
    if (const std::optional<Error> error = read_after_fields(fen, read))
        return shifted(*error, offset_of(fen.rest, line));
    return read;
}

std::string_view take_move_word(std::string_view& moves) noexcept {
    for (;;) {
        std::string_view word = take_word(moves);
        const std::size_t number = std::min(word.find_first_not_of("0123456789."), word.size());
        if (number == 0 || word[number - 1] != '.') return word;
        word.remove_prefix(number);
        if (!word.empty()) return word;
    }
}

Result<Move> parse_move_word(const Position& position, std::string_view word) {
    return is_uci_shaped(word) ? parse_uci(position, word) : parse_san(position, word);
}

Result<Position> after_moves(Position position, std::string_view moves) {
    for (std::string_view rest = moves, word; !(word = take_move_word(rest)).empty();) {
        const Result<Move> move = parse_move_word(position, word);
        if (!move) return shifted(move.error(), offset_of(word, moves));
        position = position.after(*move);
    }
    return position;
}

}  // namespace detail

Result<LenientFen> parse_fen_leniently(std::string_view text, Variant variant) {
    const std::optional<detail::FoundFen> fen = detail::find_fen(text);
    if (!fen) return Error(ErrorCode::malformed, "found " + in_quotes(text) + ", expected a FEN");
    Result<detail::FenLine> read = detail::read_found_fen(*fen, text, variant);
    if (!read) return read.error();
    Faults dropped = repair(read->epd.setup);
    const Result<Position, Faults> start = Position::from(read->epd.setup);
    if (!start) return Error(ErrorCode::unplayable, start.error().message());
    const Result<Position> position = detail::after_moves(*start, read->moves);
    if (!position) return detail::shifted(position.error(), detail::offset_of(read->moves, text));
    std::string_view after = fen->rest;
    if (!read->moves.empty()) after.remove_prefix(detail::offset_of(read->moves, after) + read->moves.size());
    return LenientFen{*position, std::move(dropped), std::string(fen->label), std::string(after)};
}

}  // namespace matecore
