#include "mate/play.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

MoveList keys_within(ExactSearch& search, const Position& position, int length) {
    MoveList moves = ascending(position.legal_moves());
    erase_if(moves, [&](Move move) { return !search.is_lost(position.after(move), length - 1); });
    return moves;
}

// Appends a key of a mate that takes exactly `length` moves, and the play after it. False, with the line as
// it was, if every such line has a dual.
bool append_without_duals(ExactSearch& search, std::vector<Move>& line, const Position& position, Move key,
                          int length) {
    line.push_back(key);
    const Position attacked = position.after(key);
    const MoveList defences = ascending(attacked.legal_moves());
    if (length == 1) {
        // In a selfmate, the defender has yet to give the mate.
        if (!defences.empty()) line.push_back(defences.front());
        return true;
    }
    for (const Move defence : defences) {
        const Position defended = attacked.after(defence);
        if (search.mates(defended, length - 2)) continue;
        const MoveList answers = keys_within(search, defended, length - 1);
        if (search.stopped()) break;
        if (length > 2 && answers.size() > 1) continue;
        line.push_back(defence);
        if (append_without_duals(search, line, defended, answers.front(), length - 1)) return true;
        line.pop_back();
    }
    line.pop_back();
    return false;
}

// The moves that mate soonest.
struct Continuations {
    int length = 0;
    std::vector<Move> moves;
};

class TreeBuilder {
public:
    TreeBuilder(ExactSearch& search, std::size_t max_variations) : search_(search), room_(max_variations) {}

    // A key that is there already has a shorter mate, and is left as it is.
    void add_keys(const Position& position, const MoveList& keys, int length) {
        for (const Move key : keys) {
            const auto is_key = [key](const Attack& known) { return known.move == key; };
            if (std::any_of(play_.keys.begin(), play_.keys.end(), is_key)) continue;
            if (std::optional<Attack> played = attack(position, key, length))
                play_.keys.push_back(std::move(*played));
        }
    }

    void add_keys(const Position& position, int shortest, int longest) {
        for (int length = shortest; length <= longest && !cut_short(); ++length)
            add_keys(position, keys_within(search_, position, length), length);
    }

    void add_tries(const Position& position, int length) {
        for (const Move move : ascending(position.legal_moves())) {
            if (std::optional<Try> found = as_try(position, move, length))
                play_.tries.push_back(std::move(*found));
        }
    }

    void add_defences(const Position& position, int length) {
        for (const Move defence : ascending(position.legal_moves())) {
            const Position defended = position.after(defence);
            if (search_.mates(defended, length))
                add_variation(play_.defences, defence, defended, answers_in(defended, length));
        }
    }

    Play finish() {
        play_.complete = !cut_short();
        return std::move(play_);
    }

private:
    [[nodiscard]] bool cut_short() const noexcept { return search_.stopped() || too_large_; }

    // The move must force mate within `length` moves, itself included.
    std::optional<Attack> attack(const Position& position, Move move, int length) {
        const Position next = position.after(move);
        const Continuations threats = threats_in(next, length - 1);
        if (cut_short()) return std::nullopt;

        Attack attack{move, kind_of(next, threats), {}};
        if (!threats.moves.empty())
            add_variation(attack.variations, Move::null(), *next.after_null_move(), threats);
        for (const Move defence : ascending(next.legal_moves())) {
            const Position defended = next.after(defence);
            if (!cut_short() && (threats.moves.empty() || parries(defended, threats)))
                add_variation(attack.variations, defence, defended, answers_in(defended, length - 1));
        }
        return attack;
    }

    std::optional<Try> as_try(const Position& position, Move move, int length) {
        const Position next = position.after(move);
        MoveList refutations;
        for (const Move defence : next.legal_moves()) {
            if (!search_.mates(next.after(defence), length - 1)) refutations.push_back(defence);
            if (refutations.size() > 1) break;
        }
        if (refutations.size() != 1) return std::nullopt;
        const Continuations threats = threats_in(next, length - 1);
        if (search_.stopped()) return std::nullopt;
        return Try{move, kind_of(next, threats), threats.moves, refutations.front()};
    }

    static AttackKind kind_of(const Position& next, const Continuations& threats) {
        if (next.in_check()) return next.has_legal_move() ? AttackKind::check : AttackKind::mate;
        return threats.moves.empty() ? AttackKind::zugzwang : AttackKind::threat;
    }

    Continuations answers_in(const Position& position, int longest) {
        if (position.is_checkmate() || !search_.mates(position, longest)) return {};
        int length = 1;
        while (length < longest && !search_.mates(position, length)) ++length;
        const MoveList keys = keys_within(search_, position, length);
        return {length, {keys.begin(), keys.end()}};
    }

    Continuations threats_in(const Position& next, int longest) {
        const std::optional<Position> passed = next.after_null_move();
        return passed ? answers_in(*passed, longest) : Continuations{};
    }

    bool parries(const Position& defended, const Continuations& threats) {
        return std::any_of(threats.moves.begin(), threats.moves.end(), [&](Move threat) {
            return !defended.is_legal(threat) || !search_.is_lost(defended.after(threat), threats.length - 1);
        });
    }

    void add_variation(std::vector<Variation>& variations, Move defence, const Position& position,
                       Continuations answers) {
        too_large_ = too_large_ || room_-- == 0;
        if (cut_short()) return;
        // In a selfmate, the defence has given the mate.
        if (answers.moves.empty())
            return variations.push_back({defence, 0, {Move::null(), AttackKind::mate, {}}, {}});
        const auto forcing =
            std::min_element(answers.moves.begin(), answers.moves.end(), [&](Move one, Move other) {
                return position.after(one).count_legal_moves() < position.after(other).count_legal_moves();
            });
        std::optional<Attack> answer = attack(position, *forcing, answers.length);
        if (!answer) return;
        answers.moves.erase(forcing);
        variations.push_back({defence, answers.length, std::move(*answer), std::move(answers.moves)});
    }

    ExactSearch& search_;
    Play play_;
    std::size_t room_;  // for more variations
    bool too_large_ = false;
};

}  // namespace

std::vector<Move> best_play(ExactSearch& search, Position position, const MateSolution& solution, Ties ties) {
    std::vector<Move> line;
    Stipulation left = solution.found();
    for (Move move = solution.best_move; !move.is_null();) {
        line.push_back(move);
        position = position.after(move);
        if (position.is_checkmate()) return line;
        // No mate is shorter, so there is always a defence that holds out for all the moves that are left.
        left = left.after_first_move();
        if (!left.defender_starts) {
            move = ties == Ties::lowest ? search.lowest_key(position, left.length)
                                        : search.key(position, left.length);
        } else if (left.length == 0) {
            move = ascending(position.legal_moves()).front();  // the mate that ends a selfmate
        } else {
            move = ties == Ties::lowest ? search.lowest_refutation(position, left.length - 1)
                                        : search.refutation(position, left.length - 1);
        }
    }
    return {};
}

std::vector<Move> play_without_duals(ExactSearch& search, const Position& position,
                                     const MateSolution& solution) {
    std::vector<Move> line;
    const MoveList keys = solution.every_key ? solution.keys : keys_within(search, position, solution.length);
    if (keys.size() == 1 && !search.stopped())
        append_without_duals(search, line, position, solution.best_move, solution.length);
    return line;
}

Play tree_of(ExactSearch& search, const Position& position, const MateSolution& solution, int length,
             bool with_tries, std::size_t max_variations) {
    TreeBuilder tree(search, max_variations);
    tree.add_keys(position, solution.keys, solution.length);
    tree.add_keys(position, solution.length + 1, length);
    if (with_tries) tree.add_tries(position, length);
    return tree.finish();
}

Play play_within(ExactSearch& search, const Position& position, const Stipulation& stipulation,
                 std::size_t max_variations) {
    TreeBuilder tree(search, max_variations);
    if (stipulation.defender_starts) {
        tree.add_defences(position, stipulation.length);
    } else {
        tree.add_keys(position, 1, stipulation.length);
    }
    return tree.finish();
}

}  // namespace matecore::detail
