#include "input/records/builder.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/validate/validation.hpp>

#include "input/formats/line_kind.hpp"
#include "input/formats/table.hpp"
#include "notation/fen/lenient.hpp"
#include "text/words.hpp"

#include <functional>

namespace matecore::detail {
namespace {

bool is_even_number_of_moves(std::string_view moves) {
    if (!starts_with_move(moves)) return false;
    std::size_t count = 0;
    while (!take_move_word(moves).empty()) ++count;
    return count % 2 == 0;
}

// 0 if the part is not a view into the line.
std::size_t column_of(std::string_view part, std::string_view line) {
    const bool inside =
        std::less_equal()(line.data(), part.data()) && std::less()(part.data(), line.data() + line.size());
    return inside ? column_at(line, offset_of(part, line)) : 0;
}

}  // namespace

void RecordBuilder::build(RawRecord& raw) {
    start(raw.format, raw.line, raw.text);
    record.id = raw.id;
    record.themes = raw.themes;
    if (raw.error) return fail(std::move(*raw.error));
    if (raw.note) messages->push_back(std::move(*raw.note));
    if (!raw.epd.operations.empty()) record.epd = &raw.epd;
    set_side_and_stipulation(raw);
    accept(raw.problem.setup);
    if (record.position != nullptr && !raw.moves.empty()) {
        const Result<Position> reached = after_moves(*record.position, raw.moves);
        if (!reached) return fail({Severity::error, reached.error().message(), record.line});
        accept(*reached);
    }
    if (raw.table) play_first_move(raw.moves_cell, *raw.table);
    const Bitboard open_castling = raw.problem.stipulation ? raw.problem.open_castling : Bitboard();
    if (open_castling && record.position != nullptr && options.unplayable != Unplayable::keep)
        accept(with_presumed_castling(*record.position, open_castling));
}

// The side to move is the record's own. Failing that it is Black if the options say so, then the
// stipulation's, then White.
void RecordBuilder::set_side_and_stipulation(RawRecord& raw) {
    Problem& problem = raw.problem;
    if (options.stipulation) problem.stipulation = options.stipulation;
    if (!problem.side_given && (options.default_side == Color::black || !problem.stipulation)) {
        problem.setup.side_to_move = options.default_side;
        problem.side_given = record.side_assumed = true;
    }
    if (problem.stipulation) {
        problem.stipulate(Stipulation(*problem.stipulation));
        record.stipulation = problem.stipulation;
    }
    if (raw.caption_says_black && record.side_assumed && options.default_side == Color::white) {
        messages->push_back(
            recurring_message(Severity::note,
                              "White moves, since a caption does not set the side to move; for Black, "
                              "use --side black",
                              record.line, "positions read with White to move"));
    }
}

void RecordBuilder::accept(const Setup& setup) {
    if (const Result<Position, Faults> position = Position::from(setup)) return accept(*position);
    setup_ = setup;
    if (options.unplayable != Unplayable::keep) {
        const RepairedPosition repaired = repair_position(setup);
        if (!repaired.position && options.unplayable == Unplayable::refuse)
            return fail({Severity::error, repaired.position.error().message(), record.line});
        if (!repaired.dropped.empty())
            messages->push_back({Severity::warning, "dropped " + repaired.dropped.message(), record.line});
        if (repaired.position) return accept(*repaired.position);
        setup_ = repaired.setup;
    }
    record.unplayable = &setup_;
}

bool RecordBuilder::precedes_first_move(std::string_view moves, TableKind table) const {
    if (options.first_move != FirstMove::detect) return options.first_move == FirstMove::play;
    if (table != TableKind::other && are_lichess_moves(moves) &&
        (table == TableKind::lichess || after_moves(*record.position, moves))) {
        return true;
    }
    if (is_even_number_of_moves(moves)) {
        messages->push_back(
            recurring_message(Severity::note,
                              "the FEN is used as it is, though an even number of moves follows; if the "
                              "first is the opponent's, use --first-move play",
                              record.line, "rows with an even number of moves"));
    }
    return false;
}

void RecordBuilder::play_first_move(std::string_view moves, TableKind table) {
    if (record.position == nullptr || !precedes_first_move(moves, table)) return;
    const std::string_view first = take_move_word(moves);
    if (first.empty())
        return fail({Severity::error, "the row has no moves, expected one to play first", record.line});
    const Result<Move> move = parse_move_word(*record.position, first);
    if (!move)
        return fail({Severity::error, move.error().message(), record.line, column_of(first, record.text)});
    accept(record.position->after(*move));
    if (is_uci_shaped(first)) record.solution = trimmed(moves);
}

void RecordBuilder::fail(Message error) {
    record.position = nullptr;
    record.unplayable = nullptr;
    error_ = error.message;
    record.error = error_;
    messages->push_back(std::move(error));
}

}  // namespace matecore::detail
