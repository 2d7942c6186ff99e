#include <matecore/mate/judge.hpp>

#include "mate/driver.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace matecore {
namespace {

// What can be said of a line without a search. It sets Judgement::ply too.
ClaimVerdict judge_moves(Position position, const Claim& claim, std::size_t& ply) {
    const std::vector<Move>& line = *claim.line;
    for (ply = 0; ply < line.size(); ++ply) {
        if (!position.is_legal(line[ply])) return ClaimVerdict::illegal_move;
        position = position.after(line[ply]);
    }
    if (!claim.illegal_word.empty()) return ClaimVerdict::illegal_move;

    // By convention White mates, but in a selfmate.
    const Color mating_side = claim.stipulation.genre == Genre::selfmate ? Color::black : Color::white;
    const bool starter_moves_last = claim.stipulation.first_to_move() == mating_side;
    const bool mates =
        position.is_checkmate() && !line.empty() && (line.size() % 2 == 1) == starter_moves_last;
    ply = mates || line.empty() ? 0 : line.size() - 1;
    return mates ? ClaimVerdict::sound : ClaimVerdict::not_mate;
}

// The moves that a line still takes from this ply on, counted as Stipulation::length is.
int length_from(const Claim& claim, std::size_t ply) {
    const auto plies = static_cast<int>(claim.line->size() - ply);
    return claim.stipulation.genre == Genre::selfmate ? plies / 2 : (plies + 1) / 2;
}

ClaimVerdict judge_length(int claimed, const MateSolution& found) {
    using enum ClaimVerdict;
    if (found.verdict != MateVerdict::mate) return found.length >= claimed ? wrong : undecided;
    if (found.length < claimed) return too_long;
    return !found.shortest ? undecided : found.length > claimed ? wrong : sound;
}

// `intended` is the number of solutions, unless any number will do.
ClaimVerdict judge_keys(const MoveList& named, std::optional<int> intended, const MateSolution& found) {
    using enum ClaimVerdict;
    const bool are_keys =
        std::all_of(named.begin(), named.end(), [&](Move move) { return found.keys.contains(move); });
    if (!are_keys && found.every_key) return wrong_key;
    if (!intended) return are_keys ? sound : undecided;
    const auto count = static_cast<std::uint64_t>(*intended);
    if (found.solutions > count) return several_keys;
    return !found.every_solution ? undecided : found.solutions < count ? wrong : sound;
}

ClaimVerdict judge_first_move(const Claim& claim, const MateSolution& found) {
    const Stipulation& stipulation = claim.stipulation;
    ClaimVerdict verdict = judge_length(stipulation.length, found);
    if (verdict == ClaimVerdict::sound && claim.line) verdict = judge_length(length_from(claim, 0), found);
    if (verdict != ClaimVerdict::sound) return verdict;

    MoveList named = claim.keys;
    if (claim.line && !named.contains(claim.line->front())) named.push_back(claim.line->front());
    // On Lichess, any mate will do as the last move. And the defender's choice is no cook.
    const bool is_last_move = claim.line && stipulation.length == 1 && stipulation.is_forced_mate();
    const bool any_number = stipulation.solutions == 1 && (is_last_move || stipulation.defender_starts);
    return judge_keys(named, any_number ? std::nullopt : std::optional(stipulation.solutions), found);
}

// The attacker's turns after the first move. A helpmate has none: its line is a solution if it has the
// length.
void judge_later_turns(Position position, const Claim& claim, const MateOptions& options,
                       Judgement& judgement) {
    const std::vector<Move>& line = *claim.line;
    const Genre genre = claim.stipulation.genre;
    for (std::size_t ply = 1; ply < line.size() && genre != Genre::helpmate; ++ply) {
        position = position.after(line[ply - 1]);
        const int length = length_from(claim, ply);
        const bool attacks = (ply % 2 == 1) == claim.stipulation.defender_starts;
        // A move that gives mate needs no search.
        if (!attacks || ply + 1 == line.size()) continue;

        MateSolution found = detail::solve_within(position, {genre, length}, options);
        ClaimVerdict verdict = judge_length(length, found);
        if (verdict == ClaimVerdict::sound)
            verdict = judge_keys({line[ply]}, length == 1 ? std::nullopt : std::optional(1), found);
        if (verdict == ClaimVerdict::sound) continue;
        judgement.verdict = verdict == ClaimVerdict::several_keys ? ClaimVerdict::dual : verdict;
        judgement.ply = ply;
        judgement.instead = std::move(found);
        return;
    }
}

ClaimVerdict judge_themes(const Claim& claim) {
    const std::string fitting = claim.length_theme();
    for (std::string_view rest = claim.themes, theme; !(theme = detail::take_word(rest)).empty();) {
        if (theme.starts_with("mateIn") && theme != fitting) return ClaimVerdict::wrong_theme;
    }
    return ClaimVerdict::sound;
}

ClaimVerdict judge_set_play(const Claim& claim, const MateSolution& found) {
    if (claim.stipulation.set_play != SetPlay::claimed || !found.set_play->empty())
        return ClaimVerdict::sound;
    return found.set_play->complete ? ClaimVerdict::no_set_play : ClaimVerdict::undecided;
}

// Looks for all that a verdict needs.
Result<MateSolution> solve_for_claim(const Position& position, const Claim& claim, MateOptions options) {
    options.with_count = true;
    options.with_set_play = options.with_set_play || claim.stipulation.set_play == SetPlay::claimed;
    const bool any_first = options.keys == KeySearch::any && claim.stipulation.genre == Genre::directmate;
    if (!any_first) options.keys = KeySearch::every;
    Result<MateSolution> found = solve_problem(position, claim.stipulation, options);
    if (!found || !any_first || found->verdict != MateVerdict::mate ||
        judge_length(claim.stipulation.length, *found) == ClaimVerdict::too_long)
        return found;

    options.keys = KeySearch::every;
    Result<MateSolution> exact = solve_problem(position, claim.stipulation, options);
    const bool says_more = exact->verdict == MateVerdict::mate || exact->length >= claim.stipulation.length;
    return says_more ? std::move(exact) : std::move(found);
}

}  // namespace

std::string_view name(ClaimVerdict verdict) noexcept {
    constexpr std::array<std::string_view, 11> names{"sound",       "illegal move", "not mate",     "wrong",
                                                     "too long",    "wrong key",    "several keys", "dual",
                                                     "wrong theme", "no set play",  "undecided"};
    return names[static_cast<std::size_t>(verdict)];
}

Result<Judgement> judge_claim(const Position& position, const Claim& claim, const MateOptions& options) {
    Budget budget(options);
    const MateOptions shared = detail::shared_by_stages(options, budget);
    Result<MateSolution> found = solve_for_claim(position, claim, shared);
    if (!found) return found.error();

    Judgement judgement{ClaimVerdict::sound, *std::move(found)};
    const auto is_sound = [&judgement] { return judgement.verdict == ClaimVerdict::sound; };
    if (claim.line) judgement.verdict = judge_moves(position, claim, judgement.ply);
    if (is_sound()) judgement.verdict = judge_first_move(claim, judgement.solution);
    if (is_sound() && claim.line)
        judge_later_turns(position, claim, detail::within_budget(shared, budget), judgement);
    if (is_sound()) judgement.verdict = judge_themes(claim);
    if (is_sound()) judgement.verdict = judge_set_play(claim, judgement.solution);
    return judgement;
}

Result<Judgement> judge_move(const Position& position, const Stipulation& stipulation, Move move,
                             const MateOptions& options) {
    if (std::optional<Error> error = detail::length_error(stipulation.length)) return *error;
    if (!position.is_legal(move)) return Judgement{ClaimVerdict::illegal_move};

    // To show that a defence holds out, shorter mates must be ruled out.
    const bool any = options.keys == KeySearch::any && !stipulation.defender_starts;
    const Position next = position.after(move);
    Budget budget(options);
    MateOptions one_key = detail::within_budget(options, budget);
    one_key.keys = any ? KeySearch::any : KeySearch::first;
    Stipulation left = stipulation.after_first_move();
    // The mating side of a helpmate may mate sooner than it has to.
    if (left.genre == Genre::helpmate && left.start == HelpStart::mated_side && next.is_checkmate())
        left.length = 0;
    Judgement judgement{.solution = detail::solve_within(next, left, one_key)};
    const MateSolution& rest = judgement.solution;
    const bool mates = rest.verdict == MateVerdict::mate;
    if (rest.verdict == MateVerdict::unknown) return judgement;
    const bool ends_selfmate = stipulation.genre == Genre::selfmate && next.is_checkmate();
    const bool holds_out = mates ? rest.length >= stipulation.length : !ends_selfmate;
    const bool is_right = stipulation.defender_starts ? holds_out : mates;
    judgement.verdict = is_right ? ClaimVerdict::sound : ClaimVerdict::wrong_key;
    judgement.reply = rest.best_move;
    return judgement;
}

}  // namespace matecore
