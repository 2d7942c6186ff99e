// Works out the play of a directmate or a selfmate by asking a search that has solved it.
#pragma once

#include <matecore/mate/judge.hpp>

#include <algorithm>

namespace matecore::detail {

// The order of the generator is no promise, and that of a tree should not change with it.
inline std::vector<Move> ordered_moves(const Position& position) {
    MoveList moves = position.legal_moves();
    std::sort(moves.begin(), moves.end());
    return {moves.begin(), moves.end()};
}

// The moves that mate soonest.
struct Continuations {
    int length = 0;
    std::vector<Move> moves;
};

// Whatever rests on an answer from a stopped search is thrown away.
template <class ProofSearch>
class TreeBuilder {
public:
    explicit TreeBuilder(ProofSearch& search) : search_(search) {}

    // Adds the play that is asked for to a problem whose verdict is known.
    void add_play(const Position& position, KeySearch keys, ProblemSolution& problem) {
        SolutionTree& tree = problem.tree;
        const int length = tree.solution.length;
        if (problem.play.tree) {
            for (const Move key : tree.solution.keys) {
                if (std::optional<Attack> played = attack(position, key, length))
                    tree.keys.push_back(std::move(*played));
            }
        }
        if (problem.play.tree && keys == KeySearch::every) {
            for (const Move move : ordered_moves(position)) {
                if (std::optional<Try> found = as_try(position, move, length))
                    tree.tries.push_back(std::move(*found));
            }
        }
        if (const std::optional<Position> passed = position.after_null_move();
            passed && problem.play.set_play) {
            for (const Move defence : ordered_moves(*passed)) {
                const Position defended = passed->after(defence);
                if (search_.mates(defended, length - 1))
                    add_variation(problem.set_variations, defence, defended,
                                  answers_in(defended, length - 1));
            }
        }
        tree.complete = !cut_short();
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
        for (const Move defence : ordered_moves(next)) {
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
        Continuations answers;
        if (position.is_checkmate() || !search_.mates(position, longest)) return answers;
        do {
            ++answers.length;
        } while (answers.length < longest && !search_.mates(position, answers.length));
        for (const Move move : ordered_moves(position)) {
            if (search_.is_lost(position.after(move), answers.length - 1)) answers.moves.push_back(move);
        }
        return answers;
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
        too_large_ = too_large_ || variations_++ == max_tree_variations;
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

    ProofSearch& search_;
    std::size_t variations_ = 0;
    bool too_large_ = false;
};

}  // namespace matecore::detail
