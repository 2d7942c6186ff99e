#include "solver.hpp"

#include <matecore/notation/move_text.hpp>
#include <matecore/report/proof_file.hpp>

#include "common/output/console.hpp"
#include "finding.hpp"
#include "verifier.hpp"

#include <algorithm>

namespace matecore::app {
namespace {

constexpr int default_length = 5;

}  // namespace

Solver::Solver(const Settings& settings, Batch& batch, Searches& searches, GameScan& games, Puzzles& puzzles)
    : settings_(settings), batch_(batch), searches_(searches), games_(games), puzzles_(puzzles),
      proofs_(*settings.proofs) {}

void Solver::answer_position(const Record& record, Answers& answers) {
    const bool only_directmates = settings_.any || settings_.line || proofs_ || puzzles_.is_active();
    if (only_directmates && !batch_.require_directmate(record, answers)) return;
    const Result<std::optional<Stipulation>> claim = claim_of(record);
    if (!claim && !settings_.max_length) return batch_.refuse(record, claim.error().message(), answers);
    Stipulation asked =
        claim.value_or(std::nullopt)
            .value_or(Stipulation{.length = settings_.any ? max_mate_length : default_length});
    asked.length = settings_.max_length.value_or(std::min(asked.length, max_mate_length));

    const ProblemSolution problem = searches_.solve(*record.position, asked, answers.file.workers);
    const MateSolution& solution = problem.tree.solution;
    if (proofs_ && !solution.proof.empty()) add_proof(record, solution.proof, answers);
    puzzles_.offer(
        record, solution, searches_.options(answers.file.workers), answers,
        [&](const PuzzleSolution* puzzle) {
            Finding finding{settings_, *record.position, problem, settings_.notation.value_or(Notation::uci)};
            // The themes are those of the puzzle's line, which is best play unless the record has its own.
            if (puzzle != nullptr && !puzzle->timed_out && record.solution.empty())
                finding.line = puzzle->line;
            if (batch_.json) {
                JsonLine json = answers.start_json(record);
                finding.append_json(json);
                return puzzles_.end_json(puzzle, json);
            }
            puzzles_.end_line(puzzle, answers.start_line(record) += finding.summary() + finding.line_field());
            answers.text += finding.play_text();
        });
    advise(record, problem, answers);
}

void Solver::advise(const Record& record, const ProblemSolution& problem, Answers& answers) const {
    const MateSolution& solution = problem.tree.solution;
    const auto note = [&](const char* text, std::string_view kind) {
        answers.say({.severity = Severity::note, .message = text, .line = record.line, .kind = kind});
    };
    if (record.game != nullptr && *record.position == Position::initial()) {
        note("only the game's starting position is solved; --scan finds the mates in its play",
             "games from the initial position");
    } else if (solution.verdict == MateVerdict::unknown && problem.stipulation.genre == Genre::directmate &&
               !settings_.any) {
        note("time ran out; --any finds far longer mates, though it does not show them shortest",
             "searches out of time");
    }
    if (solution.verdict == MateVerdict::mate &&
        ((settings_.line && solution.line.empty()) || (proofs_ && solution.proof.empty()))) {
        answers.say({Severity::warning,
                     "time ran out before the line or the proof was complete; allow more with --time",
                     record.line});
    }
}

void Solver::add_proof(const Record& record, const MateProof& proof, Answers& answers) {
    answers.in_order([this, text = proof_text(record.line, proof)] { proofs_.write(text); });
}

void Solver::answer_game(const Record& record, const GameMate& mate, Answers& answers) {
    if (mate.timed_out) {
        answers.say(
            {Severity::warning, place_in_game(record) + "time ran out; allow more with --time", record.line});
    }
    ProblemSolution problem{
        .stipulation = {.length = mate.solution.length}, .play = {}, .tree = {mate.solution}};
    // The scanner finds no more than the length and the keys.
    if (mate.solution.verdict == MateVerdict::mate && (settings_.line || settings_.play.tree)) {
        problem = searches_.solve(*record.position, problem.stipulation, answers.file.workers);
    }
    puzzles_.offer(record, mate.solution, searches_.options(answers.file.workers), answers,
                   [&](const PuzzleSolution* puzzle) {
                       Finding finding{settings_, *record.position, problem,
                                       settings_.notation.value_or(Notation::san)};
                       if (puzzle != nullptr && !puzzle->timed_out) finding.line = puzzle->line;
                       if (batch_.json) {
                           JsonLine json = start_game_json(record, answers);
                           finding.append_json(json);
                           append_game_json(record, mate, finding.notation, json);
                           json.boolean("allowed", mate.allowed)
                               .boolean("still_mates", mate.still_mates)
                               .boolean("timed_out", mate.timed_out);
                           return puzzles_.end_json(puzzle, json);
                       }
                       append_game_fields(record, finding.summary(), finding.notation, answers);
                       puzzles_.end_line(puzzle, answers.text += finding.line_field());
                       answers.text += finding.play_text();
                   });
}

}  // namespace matecore::app
