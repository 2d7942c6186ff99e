// The fields of a position's own text: its label, the position, and what follows it.
#include "input/formats/fields.hpp"

#include <matecore/notation/grid.hpp>

#include "input/formats/line_kind.hpp"
#include "notation/epd/syntax.hpp"
#include "notation/fen/reader.hpp"
#include "notation/problem/twins.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

namespace matecore::detail {

void Fields::read_position(std::string_view written) {
    const std::string_view whole = unwrapped(written);
    // Most are whole FENs in the usual spelling, which need no search.
    if (const std::optional<LeadingSetup> plain = scan_leading_setup(whole, variant)) {
        problem.setup = plain->setup;
        problem.setup_has_side = true;
        problem.open_castling = {};
        if (plain->length < whole.size()) read_tail(whole.substr(plain->length));
        return;
    }
    const std::optional<FoundFen> fen = find_fen(written);
    if (fen && (starts_with_placement(fen->fields) || !open_piece_list(whole)))
        return read_fen(*fen, written);
    if (open_piece_list(whole) || whole.starts_with("pieces ")) return read_tail(whole);
    if (const Result<Board> board = parse_grid(whole); board && format != InputFormat::fen) {
        problem.setup = Setup{*board};
        problem.open_castling = {};
        return;
    }
    // To say what is wrong with it.
    read_fen({{}, std::string(whole), 1, whole.substr(whole.size()), offset_of(whole, written)}, written);
}

void Fields::read_fen(const FoundFen& fen, std::string_view written) {
    const Result<Setup> setup = parse_found_fen(fen, variant);
    problem.setup = setup.value_or(Setup{});
    problem.setup_has_side = fen.field_count > 1;
    if (fen.field_count > 2) problem.open_castling = {};
    // A lone letter is that of a list, as in `(b) FEN`, and no side.
    if (fen.label.size() == 1 && (problem.setup_has_side || fen.label != "w")) {
        if (id.empty()) id = fen.label;
        if (fen.label == "b" && !problem.setup_has_side && leading_twin_label(unwrapped(written)).empty())
            messages.push_back(recurring_message(
                Severity::warning,
                "took the b before the FEN for a label; if Black moves, write it after the FEN", line,
                "labels that may be sides"));
    } else if (!fen.label.empty()) {
        add_label(fen.label);
    }
    if (!setup) return fail(setup.error().message(), written.substr(setup.error().offset()));
    if (!fen.rest.empty()) read_tail(fen.rest);
}

// A label is the id, unless it is wholly fields. Its last part may be a stipulation: `Morphy, h#2: FEN`.
void Fields::add_label(std::string_view label) {
    const std::optional<ProblemFields> whole = wholly_fields(label);
    if (whole && whole->topics != topic::number) return merge(*whole, label);
    if (id.empty()) id = label;
    const std::size_t mark = label.find_last_of(",:;|(");
    const std::optional<ProblemFields> last =
        mark < label.size() ? wholly_fields(label.substr(mark + 1)) : std::nullopt;
    if (last && (last->topics & topic::stipulation) != 0) merge(*last, label);
}

void Fields::read_tail(std::string_view rest) {
    if (!is_standard_opcode(first_word(rest))) {
        rest = read_phrases(rest, PhrasePlace::beside_position);
        if (played = take_played_moves(rest); !played.empty())
            rest = read_phrases(rest, PhrasePlace::beside_position);
        const std::string_view list = rest.substr(0, rest.find(';'));
        if (!is_standard_opcode(first_word(list)) && is_move_list(list)) {
            move_lists.push_back(list);
            rest.remove_prefix(list.size());
        }
    }
    if (rest.empty() || !problem.setup) return;
    Result<FenTail> tail =
        read_fen_tail(*problem.setup, rest, !problem.setup_has_side && !has_phrase_after_position_);
    if (!tail) return fail(tail.error().message(), rest.substr(tail.error().offset()));
    epd = std::move(tail->epd);
    problem.setup = epd.setup;
    if (tail->skipped.empty()) return add_operations();
    // Twins may follow the name of a source.
    std::string_view skipped = tail->skipped;
    for (std::string_view unread = rest, word; !(word = take_word(unread)).empty();) {
        const std::string_view from_word = rest.substr(offset_of(word, rest));
        if (word.starts_with("b)") && describes_twin(from_word.substr(2))) {
            read_phrases(from_word, PhrasePlace::beside_position);
            skipped = trimmed(rest.substr(0, offset_of(word, rest)));
            break;
        }
    }
    messages.push_back(recurring_message(Severity::note,
                                         "skipped " + in_quotes(skipped) + " after the position", line,
                                         "texts skipped after a position"));
}

// An operation counts by its name, or if it is wholly a field, as `h#2;` is. Its strings are not searched.
void Fields::add_operations() {
    const auto add_phrase = [this](const std::string& phrase) {
        if (const std::optional<ProblemFields> said = wholly_fields(phrase)) merge(*said);
    };
    for (const EpdOperation& operation : epd.operations) {
        if (operation.opcode == "id")
            id = operation.operands.size() == 1 ? std::string_view(operation.operands.front())
                                                : keep(operation.text());
        if (operation.opcode == "bm" && problem.stipulation) keys = keep(operation.text());
        if (is_standard_opcode(operation.opcode)) continue;
        const Field field = field_named(operation.opcode);
        if (field == Field::solution || field == Field::themes || field == Field::rating ||
            (field == Field::twins && operation.quoted)) {
            add(field, keep(operation.text()), operation.opcode);
        } else if (!operation.quoted ||
                   (field == Field::stipulation && leading_stipulation(operation.text()))) {
            add_phrase(operation.opcode + ' ' + operation.text());
        }
    }
    for (const std::string& remark : epd.remarks) add_phrase(remark);
}

}  // namespace matecore::detail
