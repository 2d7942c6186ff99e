#include "mate/engine/candidates.hpp"

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/engine.hpp>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace matecore::detail {
namespace {

// Higher is better. A move of which nothing is proved may yet win, unless the tables say that it loses.
int rank_of(EndingValue value, EndingValue by_tables = {}) noexcept {
    constexpr int mate = 2 * max_mate_length;
    switch (value.verdict) {
    case EndingVerdict::win: return mate - value.length;
    case EndingVerdict::unknown: return by_tables.verdict == EndingVerdict::loss ? -1 : 1;
    case EndingVerdict::draw: return 0;
    case EndingVerdict::loss: break;
    }
    return value.length - mate;
}

// There is no evaluation. This only keeps the engine from giving pieces away, and has it take those that
// hang.
int material_rank(const Position& position, Move move) noexcept {
    constexpr PieceValues values;
    constexpr std::array gains{-values.rook, -values.knight, -values.pawn, 0,
                               values.pawn,  values.knight,  values.rook};
    return static_cast<int>(std::count_if(gains.begin(), gains.end(),
                                          [&](int gain) { return see_at_least(position, move, gain); }));
}

bool ends_game(const Position& position, const DrawRules& rules) noexcept {
    return outcome(position) || rules.is_drawn(position);
}

MoveList by_preference(const Position& position, MoveList moves, const DrawRules& rules) {
    // A draw by rule has to be claimed, so even a move that draws had better not allow mate.
    const auto cost = [&](Move move) {
        const Position next = position.after(move);
        return std::tuple(!mates_in_one(next).empty(), ends_game(next, rules), -material_rank(position, move),
                          next.count_legal_moves(), move);
    };
    std::vector<decltype(cost(Move::null()))> costs;
    costs.reserve(moves.size());
    for (const Move move : moves) costs.push_back(cost(move));
    std::sort(costs.begin(), costs.end());
    std::transform(costs.begin(), costs.end(), moves.begin(),
                   [](const auto& one) { return std::get<Move>(one); });
    return moves;
}

}  // namespace

void Candidate::learn_win(ProvedMate mate) {
    if (verdict() == EndingVerdict::win && line.value.length <= mate.length()) return;
    line = {{EndingVerdict::win, mate.length()}, mate.length() == 1, std::move(mate.line)};
    proof = std::move(mate.replay);
}

void Candidate::learn_loss(ProvedMate mate) {
    if (verdict() == EndingVerdict::loss && line.value.length <= mate.length()) return;
    line = {{EndingVerdict::loss, mate.length()}, mate.length() == 1, std::move(mate.line)};
    line.moves.insert(line.moves.begin(), move);
    proof = std::move(mate.replay);
}

Candidates::Candidates(const Position& position, const MoveList& moves, const DrawRules& rules)
    : position_(position), rules_(rules) {
    for (const Move move : by_preference(position, moves, rules)) {
        Candidate candidate{move, position.after(move), {.moves = {move}}};
        if (candidate.after.is_checkmate()) {
            candidate.learn_win({{move}, nullptr});
        } else if (ends_game(candidate.after, rules)) {
            candidate.line.value = candidate.by_tables = {EndingVerdict::draw};
        } else if (const MoveList mates = mates_in_one(candidate.after); !mates.empty()) {
            candidate.learn_loss({{mates.front()}, nullptr});
        }
        candidates_.push_back(std::move(candidate));
    }
}

void Candidates::recall(const std::shared_ptr<const Replay>& proof) {
    std::vector<Move> line = proof->line_from(position_, rules_);
    for (Candidate& candidate : candidates_) {
        if (candidate.verdict() == EndingVerdict::draw) continue;
        if (!line.empty() && candidate.move == line.front()) {
            candidate.learn_win({line, proof});
        } else if (std::vector<Move> mate = proof->line_from(candidate.after, rules_); !mate.empty()) {
            candidate.learn_loss({std::move(mate), proof});
        }
    }
}

void Candidates::look_up(const EndingSolution& ending) {
    for (Candidate& candidate : candidates_) {
        if (candidate.verdict() == EndingVerdict::draw) continue;
        const auto is_it = [&](const EndingMove& known) { return known.move == candidate.move; };
        EndingValue value = std::find_if(ending.moves.begin(), ending.moves.end(), is_it)->value;
        const bool wins = value.verdict == EndingVerdict::win;
        if (wins && rules_.lets_defender_draw(candidate.after)) value = {EndingVerdict::draw};
        candidate.by_tables = value;

        const bool mates = value.verdict != EndingVerdict::draw;
        if (mates && rules_.may_draw(wins ? position_ : candidate.after, value.length)) continue;
        candidate.line = {value, mates, {candidate.move}};
        candidate.proof = nullptr;
    }
}

Candidate& Candidates::of(Move move) {
    return *std::find_if(candidates_.begin(), candidates_.end(),
                         [move](const Candidate& candidate) { return candidate.move == move; });
}

std::vector<Candidate*> Candidates::ranked() {
    std::vector<Candidate*> ranking;
    ranking.reserve(candidates_.size());
    for (Candidate& candidate : candidates_) ranking.push_back(&candidate);
    const auto rank = [](const Candidate* candidate) {
        return std::pair(rank_of(candidate->line.value, candidate->by_tables), rank_of(candidate->by_tables));
    };
    std::sort(ranking.begin(), ranking.end(), [&](const Candidate* one, const Candidate* other) {
        return rank(one) != rank(other) ? rank(one) > rank(other) : one < other;
    });
    return ranking;
}

}  // namespace matecore::detail
