// The search goes file by file, and gives each pawn a goal or calls it spare. A route to a goal demands
// captures, and each capture a victim of its own: a missing piece that could reach the square, or a spare
// pawn. That pawn went to the square or promoted, and its route may demand captures in turn. Two pawns that
// started on one file cannot have passed each other until one of them captured.
//
// Every game yields such a history, so finding none is a proof. Keep the pawns that reached the goals, their
// victims, and the victims of those. Where the victim was an original piece that a promoted one has since
// replaced, let the two change roles. Where the pieces stand, and whose turn it is, play no part.
#include "validate/pawns.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace matecore::detail {
namespace {

// Bit n stands for file n, or for entry n of a list.
using SmallSet = std::uint8_t;

constexpr bool has(SmallSet set, std::size_t member) noexcept {
    return ((set >> member) & 1) != 0;
}

constexpr SmallSet without(SmallSet set, std::size_t member) noexcept {
    return static_cast<SmallSet>(set & ~(1U << member));
}

constexpr SmallSet with(SmallSet set, std::size_t member) noexcept {
    return static_cast<SmallSet>(set | 1U << member);
}

constexpr std::size_t first_of(SmallSet set) noexcept {
    return static_cast<std::size_t>(std::countr_zero(set));
}

constexpr SmallSet files_of(Bitboard squares) noexcept {
    std::uint64_t bits = squares.bits();
    for (const int half : {32, 16, 8}) bits |= bits >> half;
    return static_cast<SmallSet>(bits);
}

constexpr Bitboard squares_on(SmallSet files) noexcept {
    return Bitboard(Bitboard(File::a).bits() * files);
}

// What one side has left.
struct Remaining {
    SmallSet undecided;    // Pawns with no role yet.
    SmallSet spare;        // Pawns with no goal, which no pawn has captured yet.
    GoalSet goals;         // Goals with no pawn yet.
    SmallSet losses;       // Missing pieces that no pawn has captured yet.
    std::int8_t unneeded;  // How many of the undecided pawns no goal needs.
    std::int8_t captures;  // How many more its pawns can make: the enemy's missing pieces with no captor yet.

    friend bool operator==(const Remaining&, const Remaining&) noexcept = default;
};

struct State {
    std::array<Remaining, 2> sides;
    // Squares that a pawn crossed on its own file, which the opposite pawn cannot cross too.
    Bitboard pushed_over;

    Remaining& operator[](Color side) noexcept { return sides[index(side)]; }
    const Remaining& operator[](Color side) const noexcept { return sides[index(side)]; }
    friend bool operator==(const State&, const State&) noexcept = default;
};

struct StateHash {
    std::size_t operator()(const State& state) const noexcept {
        std::uint64_t sets = 0;
        for (const Remaining& left : state.sides) {
            for (const SmallSet set : {left.undecided, left.spare, left.goals, left.losses}) {
                sets = sets << 8 | set;
            }
        }
        return static_cast<std::size_t>(sets ^ (state.pushed_over.bits() * 0x9e3779b97f4a7c15));
    }
};

// A capture that has no victim yet. They form a list through the frames of the search.
struct Capture {
    Color victim;
    Bitboard squares;
    const Capture* next;
};

struct Pawn {
    Color side;
    File file;
};

// How a pawn ends. One that is captured on its own file no longer blocks the opposite pawn.
enum class Fate : std::uint8_t { stands_or_promotes, captured };

// The files on which a white pawn stands below a black one.
SmallSet facing_files(const std::array<PawnSide, 2>& sides) noexcept {
    Bitboard facing;
    for (const PawnGoal& white : sides[0].goals.list()) {
        for (const PawnGoal& black : sides[1].goals.list()) {
            if ((white.ends | black.ends) & end_ranks) continue;
            const Square below = white.ends.first();
            const Square above = black.ends.first();
            if (below < above && file_of(below) == file_of(above)) facing |= below;
        }
    }
    return files_of(facing);
}

class PawnSearch {
public:
    PawnSearch(const std::array<PawnSide, 2>& sides, Meter& meter)
        : sides_(sides), meter_(meter), facing_files_(facing_files(sides)) {}

    bool run() {
        State state{};
        for (const Color side : all_colors) {
            const PawnSide& facts = sides_[index(side)];
            Remaining& left = state[side];
            left.undecided = files_of(facts.departed);
            left.goals = facts.goals.all();
            left.losses = static_cast<SmallSet>((1U << facts.losses.size()) - 1);
            left.unneeded =
                static_cast<std::int8_t>(std::popcount(left.undecided) - std::popcount(left.goals));
            state[opponent(side)].captures =
                static_cast<std::int8_t>(left.unneeded + std::popcount(left.losses));
        }
        return complete(state, nullptr);
    }

private:
    // Whether the history can be finished. Like every step below, it says yes when the budget has run out.
    bool complete(State state, const Capture* pending) {
        if (!meter_.spend(1)) return true;
        if (!has_enough_captures(state) || !can_open_files(state)) return false;
        if (pending != nullptr) return take_piece(state, *pending) || take_pawn(state, *pending);

        const auto& [white, black] = state.sides;
        if ((white.undecided | black.undecided) == 0) return true;
        // The squares that a pawn was pushed over matter only while the opposite pawn has no route yet.
        state.pushed_over &= squares_on(white.undecided | white.spare | black.undecided | black.spare);
        if (dead_ends_.contains(state)) return false;
        const Color side =
            first_of(white.undecided) <= first_of(black.undecided) ? Color::white : Color::black;
        if (give_role(state, {side, static_cast<File>(first_of(state[side].undecided))})) return true;
        dead_ends_.insert(state);
        return false;
    }

    [[nodiscard]] int captures_needed(Color side, SmallSet pawns, GoalSet goals) const noexcept {
        return sides_[index(side)].goals.fewest_captures(goals, first_of(pawns));
    }

    [[nodiscard]] bool has_enough_captures(const State& state) const noexcept {
        return std::all_of(all_colors.begin(), all_colors.end(), [&](Color side) {
            return captures_needed(side, state[side].undecided, state[side].goals) <= state[side].captures;
        });
    }

    // A file whose two pawns do not end up facing each other needs one of them to capture or to be spare.
    [[nodiscard]] bool can_open_files(const State& state) const noexcept {
        const auto& [white, black] = state.sides;
        const SmallSet fully_crossed = files_of(state.pushed_over & pawn_rank(Color::white)) &
                                       files_of(state.pushed_over & pawn_rank(Color::black));
        const auto closed = static_cast<SmallSet>((white.undecided & black.undecided & ~facing_files_) |
                                                  ((white.undecided | black.undecided) & fully_crossed));
        return std::popcount(closed) <= white.captures + black.captures + white.unneeded + black.unneeded;
    }

    // Tries the roles that leave the most captures first, so that an ordinary position needs no second try.
    bool give_role(State state, Pawn pawn) {
        constexpr std::size_t spare = 8;
        const PawnSide& facts = sides_[index(pawn.side)];
        const std::vector<PawnGoal>& goals = facts.goals.list();
        Remaining& left = state[pawn.side];
        left.undecided = without(left.undecided, index(pawn.file));

        std::array<std::pair<int, std::size_t>, 9> roles;
        auto* end = roles.data();
        const auto offer = [&](int captures, std::size_t role) {
            if (captures > left.captures) return;
            *end = {captures, role};
            std::rotate(std::upper_bound(roles.data(), end, *end), end, end + 1);
            ++end;
        };
        if (left.unneeded > 0) offer(captures_needed(pawn.side, left.undecided, left.goals), spare);
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            // Equal goals are adjacent in the list, so only the first that is left need be tried.
            const bool same_as_previous =
                goal > 0 && has(left.goals, goal - 1) && goals[goal - 1].ends == goals[goal].ends;
            if (!has(left.goals, goal) || same_as_previous) continue;
            offer(facts.paths.fewest_captures(pawn.file, goals[goal].ends) +
                      captures_needed(pawn.side, left.undecided, without(left.goals, goal)),
                  goal);
        }

        return std::any_of(roles.data(), end, [&](const auto& offered) {
            const std::size_t role = offered.second;
            State next = state;
            if (role != spare) {
                next[pawn.side].goals = without(left.goals, role);
                return travel(next, pawn, goals[role].ends, Fate::stands_or_promotes, nullptr);
            }
            next[pawn.side].spare = with(left.spare, index(pawn.file));
            --next[pawn.side].unneeded;
            return complete(next, nullptr);
        });
    }

    // Tries each file on which the pawn may have ended, the nearest first.
    bool travel(const State& state, Pawn pawn, Bitboard ends, Fate fate, const Capture* pending) {
        const PawnPaths& paths = sides_[index(pawn.side)].paths;
        const Remaining& left = state[pawn.side];
        const int affordable = left.captures - captures_needed(pawn.side, left.undecided, left.goals);
        const Bitboard own_file(pawn.file);

        if (paths.fewest_captures(pawn.file, ends & own_file) == 0) {
            if (fate == Fate::captured) {
                if (complete(state, pending)) return true;
                ends &= ~own_file;
            } else if (push_to(state, pawn, (ends & own_file).first(), {}, pending)) {
                return true;
            }
        }
        Bitboard east = own_file;
        Bitboard west = own_file;
        for (int distance = 1; distance <= affordable && (east | west); ++distance) {
            east = east.shifted(Direction::east);
            west = west.shifted(Direction::west);
            for (const Bitboard file : {east, west, distance == 2 ? own_file : Bitboard()}) {
                if (paths.fewest_captures(pawn.file, ends & file) > affordable) continue;
                if (capture_towards(state, pawn, ends & file, pending)) return true;
            }
        }
        return false;
    }

    bool capture_towards(const State& state, Pawn pawn, Bitboard ends, const Capture* pending) {
        const PawnPaths& paths = sides_[index(pawn.side)].paths;
        const Route route = paths.capturing_route(pawn.file, ends);
        if (route.length > 0 && follow(state, pawn.side, route, pending)) return true;
        // If a route of one capture has failed, a capture from the seventh rank would fail too.
        const Bitboard late = paths.late_captures(pawn.file) & ends;
        const Square seventh = square_at(pawn.file, relative_rank(pawn.side, Rank::seventh));
        return late && route.length != 1 && push_to(state, pawn, seventh, {{late}, 1}, pending);
    }

    // The pawn goes straight up its file to `end`, and then makes the captures of the route, if it has any.
    bool push_to(State state, Pawn pawn, Square end, const Route& route, const Capture* pending) {
        const Square start = square_at(pawn.file, relative_rank(pawn.side, Rank::second));
        const Bitboard covered = between(start, end) | start | end;
        if (state.pushed_over & covered) return false;
        state.pushed_over |= covered;
        return follow(state, pawn.side, route, pending);
    }

    bool follow(State state, Color side, const Route& route, const Capture* pending) {
        std::array<Capture, std::tuple_size_v<decltype(route.captures)>> captures;
        for (std::size_t at = 0; at < route.length; ++at) {
            captures[at] = {opponent(side), route.captures[at], pending};
            pending = &captures[at];
            --state[side].captures;
        }
        return complete(state, pending);
    }

    bool take_piece(const State& state, const Capture& capture) {
        const std::vector<Bitboard>& regions = sides_[index(capture.victim)].losses;
        const SmallSet losses = state[capture.victim].losses;
        for (std::size_t piece = 0; piece < regions.size(); ++piece) {
            const bool same_as_previous =
                piece > 0 && has(losses, piece - 1) && regions[piece - 1] == regions[piece];
            if (!has(losses, piece) || same_as_previous || !(regions[piece] & capture.squares)) continue;
            State next = state;
            next[capture.victim].losses = without(losses, piece);
            if (complete(next, capture.next)) return true;
        }
        return false;
    }

    // A pawn taken en passant has crossed the square of the capture, so it needs no case of its own.
    bool take_pawn(const State& state, const Capture& capture) {
        const Color side = capture.victim;
        const Remaining& left = state[side];
        const SmallSet victims = left.unneeded > 0 ? left.spare | left.undecided : left.spare;
        for (const Fate fate : {Fate::captured, Fate::stands_or_promotes}) {
            const Bitboard ends = fate == Fate::captured ? capture.squares & ~end_ranks : last_rank(side);
            for (std::size_t file = 0; file < 8; ++file) {
                if (!has(victims, file)) continue;
                State next = state;
                if (has(left.undecided, file)) --next[side].unneeded;
                next[side].undecided = without(left.undecided, file);
                next[side].spare = without(left.spare, file);
                if (travel(next, {side, static_cast<File>(file)}, ends, fate, capture.next)) return true;
            }
        }
        return false;
    }

    const std::array<PawnSide, 2>& sides_;
    Meter& meter_;
    SmallSet facing_files_;
    std::unordered_set<State, StateHash> dead_ends_;  // A transposition table of the states that failed.
};

}  // namespace

bool may_have_pawn_history(const std::array<PawnSide, 2>& sides, Meter& meter) {
    return PawnSearch(sides, meter).run();
}

}  // namespace matecore::detail
