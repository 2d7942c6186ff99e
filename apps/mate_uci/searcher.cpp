#include "searcher.hpp"

#include <matecore/notation/move_text.hpp>
#include <matecore/rules/game.hpp>

#include "common/arguments/options.hpp"
#include "common/output/console.hpp"
#include "text/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

namespace matecore::app {
namespace {

// What `go mate N` with no other limit spends on shorter mates, at least.
constexpr std::uint64_t nodes_for_shorter_mates = 4'000'000;

// The search ignores the fifty-move rule, but a GUI applies it.
bool defender_can_claim_draw(const Position& start, const std::vector<Move>& line) {
    Game game(start);
    for (const Move move : line) {
        const bool defends = game.position().side_to_move() != start.side_to_move();
        if (defends && (game.outcome(DrawClaims::made) || !game.draw_claiming_moves().empty())) return true;
        static_cast<void>(game.play(move));  // the line was replayed with its proof, so it is legal
    }
    return false;
}

class Analysis {
public:
    explicit Analysis(const Position& position) : position_(position) {
        if (position.has_legal_move()) best_move_ = position.legal_moves().front();
    }

    // Returns the `bestmove` line.
    std::string run(const Request& request) {
        if (best_move_.is_null()) {
            send(position_.in_check() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
            return "bestmove 0000";
        }
        try {
            search(request);
        } catch (const std::bad_alloc&) {
            send_note("error: out of memory");
        }
        return "bestmove " + to_uci(position_, best_move_);
    }

private:
    void search(const Request& request) {
        MateOptions options = request.options;
        options.hash_bytes = bytes_for_search(options.hash_bytes, *options.endings);
        options.on_progress = [this](int length, std::size_t done, std::size_t total) {
            if (done == total && mate_length_ == 0) send(info(2 * length - 1, std::nullopt));
        };
        const bool ends_by_itself = !request.is_endless && !options.time_limit && !options.node_limit;
        MateSolution found = look(options, !ends_by_itself);
        if (ends_by_itself && found.verdict == MateVerdict::mate && !found.shortest) {
            options.max_length = found.length - 1;
            options.node_limit = std::max(nodes_for_shorter_mates, found.nodes);
            found = look(options, true);
        }

        if (mate_length_ == 0) {
            best_move_ = found.best_move;
            send(info(2 * found.length - 1, nodes_));
            send_note(
                fmt::format("no mate within {}", counted(static_cast<std::uint64_t>(found.length), "move")));
        } else if (found.shortest || found.verdict == MateVerdict::no_mate) {
            send_note(fmt::format("mate in {} is the shortest", mate_length_));
        }
    }

    MateSolution look(const MateOptions& options, bool for_shorter_mates) {
        MateSolution found = *find_mate(position_, options, [&](const MateSolution& mate) {
            best_move_ = mate.best_move;
            mate_length_ = mate.length;
            report(mate);
            return for_shorter_mates;
        });
        nodes_ += found.nodes;
        return found;
    }

    void report(const MateSolution& mate) const {
        if (defender_can_claim_draw(position_, mate.line)) {
            send_note(fmt::format("mate in {}, but for the fifty-move rule", mate.length));
            return;
        }
        send(fmt::format("{} score mate {} pv {}", info(2 * mate.length - 1, nodes_ + mate.nodes),
                         mate.length, line_text(position_, mate.line, Notation::uci)));
    }

    [[nodiscard]] std::string info(int depth, std::optional<std::uint64_t> nodes) const {
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
        std::string line = fmt::format("info depth {} time {:.0f}", depth, 1000 * time.count());
        if (nodes) {
            line += fmt::format(" nodes {} nps {:.0f}", *nodes,
                                static_cast<double>(*nodes) / std::max(time.count(), 1e-6));
        }
        return line;
    }

    Position position_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Move best_move_ = Move::null();
    int mate_length_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace

void send(std::string_view line) {
    print(fmt::format("{}\n", line));
    flush();
}

void send_note(std::string_view text) {
    send("info string " + printable(text));
}

Searcher::Searcher() : thread_([this] { serve(); }) {}

Searcher::~Searcher() {
    stop();
    finish();
}

void Searcher::start(Request request) {
    const std::lock_guard lock(lock_);
    stop_endless_job();
    Job& job = jobs_.emplace_back(Job{std::move(request), {}});
    job.request.options.stop = job.stop.get_token();
    changed_.notify_all();
}

void Searcher::stop() {
    const std::lock_guard lock(lock_);
    for (Job& job : jobs_) job.stop.request_stop();
    changed_.notify_all();
}

void Searcher::finish() {
    {
        const std::lock_guard lock(lock_);
        stop_endless_job();
        closing_ = true;
        changed_.notify_all();
    }
    if (thread_.joinable()) thread_.join();
}

void Searcher::stop_endless_job() {
    if (!jobs_.empty() && jobs_.back().request.is_endless) jobs_.back().stop.request_stop();
}

void Searcher::serve() try {
    std::unique_lock lock(lock_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        const Job& job = jobs_.front();
        lock.unlock();
        const std::string answer = Analysis(job.request.position).run(job.request);
        lock.lock();
        changed_.wait(lock, [&job] { return !job.request.waits_for_stop || job.stop.stop_requested(); });
        jobs_.pop_front();
        send(answer);
    }
} catch (const Exit&) {
    return;  // Standard output has failed. The main thread ends the program when it next writes.
}

}  // namespace matecore::app
