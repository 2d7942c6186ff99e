// The subcommands that print one line a position: moves, validate and positions.
#include <matecore/notation/fen.hpp>
#include <matecore/validate/validation.hpp>

#include "subcommands.hpp"

namespace matecore::app {
namespace {

void print_fen(const Batch& batch, const Record& record, Answers& answers) {
    if (batch.json) {
        answers.start_json(record).text("fen", fen_of(record)).end();
    } else if (record.position != nullptr) {
        append_fen(answers.start_line(record), *record.position);
        answers.text += '\n';
    } else {
        answers.start_line(record) += fen_of(record) + '\n';
    }
}

void print_repaired(const Batch& batch, const Record& record, Answers& answers) {
    print_fen(batch, record, answers);
    if (record.position != nullptr) return;
    ++answers.tally.failures;
    answers.say({Severity::warning,
                 "still unplayable: " + Position::from(*record.unplayable).error().message(), record.line});
}

void print_verdict(const Batch& batch, const Record& record, Answers& answers) {
    const Validation validation =
        record.position != nullptr ? validate(*record.position) : validate(*record.unplayable);
    if (validation.verdict != Validity::ok) ++answers.tally.failures;
    if (!batch.json) {
        answers.start_line(record).append(to_string(validation)).push_back('\n');
        return;
    }
    JsonLine json = answers.start_json(record);
    json.text("fen", fen_of(record)).text("verdict", name(validation.verdict)).array("faults");
    for (const Fault& fault : validation.faults) {
        json.object("").text("code", name(fault.code)).text("message", fault.message).array("squares");
        for (const Square square : fault.squares) json.text("", to_string(square));
        json.close().close();
    }
    json.end();
}

}  // namespace

std::string fen_of(const Record& record) {
    return record.position != nullptr ? to_fen(*record.position) : to_fen(*record.unplayable);
}

int list_moves(Request& request) {
    request.batch.run([&](const Record& record, Answers& answers) {
        const Position& position = *record.position;
        const std::string moves = sorted_moves(position, position.legal_moves(), request.notation);
        const std::string_view end = !moves.empty() ? "" : position.in_check() ? "checkmate" : "stalemate";
        if (request.batch.json) {
            JsonLine json = answers.start_json(record);
            json.text("fen", to_fen(position)).words("moves", moves);
            if (!end.empty()) json.text("end", end);
            json.end();
        } else {
            answers.start_line(record).append(moves).append(end).push_back('\n');
        }
    });
    return 0;
}

int validate_positions(Request& request) {
    request.batch.read.unplayable = request.repair ? Unplayable::repair : Unplayable::keep;
    const auto print = request.repair ? print_repaired : print_verdict;
    const Tally tally = request.batch.run(
        [&](const Record& record, Answers& answers) { print(request.batch, record, answers); });
    return tally.failures > 0 ? 1 : 0;
}

int list_positions(Request& request) {
    request.batch.run(
        [&](const Record& record, Answers& answers) { print_fen(request.batch, record, answers); });
    return 0;
}

}  // namespace matecore::app
