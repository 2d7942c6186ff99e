#include "mate/direct/search.hpp"

#include <utility>

namespace matecore::detail {
namespace {

constexpr std::uint64_t nodes_between_polls = 8192;

}  // namespace

Search::Search(ProofTable& table, int longest, std::function<bool()> should_stop)
    : table_(table), lease_(table), should_stop_(std::move(should_stop)),
      levels_(static_cast<std::size_t>(longest) + 1) {}

bool Search::mates(const Position& position, int length) {
    poll();
    return length > 0 &&
           white_mates(position.side_to_move() == Color::white ? position : position.mirrored(), length);
}

bool Search::is_lost(const Position& position, int length) {
    poll();
    if (length == 0) return position.is_checkmate();
    return black_is_lost(position.side_to_move() == Color::black ? position : position.mirrored(), length);
}

bool Search::white_mates(const Position& position, int length) {
    if (length == 1) return two_movers_.mates_in_one(position);
    const Fingerprint fingerprint(position);
    table_.prefetch(fingerprint);
    if (two_movers_.mates_in_one(position)) return true;

    Proof proof = table_.find(fingerprint);
    if (proof.settles(length)) return proof.mate_within <= length;
    // Short mates first: most bad defences lose quickly, and each pass leaves hints for the next.
    while (!proof.settles(length)) {
        const int next = std::max(2, proof.no_mate_within + 1);
        proof.learn(next, next == 2 ? two_movers_.mates_in_two(position) : white_has_key(position, next));
    }
    remember(fingerprint, proof);
    return proof.mate_within <= length;
}

bool Search::white_has_key(const Position& position, int length) {
    Level& level = levels_[static_cast<std::size_t>(length)];
    queue_attacks(position, attack_history_, level.last_key, level.attacks);
    while (!level.attacks.empty() && !stopped_) {
        const Move attack = level.attacks.pop();
        if (black_is_lost(position.after(attack), length - 1)) {
            level.last_key = attack;
            attack_history_.succeeded(attack);
            return true;
        }
    }
    return false;
}

bool Search::black_is_lost(const Position& position, int length) {
    ++nodes_;
    const Fingerprint fingerprint(position);
    Proof proof = table_.find(fingerprint);
    if (proof.settles(length)) return proof.mate_within <= length;

    const Move refutation = black_refutation(position, length, proof.defence);
    const bool lost = refutation.is_null() && !position.is_stalemate();
    proof.learn(length, lost);
    if (!lost) proof.defence = refutation;
    remember(fingerprint, proof);
    return lost;
}

Move Search::black_refutation(const Position& position, int length, Move hint) {
    const auto holds = [&](Move defence) {
        const bool held = !white_mates(position.after(defence), length);
        held ? defence_history_.succeeded(defence) : defence_history_.failed(defence);
        return held;
    };
    if (!hint.is_null() && holds(hint)) return hint;

    MoveQueue& defences = levels_[static_cast<std::size_t>(length)].defences;
    for (const Defences kind : {Defences::checks, Defences::all}) {
        queue_defences(position, kind, defence_history_, defences);
        while (!defences.empty() && !stopped_) {
            const Move defence = defences.pop();
            const bool tried = defence == hint || (kind == Defences::all && position.gives_check(defence));
            if (!tried && holds(defence)) return defence;
        }
    }
    return Move::null();
}

void Search::remember(Fingerprint fingerprint, Proof proof) {
    if (stopped_) return;  // Part of the proof is missing.
    if (table_.store(fingerprint, proof)) ++new_positions_;
    poll();
}

void Search::poll() {
    ++nodes_;
    if (stopped_ || nodes() < next_poll_) return;
    next_poll_ = nodes() + nodes_between_polls;
    lease_.make_room(std::exchange(new_positions_, 0));
    stopped_ = should_stop_();
}

}  // namespace matecore::detail
