// mate-solve: proves forced mates, in positions and in games, and solves helpmates and selfmates.
#include <matecore/notation/problem.hpp>
#include <matecore/report/proof_file.hpp>

#include "common/output/console.hpp"
#include "solver.hpp"
#include "verifier.hpp"

namespace matecore::app {
namespace {

void add_search_options(Command& command, Settings& settings, Batch& batch) {
    const auto stipulate = [&batch](const std::string& text) {
        const Result<Stipulation> stipulation = parse_stipulation(text);
        if (!stipulation) usage_error("--stipulation: " + stipulation.error().message());
        batch.read.stipulation = *stipulation;
    };
    command
        .number({"--max", "N", "The longest mate to look for (default: the claim, else 5; in a scan 3)"},
                settings.max_length, 1, max_mate_length)
        .each({"--stipulation", "TEXT",
               "What to solve, such as '#3', 'h#2.5' or 's#3' (default: the record's)"},
              stipulate)
        .flag("--first", settings.first, "Stop at one key; the length is still the shortest")
        .flag("--any", settings.any, "Stop at any mate, shortest or not; this reaches far longer ones")
        .flag("--verify", settings.verify, "Report the records whose claim is not sound, and sum up")
        .flag("--line", settings.line, "Add a tab and one line of best play")
        .flag("--tree", settings.play.tree, "Print the solution: threats, defences, duals and tries")
        .flag("--set-play", settings.play.set_play, "Print the play if the other side began");
    settings.proofs = &batch.outputs.add(
        {"--proof", "FILE", "Also write the winner's move in every position of each mate"}, {is_proof_file});
    command.choice<Notation>("--notation", settings.notation,
                             {{"uci", Notation::uci}, {"san", Notation::san}},
                             "How moves are written (default: uci; in a scan san)");
    add_time(command, settings.time_limit, 10, "The limit for each position");
    add_hash(command, settings.megabytes, 1, "Memory for all threads (default: 256, or 64 a thread if more)");
    command.group("Games").flag("--scan", settings.scan, "PGN: find the forced mates in each main line");
}

void exclude_mixtures(Command& command) {
    command.excludes("--verify", {"--first", "--any", "--proof"}).excludes("--verify", Puzzles::option_names);
    command.excludes("--any", {"--tree", "--set-play", "--sound", "--write-csv"});
    for (const char* const scan : {"--scan", "--missed", "--allowed", "--player"}) {
        command.excludes(scan, {"--verify", "--any", "--proof", "--stipulation", "--set-play"});
    }
}

int verify_claims(const Settings& settings, Batch& batch, Searches& searches) {
    Verifier verifier(settings, batch, searches);
    batch.one_line_per_record = false;
    const Tally tally =
        batch.run([&](const Record& record, Answers& answers) { verifier.answer(record, answers); });
    if (tally.records > 0) tell(verifier.summary());
    return tally.successes > 0 && tally.failures == 0 ? 0 : 1;
}

int solve_problems(Command& command) {
    Batch batch(command);
    Settings settings;
    add_search_options(command, settings, batch);
    GameScan games(command);
    Puzzles puzzles(command, batch);
    exclude_mixtures(command);
    command.parse();

    games.start();
    puzzles.start();
    settings.scan = settings.scan || games.is_selective();
    if (settings.any) puzzles.take_lines_as_found();
    if (settings.any) command.note_unused({"--first"}, "--any finds one key");
    if (!settings.scan) command.note_unused({"--one-per-game"}, "there is no --scan");
    settings.play.count = batch.json || settings.verify;
    Searches searches(settings, batch.threads);
    batch.read.game_positions = settings.scan ? GamePositions::every : GamePositions::first;
    batch.read.block_size = BlockSize::one_record;
    batch.progress_detail = [&] { return searches.progress(); };
    if (settings.verify) return verify_claims(settings, batch, searches);

    games.options.search = searches.options(1);
    games.options.search.max_length = settings.max_length.value_or(ScanOptions().search.max_length);
    games.options.judge_moves = batch.json;
    Solver solver(settings, batch, searches, games, puzzles);
    const Tally tally =
        batch.run([&](const Record& record, Answers& answers) { solver.answer(record, answers); });
    games.finish(tally);
    return puzzles.finish(tally, games.options.only_missed ? "Missed mates" : "") ? 0 : 1;
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {.name = "mate-solve",
         .purpose = "Prove forced mates, in positions and in games, and solve helpmates and selfmates.",
         .examples = {"echo 'kbK5/pp6/1P6/8/8/8/8/R7 w' | mate-solve --tree",
                      "mate-solve --verify --time 60 collection.epd",
                      "mate-solve --missed --sound games.pgn.zst --html lesson.html"},
         .details = "Each position gets one line:\n"
                    "  #3 d5f6 g4h6         the shortest mate takes 3 moves, and these are all its keys\n"
                    "  #7 e2e4 ...          7 is the shortest, and there may be more keys\n"
                    "  h#2 b8a8, s#3 d1d7   the same for a helpmate and a selfmate\n"
                    "  mate within 12 e2e4  from --any: there may be a shorter one\n"
                    "  none within 5        there is no forced mate in 5 moves or fewer\n"
                    "  unknown beyond 3     time ran out; there is none in 3 or fewer\n"
                    "A scan prints a line for each mate: game, move number, FEN, length and keys,\n"
                    "move played, players and link. --missed, --allowed and --player imply --scan.\n"
                    "Exit status: 0 if a mate was printed, 1 if none was, 2 after an error.\n"
                    "With --verify it is 0 only if every claim is sound.",
         .body = matecore::app::solve_problems},
        argc, argv);
}
