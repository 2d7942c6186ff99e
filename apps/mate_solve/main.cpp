// mate-solve: proves the shortest forced mate and lists every key.
#include "common/output/console.hpp"
#include "problems.hpp"

namespace matecore::app {
namespace {

int solve_problems(Command& command) {
    Batch batch(command);
    Settings settings{batch};
    batch.read.game_positions = GamePositions::first;
    batch.read.block_size = BlockSize::one_record;
    command
        .number({"--max", "N", "The longest mate to look for (default: the record's claim, else 5)"},
                settings.max_length, 1, max_mate_length)
        .flag("--first", settings.first, "Stop at one key; the length is still the shortest")
        .flag("--tree", settings.tree, "Print the solution: threats, defences, duals and tries")
        .flag("--verify", settings.verify, "Report the records whose claim is not sound, and sum up")
        .excludes("--first")
        .choice<Notation>("--notation", settings.notation, {{"uci", Notation::uci}, {"san", Notation::san}},
                          "How keys are written (default: uci)");
    add_time(command, settings.time_limit, 10, "The limit for each position");
    add_hash(command, settings.megabytes, 1, "Memory for all threads (default: 256, or 64 a thread if more)");
    command.parse();

    Problems problems(settings);
    batch.one_line_per_record = !settings.verify;
    batch.progress_detail = [&] { return problems.headway(); };
    const Tally tally =
        batch.run([&](const Record& record, Answers& answers) { problems.answer(record, answers); });
    if (settings.verify && tally.records > 0) tell(problems.summary());
    return tally.successes > 0 && tally.failures == 0 ? 0 : 1;
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {"mate-solve",
         "Prove the shortest forced mate and list every key.",
         {"mate-solve problems.epd", "echo 'kbK5/pp6/1P6/8/8/8/8/R7 w' | mate-solve --tree",
          "mate-solve --verify --time 60 collection.epd"},
         "Each position gets one line:\n"
         "  #3 d5f6 g4h6      the shortest mate takes 3 moves, and these are all its keys\n"
         "  #7 e2e4 ...       7 is the shortest, and there may be more keys\n"
         "  none within 5     there is no forced mate in 5 moves or fewer\n"
         "  unknown beyond 3  time ran out; there is none in 3 or fewer\n"
         "Exit status: 0 if a mate was printed, 1 if none was, 2 after an error.\n"
         "With --verify it is 0 only if every claim is sound.",
         matecore::app::solve_problems},
        argc, argv);
}
