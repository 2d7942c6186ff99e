#include "mate/direct/search.hpp"

#include <matecore/mate/mate_in_one.hpp>

#include "mate/direct/two_mover.hpp"

#include <optional>
#include <utility>

namespace matecore::detail {
namespace {

struct Attacked {
    Move move;
    Position position;
    Fingerprint fingerprint;
};

}  // namespace

DirectSearch::DirectSearch(ProofTable& table, Worker& worker, int longest)
    : ExactSearch(table, worker), levels_(static_cast<std::size_t>(longest) + 1) {}

bool DirectSearch::mates(const Position& position, int length) {
    count_node();
    return length > 0 && white_mates(with_turn(Color::white, position), length);
}

bool DirectSearch::is_lost(const Position& position, int length) {
    count_node();
    if (length == 0) return position.is_checkmate();
    const Position black = with_turn(Color::black, position);
    return black_proof(black, Fingerprint(black), length).mate_within <= length;
}

Move DirectSearch::key(const Position& position, int length) {
    count_node();
    if (const MoveList mates = mates_in_one(position); !mates.empty()) return mates.front();
    if (length < 2) return Move::null();
    const Position white = with_turn(Color::white, position);
    const Proof proof = white_proof(white, Fingerprint(white), length);
    return proof.mate_within <= length && !stopped() ? with_turn(Color::white, position, proof.move)
                                                     : Move::null();
}

Move DirectSearch::refutation(const Position& position, int length) {
    count_node();
    if (length == 0) return position.has_legal_move() ? position.legal_moves().front() : Move::null();
    const Position black = with_turn(Color::black, position);
    const Proof proof = black_proof(black, Fingerprint(black), length);
    return proof.mate_within > length && !stopped() ? with_turn(Color::black, position, proof.move)
                                                    : Move::null();
}

void DirectSearch::learn_key(const Position& position, Move key, int length) {
    const Fingerprint fingerprint(with_turn(Color::white, position));
    Proof proof = table_.find(fingerprint);
    if (proof.mate_within <= length) return;
    proof.learn(length, true);
    proof.move = with_turn(Color::white, position, key);
    remember(fingerprint, proof);
}

bool DirectSearch::white_mates(const Position& position, int length) {
    if (!position.board().pieces(Color::white).has_several()) return false;  // A lone king never mates.
    if (length == 1) return two_movers_.mates_in_one(position);
    const Fingerprint fingerprint(position);
    table_.prefetch(fingerprint);
    return two_movers_.mates_in_one(position) ||
           white_proof(position, fingerprint, length).mate_within <= length;
}

Proof DirectSearch::white_proof(const Position& position, Fingerprint fingerprint, int length) {
    Proof proof = table_.find(fingerprint);
    if (proof.settles(length)) return proof;
    // Internal iterative deepening: most bad defences lose quickly, and each pass leaves hash moves for the
    // next.
    while (!proof.settles(length)) {
        const int next = std::max(2, proof.no_mate_within + 1);
        const Move key = next == 2 ? two_movers_.key_in_two(position) : white_key(position, next);
        proof.learn(next, !key.is_null());
        if (!key.is_null()) proof.move = key;
    }
    remember(fingerprint, proof);
    return proof;
}

Move DirectSearch::white_key(const Position& position, int length) {
    Level& level = levels_[static_cast<std::size_t>(length)];
    queue_attacks(position, attack_history_, level.killer, level.attacks);
    // Most attacks are refuted by the table or soon after, so each one's entry is fetched a turn ahead.
    const auto next_attack = [&]() -> std::optional<Attacked> {
        if (level.attacks.empty()) return std::nullopt;
        const Move attack = level.attacks.pop();
        const Position next = position.after(attack);
        const Fingerprint fingerprint(next);
        table_.prefetch(fingerprint);
        return Attacked{attack, next, fingerprint};
    };
    for (std::optional<Attacked> upcoming = next_attack(); upcoming && !stopped();) {
        const Attacked current = *std::exchange(upcoming, next_attack());
        if (black_proof(current.position, current.fingerprint, length - 1).mate_within < length) {
            level.killer = current.move;
            attack_history_.succeeded(current.move);
            return current.move;
        }
    }
    return Move::null();
}

Proof DirectSearch::black_proof(const Position& position, Fingerprint fingerprint, int length) {
    ++nodes_;
    Proof proof = table_.find(fingerprint);
    if (proof.settles(length)) return proof;

    const Move defence = black_refutation(position, length, proof.move);
    const bool lost = defence.is_null() && !position.is_stalemate();
    proof.learn(length, lost);
    if (!lost) proof.move = defence;
    remember(fingerprint, proof);
    return proof;
}

Move DirectSearch::black_refutation(const Position& position, int length, Move hash_move) {
    const auto holds = [&](Move defence) {
        const bool held = !white_mates(position.after(defence), length);
        held ? defence_history_.succeeded(defence) : defence_history_.failed(defence);
        return held;
    };
    if (!hash_move.is_null() && holds(hash_move)) return hash_move;

    MoveQueue& defences = levels_[static_cast<std::size_t>(length)].defences;
    for (const Defences kind : {Defences::checks, Defences::all}) {
        queue_defences(position, kind, defence_history_, defences);
        while (!defences.empty() && !stopped()) {
            const Move defence = defences.pop();
            const bool tried =
                defence == hash_move || (kind == Defences::all && position.gives_check(defence));
            if (!tried && holds(defence)) return defence;
        }
    }
    return Move::null();
}

void DirectSearch::remember(Fingerprint fingerprint, Proof proof) {
    if (stopped()) return;
    table_.store(fingerprint, proof, worker_);
    count_node();
}

}  // namespace matecore::detail
