#include "commands.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "text/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <map>
#include <sstream>

namespace matecore::app {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;
using Limits = std::map<std::string, std::int64_t>;

constexpr std::int64_t max_limit = std::numeric_limits<std::int64_t>::max();
// With a longer bound the search finds hardly more mates, and its lines run into the fifty-move rule.
constexpr std::int64_t default_length = 50;
// Ruling out a long mate takes too long, so a depth without another limit also bounds the nodes.
constexpr std::uint64_t nodes_per_ply = 1'000'000;
constexpr double default_moves_to_go = 30;
constexpr Milliseconds time_after_bad_limit{1000};

Result<Position> read_start(Words words, Variant variant) {
    const bool is_initial = words.size() == 1 && words.front() == "startpos";
    if (!is_initial && (words.empty() || words.front() != "fen")) {
        return Error(ErrorCode::malformed,
                     fmt::format("found {}, expected 'startpos' or 'fen'", in_quotes(joined(words))));
    }
    const std::string fen = is_initial ? to_fen(Position::initial()) : joined(words.subspan(1));
    return repair_position(parse_setup(fen, variant)).position;
}

// The least value of each limit that takes a number. A clock that has run out may be negative.
const Limits& min_limits() {
    static const Limits limits{{"mate", 1},           {"depth", 1},     {"nodes", 0},
                               {"movetime", 0},       {"movestogo", 0}, {"wtime", -max_limit},
                               {"btime", -max_limit}, {"winc", 0},      {"binc", 0}};
    return limits;
}

std::optional<Milliseconds> time_for_move(const Limits& limits, Color side) {
    const auto given = [&](const char* name) {
        return limits.contains(name) ? static_cast<double>(limits.at(name)) : 0;
    };
    std::optional<Milliseconds> time;
    if (limits.contains("wtime") || limits.contains("btime")) {
        const double clock = std::max(0.0, given(side == Color::white ? "wtime" : "btime"));
        const double moves = given("movestogo") > 0 ? given("movestogo") : default_moves_to_go;
        time = Milliseconds(
            std::min(clock / 2, clock / moves + given(side == Color::white ? "winc" : "binc") / 2));
    }
    if (limits.contains("movetime"))
        time = std::min(time.value_or(Milliseconds::max()), Milliseconds(given("movetime")));
    return time;
}

void apply_limits(const Limits& limits, Request& request) {
    MateOptions& options = request.options;
    std::int64_t length =
        limits.contains("mate") || limits.contains("depth") ? max_mate_length : default_length;
    if (limits.contains("mate")) length = std::min(length, limits.at("mate"));
    if (limits.contains("depth")) length = std::min(length, 1 + (limits.at("depth") - 1) / 2);
    options.max_length = static_cast<int>(length);
    if (request.waits_for_stop) return;

    options.time_limit = time_for_move(limits, request.position.side_to_move());
    if (limits.contains("nodes")) options.node_limit = static_cast<std::uint64_t>(limits.at("nodes"));
    if (options.time_limit || options.node_limit || limits.contains("mate")) return;
    if (limits.contains("depth")) {
        options.node_limit = 2 * static_cast<std::uint64_t>(length) * nodes_per_ply;
    } else if (!request.complaints.empty()) {
        options.time_limit = time_after_bad_limit;
    } else {
        request.is_endless = true;
    }
}

}  // namespace

std::vector<std::string> split_words(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::string joined(Words words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
    return text;
}

Result<std::int64_t> read_number(const std::string& name, const std::string& text, std::int64_t min,
                                 std::int64_t max) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size() && number >= min && number <= max)
        return number;
    return Error(ErrorCode::invalid_argument,
                 fmt::format("{} is {}, expected a whole number{}{}", name, in_quotes(text),
                             min < 0 ? "" : fmt::format(" from {}", min),
                             max == max_limit ? "" : fmt::format(" to {}", max)));
}

Result<Position> read_position(Words words, Variant variant) {
    const auto moves = std::find(words.begin(), words.end(), "moves");
    Result<Position> position =
        read_start(words.first(static_cast<std::size_t>(moves - words.begin())), variant);
    if (!position || moves == words.end()) return position;
    for (auto word = moves + 1; word != words.end(); ++word) {
        // Analysis boards let a side pass.
        const Result<Move> move =
            *word == "0000" && !position->in_check() ? Move::null() : parse_uci(*position, *word);
        if (!move)
            return Error(move.error().code(),
                         fmt::format("move {}: {}", word - moves, move.error().message()));
        position = position->after_move_or_pass(*move);
    }
    return position;
}

Request read_go(Words words, const Position& position, const MateOptions& settings) {
    Request request{position, settings};
    Limits limits;
    std::vector<std::string> ignored;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& name = words[index];
        if (name == "infinite" || name == "ponder") {
            request.waits_for_stop = request.is_endless = true;
        } else if (min_limits().contains(name)) {
            const std::string text = ++index < words.size() ? words[index] : "";
            const Result<std::int64_t> number = read_number(name, text, min_limits().at(name), max_limit);
            if (number) limits[name] = *number;
            if (!number) request.complaints.push_back(number.error().message());
        } else {
            ignored.push_back(name);
        }
    }
    if (!ignored.empty()) {
        request.complaints.push_back(
            fmt::format("ignored {}, expected mate, movetime, nodes, depth, infinite or the clocks",
                        in_quotes(joined(ignored))));
    }
    apply_limits(limits, request);
    return request;
}

}  // namespace matecore::app
