#include "mate/engine/analysis.hpp"

#include "mate/direct/ending_search.hpp"

#include <algorithm>
#include <array>

namespace matecore::detail {
namespace {

// Small, so that the shortest search still looks at the opponent's mates. Where a length is given the mate
// matters most, and its search takes the same turns as find_mate().
constexpr std::uint64_t first_task_turn = 1024;
// An attack gets this many nodes for each that tests the move to be played.
constexpr std::uint64_t attack_share = 32;
// The defence gets one part in so many of the memory.
constexpr std::size_t defence_memory_share = 4;
// Once the bound has its answer, a search with no other limit goes on as long again, and at least this long.
constexpr std::uint64_t nodes_after_answer = 4'000'000;

// The tables of so few pieces take less than a second. They are started early, and even if the time seems too
// short, since those that are finished serve the next move.
constexpr int quick_ending_pieces = 4;
constexpr std::uint64_t nodes_before_quick_ending = 8192;
// The rest of the budget is for a search, in case they are not finished. It gets more if that is likely.
constexpr double tables_share = 0.875, hopeless_tables_share = 0.5;

bool is_quick_ending(const Position& position) noexcept {
    return position.board().occupied().count() <= quick_ending_pieces;
}

bool same_lines(const std::vector<EngineLine>& one, const std::vector<EngineLine>& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [](const EngineLine& left, const EngineLine& right) {
                          return left.value == right.value && left.moves == right.moves;
                      });
}

}  // namespace

// The transposition tables of one side's tasks.
struct Analysis::Memory {
    Memory(const Position& position, std::size_t bytes, Budget& budget)
        : options{.keys = KeySearch::any, .hash_bytes = bytes},
          exact(position, {}, max_mate_length, options, budget, nullptr), prover(exact.spare_bytes()) {}

    const MateOptions options;
    Driver exact;
    ProverMemory prover;
};

// One search for mate: the engine's by some of its moves, or the opponent's after one of them.
struct Analysis::Task {
    Task(const Position& root, int longest, const MateOptions& options, Budget& budget, const Endings* tables)
        : driver(root, {}, longest, options, budget, tables), bound(longest) {}

    // Whether there is still a shorter mate to look for than the line has, if it has one.
    bool is_open(EngineLine& line, EndingVerdict wanted) {
        if (line.value.verdict == wanted) {
            bound = std::min(bound, line.value.length - 1);
            line.shortest = finder->no_mate_within() >= line.value.length - 1;
        }
        return finder->no_mate_within() < bound;
    }

    Driver driver;
    std::optional<Finder> finder;
    int bound;
    std::uint64_t nodes = 0;
    MoveList better_moves;          // of an attack: those of the lines above it, which it leaves out
    Candidate* defended = nullptr;  // of a defence
};

Analysis::Analysis(const Game& game, const EngineOptions& options, bool ends_with_answer)
    : position_(game.position()), options_(options), budget_(options.search), rules_(game),
      candidates_(position_, options.moves, rules_), attacks_(std::min(options.lines, options.moves.size())),
      ends_with_answer_(ends_with_answer && !budget_.time_left() && !budget_.nodes_left()) {}

Analysis::~Analysis() = default;

EngineReport Analysis::run() {
    plan_tables();
    for (bool has_worked = false;; has_worked = true) {
        const std::vector<Task*> tasks = open_tasks();
        if (wants_tables(tasks.empty())) {
            use_tables();
            continue;
        }
        if (ends_with_answer_ && last_node_ == UINT64_MAX && has_answer())
            last_node_ = budget_.nodes() + std::max(budget_.nodes(), nodes_after_answer);
        const bool is_over = tasks.empty() || budget_.exhausted() || budget_.nodes() >= last_node_;
        if (has_worked || is_over) update_report();
        if (is_over) return std::move(report_);

        const auto spent = [](const Task* task) { return task->nodes * (task->defended ? attack_share : 1); };
        take_turn(**std::min_element(tasks.begin(), tasks.end(), [&](const Task* one, const Task* other) {
            return spent(one) < spent(other);
        }));
    }
}

std::vector<Analysis::Task*> Analysis::open_tasks() {
    const std::vector<Candidate*> ranking = candidates_.ranked();
    std::vector<Task*> tasks;
    for (std::size_t line = 0; line < attacks_.size(); ++line) {
        // There is no second mate to look for before the first is found.
        if (line == 0 || ranking[line - 1]->verdict() == EndingVerdict::win)
            tasks.push_back(attack(ranking, line));
        tasks.push_back(defence(*ranking[line]));
    }
    std::erase(tasks, nullptr);
    return tasks;
}

Analysis::Task* Analysis::attack(std::span<Candidate* const> ranking, std::size_t line) {
    EngineLine& known = ranking[line]->line;
    const bool wins = known.value.verdict == EndingVerdict::win;
    MoveList better, moves;
    for (const Candidate* const candidate : ranking.first(line)) better.push_back(candidate->move);
    for (const Candidate* const candidate : ranking.subspan(line)) {
        const auto may_win = [](EndingValue value) {
            return value.verdict == EndingVerdict::win || value.verdict == EndingVerdict::unknown;
        };
        if (may_win(candidate->line.value) && may_win(candidate->by_tables)) moves.push_back(candidate->move);
    }
    if (moves.empty() || (wins && known.shortest) ||
        has_insufficient_material(position_, position_.side_to_move())) {
        if (line == 0) report_.no_mate_within = wins ? known.value.length - 1 : *options_.search.max_length;
        return nullptr;
    }

    std::unique_ptr<Task>& task = attacks_[line];
    if (!task || task->better_moves != ascending(better)) {
        task = new_task(moves, nullptr);
        task->better_moves = ascending(better);
    }
    if (line == 0) report_.no_mate_within = std::max(report_.no_mate_within, task->finder->no_mate_within());
    return task->is_open(known, EndingVerdict::win) ? task.get() : nullptr;
}

Analysis::Task* Analysis::defence(Candidate& candidate) {
    const auto may_lose = [](EndingValue value) {
        return value.verdict == EndingVerdict::loss || value.verdict == EndingVerdict::unknown;
    };
    if (candidate.line.shortest || !may_lose(candidate.line.value) || !may_lose(candidate.by_tables) ||
        has_insufficient_material(candidate.after, candidate.after.side_to_move()))
        return nullptr;
    std::unique_ptr<Task>& task = defences_[candidate.move];
    if (!task) task = new_task(candidate.after.legal_moves(), &candidate);
    return task->is_open(candidate.line, EndingVerdict::loss) ? task.get() : nullptr;
}

std::unique_ptr<Analysis::Task> Analysis::new_task(const MoveList& moves, Candidate* defended) {
    const std::size_t bytes = options_.search.hash_bytes, defence_bytes = bytes / defence_memory_share;
    std::unique_ptr<Memory>& memory = defended ? defence_memory_ : attack_memory_;
    if (!memory)
        memory =
            std::make_unique<Memory>(position_, defended ? defence_bytes : bytes - defence_bytes, budget_);

    auto task = std::make_unique<Task>(defended ? defended->after : position_, bound(), options_.search,
                                       budget_, has_tables_ ? options_.search.endings.get() : nullptr);
    task->defended = defended;
    task->driver.first_moves = moves;
    task->driver.draw_rules = &rules_;
    task->driver.share_table_of(memory->exact);
    const bool is_asked_for = defended == nullptr && !task->driver.has_no_length();
    task->finder.emplace(task->driver, memory->prover,
                         is_asked_for ? Finder::usual_first_turn : first_task_turn);
    return task;
}

void Analysis::take_turn(Task& task) {
    const std::uint64_t before = budget_.nodes();
    std::optional<ProvedMate> mate = task.finder->take_turn(task.bound, last_node_ - before);
    task.nodes += budget_.nodes() - before;
    if (task.defended == nullptr)
        report_.depth = std::max(report_.depth, 2 * task.finder->no_mate_within() - 1);
    if (!mate) return;

    task.bound = mate->length() - 1;
    // A proof has one move for a position whatever its clock, so it may run into a draw after all.
    if (mate->replay && !mate->replay->avoids_draws(rules_)) return;
    if (task.defended != nullptr) return task.defended->learn_loss(*std::move(mate));
    Candidate& key = candidates_.of(mate->line.front());
    key.learn_win(*std::move(mate));
}

void Analysis::plan_tables() {
    if (!Endings::covers(position_)) return;
    const Color mover = position_.side_to_move();
    const std::array roots{TableCache::Lookup{{position_, mover}},
                           TableCache::Lookup{{position_, opponent(mover)}}};
    const TableCache::Cost cost = TableCache::of(*options_.search.endings).cost(roots);
    if (cost.fits) table_nodes_ = cost.nodes;
}

bool Analysis::wants_tables(bool is_idle) {
    if (!table_nodes_) return false;
    const std::uint64_t due = nodes_before_tables(*table_nodes_, bound());
    if (!is_quick_ending(position_))
        return budget_.nodes() >= due && can_afford(budget_, *table_nodes_, options_.search.threads);
    if (budget_.nodes() >= std::min(due, nodes_before_quick_ending)) return true;
    return is_idle && !candidates_.ranked()[attacks_.size() - 1]->line.shortest;
}

void Analysis::use_tables() {
    const bool may_finish = can_afford(budget_, *table_nodes_ / 2, options_.search.threads);
    table_nodes_.reset();
    // The searches start again with the tables, and meanwhile leave them the memory.
    for (std::unique_ptr<Task>& task : attacks_) task.reset();
    defences_.clear();
    attack_memory_.reset();
    defence_memory_.reset();

    Budget share(budget_.share(may_finish ? tables_share : hopeless_tables_share));
    const EndingSolution ending =
        options_.search.endings->solve(position_, {.threads = options_.search.threads, .budget = &share});
    if (ending.value.verdict == EndingVerdict::unknown) return;
    has_tables_ = true;
    candidates_.look_up(ending);
}

// With the tables, a mate of any length takes no search, unless a draw is near.
int Analysis::bound() const noexcept {
    return has_tables_ ? max_mate_length : *options_.search.max_length;
}

bool Analysis::has_answer() const {
    const Task* const task = attacks_.front().get();
    return has_tables_ || report_.no_mate_within >= bound() || task == nullptr || task->bound < bound();
}

void Analysis::update_report() {
    std::vector<EngineLine> lines;
    for (Candidate* const candidate : candidates_.ranked()) {
        if (lines.size() == attacks_.size()) break;
        std::vector<Move>& moves = candidate->line.moves;
        if (has_tables_ && candidate->line.shortest && moves.size() == 1) {
            const EndingSolution rest =
                options_.search.endings->solve(candidate->after, {.budget = &budget_, .with_line = true});
            moves.insert(moves.end(), rest.line.begin(), rest.line.end());
        }
        lines.push_back(candidate->line);
    }
    const int known_plies = lines.front().shortest ? static_cast<int>(lines.front().moves.size()) : 1;
    report_.depth = std::max(report_.depth, known_plies);
    report_.nodes = budget_.nodes();

    const bool is_news = report_.depth > told_depth_ || !same_lines(lines, report_.lines);
    report_.lines = std::move(lines);
    told_depth_ = report_.depth;
    if (is_news && options_.on_report) options_.on_report(report_);
}

}  // namespace matecore::detail
