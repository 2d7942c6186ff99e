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

void RecordBuilder::build(Draft& draft) {
    start(draft.format, draft.line, draft.text);
    record.id = draft.id;
    record.themes = draft.themes;
    if (draft.error) return refuse(std::move(*draft.error));
    if (draft.note) messages->push_back(std::move(*draft.note));
    if (!draft.epd.operations.empty()) record.epd = &draft.epd;
    pose(draft);
    accept(draft.problem.setup);
    if (record.position != nullptr && !draft.moves.empty()) {
        const Result<Position> reached = after_moves(*record.position, draft.moves);
        if (!reached) return refuse({Severity::error, reached.error().message(), record.line});
        accept(*reached);
    }
    if (draft.table) settle_first_move(draft.moves_cell, *draft.table);
    const Bitboard open_castling = draft.problem.stipulation ? draft.problem.open_castling : Bitboard();
    if (open_castling && record.position != nullptr && options.unplayable != Unplayable::keep)
        accept(with_presumed_castling(*record.position, open_castling));
}

// Who moves is said by the record, else by the options if they name Black, else by the stipulation.
void RecordBuilder::pose(Draft& draft) {
    Problem& problem = draft.problem;
    if (options.stipulation) problem.stipulation = options.stipulation;
    if (!problem.side_given && (options.default_side == Color::black || !problem.stipulation)) {
        problem.setup.side_to_move = options.default_side;
        problem.side_given = record.side_assumed = true;
    }
    if (problem.stipulation) {
        problem.stipulate(Stipulation(*problem.stipulation));
        record.stipulation = problem.stipulation;
    }
    if (draft.said_black && record.side_assumed && options.default_side == Color::white) {
        messages->push_back(
            recurring(Severity::note,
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
            return refuse({Severity::error, repaired.position.error().message(), record.line});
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
            recurring(Severity::note,
                      "the FEN is used as it is, though an even number of moves follows; if the "
                      "first is the opponent's, use --first-move play",
                      record.line, "rows with an even number of moves"));
    }
    return false;
}

void RecordBuilder::settle_first_move(std::string_view moves, TableKind table) {
    if (record.position == nullptr || !precedes_first_move(moves, table)) return;
    const std::string_view first = take_move_word(moves);
    if (first.empty())
        return refuse({Severity::error, "the row has no moves, expected one to play first", record.line});
    const Result<Move> move = parse_move_word(*record.position, first);
    if (!move)
        return refuse({Severity::error, move.error().message(), record.line, column_of(first, record.text)});
    accept(record.position->after(*move));
    if (is_uci_shaped(first)) record.solution = trimmed(moves);
}

void RecordBuilder::refuse(Message error) {
    record.position = nullptr;
    record.unplayable = nullptr;
    error_ = error.message;
    record.error = error_;
    messages->push_back(std::move(error));
}

}  // namespace matecore::detail
