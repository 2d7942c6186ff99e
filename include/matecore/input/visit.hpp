// Visits the records or games of a file on all cores, and delivers the results in input order.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/input/records.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace matecore {

/// Works on one block at a time for visit_blocks(), and holds its results until their turn comes. It is
/// aligned so that two threads never write to one cache line.
class alignas(128) BlockVisitor {
public:
    virtual ~BlockVisitor() = default;

    /// Reads records from the block, on one of `threads` threads, and returns true at its end. To bound the
    /// results' memory, return false earlier: they are delivered, and this is called again for the rest.
    virtual bool visit(RecordBlock& block, unsigned threads) = 0;
    /// Hands on the results and clears them. It is called in input order, on one visitor at a time. Return
    /// false to stop the run.
    virtual bool deliver() = 0;
};

/// The level below visit_records(), for results that share a buffer. A few visitors are made for each thread,
/// one at a time, and used for block after block. Returns why the text could not be read to its end, if so.
[[nodiscard]] MATECORE_API std::optional<Error>
visit_blocks(TextSource& source, const ReadOptions& options, unsigned threads,
             const std::function<std::unique_ptr<BlockVisitor>()>& make_visitor);

/// How visit_records() and visit_games() work.
struct VisitOptions {
    ReadOptions read{};    ///< For slow work, such as solving, set BlockSize::one_record.
    unsigned threads = 0;  ///< 0 means one per core. None is started for a short input.
    /// Called with every message, in order with the results and never at the same time as the consumer.
    std::function<void(const Message&)> on_message{};
};

/// What went wrong in a visit, up to where it stopped.
struct [[nodiscard]] VisitReport {
    std::vector<Message> messages;  ///< The first 100 errors, warnings and notes.
    std::uint64_t errors = 0;       ///< All the errors: one for each bad record.
    std::optional<Error> failure;   ///< Why the text could not be read to its end, if so.
};

namespace detail {

struct IgnoreResult {
    void operator()(const auto& /*result*/) const noexcept {}
};

template <class Visit, class Consume>
class RecordVisitor final : public BlockVisitor {
public:
    // What all the visitors of a run share.
    struct Run {
        const VisitOptions& options;
        const Visit& visit;
        Consume& consume;
        VisitReport report{};
        std::atomic<bool> stopped = false;
    };

    explicit RecordVisitor(Run& run) : run_(run) {}

    bool visit(RecordBlock& block, unsigned /*threads*/) override {
        constexpr std::size_t most_waiting = 4096;
        while (waiting_.size() < most_waiting && !run_.stopped) {
            const Record* const record = block.next(messages_);
            for (Message& message : messages_)
                waiting_.emplace_back(std::in_place_index<0>, std::move(message));
            messages_.clear();
            if (record == nullptr) return true;
            if (!record->error.empty()) continue;
            if constexpr (std::is_void_v<Value>) {
                run_.visit(*record);
            } else {
                waiting_.emplace_back(std::in_place_index<1>, run_.visit(*record));
            }
        }
        return false;
    }

    bool deliver() override {
        for (auto& entry : waiting_) {
            if (Message* const message = std::get_if<0>(&entry)) {
                if (run_.options.on_message) run_.options.on_message(*message);
                if (message->severity == Severity::error) ++run_.report.errors;
                if (run_.report.messages.size() < 100) run_.report.messages.push_back(std::move(*message));
            } else if constexpr (std::is_void_v<std::invoke_result_t<Consume&, Stored>>) {
                run_.consume(std::move(*std::get_if<1>(&entry)));
            } else if (!run_.consume(std::move(*std::get_if<1>(&entry)))) {
                run_.stopped = true;
                return false;
            }
        }
        waiting_.clear();
        return true;
    }

private:
    using Value = std::decay_t<std::invoke_result_t<const Visit&, const Record&>>;
    using Stored = std::conditional_t<std::is_void_v<Value>, std::monostate, Value>;
    static_assert(!std::is_void_v<Value> || std::is_same_v<Consume, IgnoreResult>,
                  "a consumer needs a visitor that returns a value");

    Run& run_;
    std::vector<Message> messages_;
    std::vector<std::variant<Message, Stored>> waiting_;
};

}  // namespace detail

/// Calls `visit(record)` for each record that is not bad, on several threads at once and in flat memory. What
/// it returns, which must not point into the record, goes to `consume`: one call at a time, in input order,
/// on any of the threads. If `consume` returns false the run stops, though later records may have been
/// visited. An exception from either stops the run too, and is thrown again here.
template <class Visit, class Consume = detail::IgnoreResult>
VisitReport visit_records(TextSource& source, const VisitOptions& options, const Visit& visit,
                          Consume&& consume = {}) {
    using Visitor = detail::RecordVisitor<Visit, std::remove_reference_t<Consume>>;
    typename Visitor::Run run{options, visit, consume};
    std::optional<Error> failure = visit_blocks(source, options.read, options.threads,
                                                [&run] { return std::make_unique<Visitor>(run); });
    if (!run.stopped) run.report.failure = std::move(failure);
    return std::move(run.report);
}

/// visit_records() for PGN: calls `visit(reader)` with a PgnReader that is open at each game in turn, and
/// that must be left at it. A game with an illegal move in its main line is an error, and is not visited.
template <class Visit, class Consume = detail::IgnoreResult>
VisitReport visit_games(TextSource& source, VisitOptions options, const Visit& visit,
                        Consume&& consume = {}) {
    options.read.format = InputFormat::pgn;
    options.read.game_positions = GamePositions::last;
    // A game's last record has no more use for the reader, so the visitor may read on with it.
    const auto visit_game = [&visit](const Record& record) {
        return visit(const_cast<PgnReader&>(*record.game->reader));  // NOLINT(*-const-cast)
    };
    return visit_records(source, options, visit_game, std::forward<Consume>(consume));
}

}  // namespace matecore
