#include "common/puzzles/puzzles.hpp"

#include <matecore/puzzle/formats.hpp>

#include "common/input/paths.hpp"
#include "common/output/console.hpp"

namespace matecore::app {
namespace {

Command& add_criteria(Command& command, PuzzleCriteria& criteria, bool& themes) {
    const auto add_pattern = [&criteria](const std::string& name) {
        const Result<MatePattern> pattern = parse_mate_pattern(name);
        if (!pattern) usage_error("--theme: " + pattern.error().message());
        criteria.patterns.push_back(*pattern);
    };
    return command.group("Puzzles")
        .flag("--themes", themes, "Add a last field: the mating patterns, by Lichess's names")
        .each({"--theme", "NAME", "Only mates with this pattern; give it again for another"}, add_pattern)
        .flag("--sound", criteria.sound, "Only mates with one quickest move at every turn but the last")
        .flag("--distinct", criteria.distinct, "No position twice")
        .flag("--one-per-game", criteria.one_per_game, "Only each game's first mate")
        .number({"--limit", "N", "Only the first N mates"}, criteria.limit, 1);
}

Puzzle puzzle_of(const Record& record, std::string_view path, PuzzleSolution solution) {
    // A sheet is handed to others, so it does not show the user's folders.
    const std::string file = to_string(native_path(path).filename());
    Puzzle puzzle(*record.position);
    puzzle.solution = std::move(solution);
    puzzle.source = record.id.empty() ? file + ':' + std::to_string(record.line) : std::string(record.id);
    if (const GameContext* const game = record.game) {
        const GameLabels& labels = game->labels();
        puzzle.white = labels.white;
        puzzle.black = labels.black;
        puzzle.event = labels.event;
        puzzle.date = labels.date;
        puzzle.link = labels.link;
        puzzle.source = file + ", game " + std::to_string(game->number);
        puzzle.played = game->played;
        if (game->previous != nullptr) puzzle.previous = *game->previous;
    }
    return puzzle;
}

}  // namespace

Puzzles::Puzzles(Command& command, Batch& batch)
    : command_(command), batch_(batch), files_(add_criteria(command, criteria_, themes_), batch.outputs) {}

bool Puzzles::drops_positions() const {
    return criteria_.sound || !criteria_.patterns.empty() || criteria_.distinct || criteria_.limit;
}

void Puzzles::start() {
    files_.start();
    if (themes_ || drops_positions() || criteria_.one_per_game || files_.any()) picker_.emplace(criteria_);
    if (drops_positions()) batch_.one_line_per_record = false;
}

PuzzleSolution Puzzles::solve(const Record& record, const MateSolution& found,
                              const MateOptions& options) const {
    if (found.verdict != MateVerdict::mate || found.length == 0) return {};
    Position position = *record.position;
    if (!lines_as_found_ || !record.solution.empty())
        return solve_puzzle(position, found, options, read_solution(position, record.solution));
    for (const Move move : found.line) position = position.after(move);
    return {found.length, {found.keys.front()}, found.line, mate_patterns(position)};
}

void Puzzles::offer(const Record& record, const MateSolution& found, const MateOptions& options,
                    Answers& answers, const WriteAnswer& write) {
    if (!is_active()) {
        if (found.verdict == MateVerdict::mate) ++answers.tally.successes;
        return write(nullptr);
    }
    const Position& position = *record.position;
    const PuzzleSolution solution = solve(record, found, options);
    if (solution.timed_out ||
        (found.verdict == MateVerdict::unknown && drops_positions() && record.game == nullptr)) {
        answers.say(
            {Severity::warning,
             place_in_game(record) + "time ran out before the puzzle was worked out; allow more with --time",
             record.line});
    }
    if (found.verdict != MateVerdict::mate) {
        if (!drops_positions()) write(&solution);
        return;
    }
    if (!picker_->suits(solution)) return;

    // Whether it is picked depends on the puzzles before it, so its answer is held back.
    const std::size_t start = answers.text.size();
    write(&solution);
    std::string answer = answers.text.substr(start);
    answers.text.resize(start);
    std::optional<std::uint64_t> game;
    if (record.game != nullptr) game = answers.file.index << 40U | record.game->number;
    answers.in_order([this, position, game, answer = std::move(answer),
                      add_to_files = files_.prepare(puzzle_of(record, answers.file.name, solution),
                                                    record.game, options)] {
        if (!picker_->pick(position, game)) return;
        picked_any_ = true;
        batch_.print_answer(answer);
        add_to_files();
        if (picker_->is_full()) batch_.stop();
    });
}

void Puzzles::end_line(const PuzzleSolution* solution, std::string& text) const {
    if (themes_) text += '\t' + (solution->patterns.empty() ? "-" : theme_names(solution->patterns));
    text += '\n';
}

void Puzzles::end_json(const PuzzleSolution* solution, JsonLine& json) const {
    if (themes_) json.words("themes", theme_names(solution->patterns));
    json.end();
}

bool Puzzles::finish(const Tally& tally, std::string_view default_title) {
    if (tally.records > 0 && tally.games == 0)
        command_.note_unused({"--one-per-game"}, "the input is not PGN");
    files_.finish(default_title);
    batch_.outputs.commit();
    return picked_any_ || tally.successes > 0;
}

}  // namespace matecore::app
