#include "mate/direct/pns/expansion.hpp"

#include "mate/in_one/sieve.hpp"
#include "rules/hash/position_words.hpp"
#include "rules/movegen/single_move.hpp"

#include <bit>

namespace matecore::detail {
namespace {

// What the first proof and disproof numbers of a position rest on. Each weight is a number of doublings, so 1
// makes a number twice as large. They were tuned on node counts, and affect only the order of the search.
namespace weights {

// The proof number of any position.
constexpr float forces_base = 2.375F;
constexpr float white_material = -0.75F;  // for each doubling
constexpr float black_pieces = 0.25F;     // for each doubling, pawns apart

// The proof number after one kind of White's moves.
struct Attack {
    float base;
    float replies;  // for each doubling
    float flight;   // for each square that Black's king can go to
};
constexpr Attack check{0.3F, 0.55F, 0.4F};
constexpr Attack threat{0.0F, 0.5F, 0.5F};
constexpr Attack quiet{1.0F, 0.8F, 0.5F};

// The proof or disproof number after Black's move.
struct Defence {
    float base;
    float white_moves;     // for each doubling
    float white_material;  // for each doubling
    float flight;
    float gives_check;
    float captures;
    float is_safe;  // White does not attack the piece that moved
    float allows_check;
};
constexpr Defence proof{1.0F, 0.0F, 0.0F, 0.55F, 0.0F, 0.3F, 0.3F, 0.0F};
constexpr Defence disproof{-3.15F, 1.0F, 0.9F, -0.2F, -0.5F, 0.0F, -0.3F, 0.4F};

}  // namespace weights

// A float's bits are a logarithm, with straight lines between the powers of two. That is close enough, quick,
// and the same with every maths library.
constexpr int bits_of_one = std::bit_cast<int>(1.0F);
constexpr float bits_per_doubling = 1U << 23U;

MATECORE_INLINE float rough_log2(int number) noexcept {
    return static_cast<float>(std::bit_cast<int>(static_cast<float>(number)) - bits_of_one) /
           bits_per_doubling;
}

MATECORE_INLINE float rough_exp2(float doublings) noexcept {
    return std::bit_cast<float>(static_cast<int>(doublings * bits_per_doubling) + bits_of_one);
}

// White's material in pawns, as a logarithm.
MATECORE_INLINE float log_material(const Board& board) noexcept {
    const Bitboard white = board.pieces(Color::white);
    return rough_log2(1 + (white & board.pieces(PieceType::pawn)).count() +
                      3 * (white & board.pieces(PieceType::knight)).count() +
                      3 * (white & board.diagonal_sliders()).count() +
                      5 * (white & board.straight_sliders()).count());
}

MATECORE_INLINE float balance_of_forces(const Board& board) noexcept {
    const Bitboard black_pieces = board.pieces(Color::black) & ~board.pieces(PieceType::pawn);
    return weights::forces_base + weights::white_material * log_material(board) +
           weights::black_pieces * rough_log2(black_pieces.count());
}

struct FlightCounter : MoveCounter {
    int flights = 0;

    MATECORE_INLINE bool piece_moves(PieceType type, Square, Bitboard targets) {
        if (type == PieceType::king) flights = targets.count();
        return add(size_of(targets));
    }
};

template <class Kernel>
struct Expansion {
    static constexpr Color white = Color::white, black = Color::black;
    // With fewer defences than this, looking for a threat costs more than it saves.
    static constexpr std::size_t defences_worth_a_threat = 4;

    MATECORE_INLINE_LARGE static bool find_mate(const Position& position) noexcept {
        return for_each_mate<Kernel, white>(position, [](Move) MATECORE_INLINE_LAMBDA { return true; });
    }
    MATECORE_INLINE static bool has_mate(const Position& position) noexcept {
        return Kernel::template call<find_mate>(position);
    }

    MATECORE_INLINE static bool black_in_check(const Position& position) noexcept {
        const Board& board = position.board();
        return !checkers_of<Kernel>(board, position.king(black), white, board.occupied()).empty();
    }

    // Each child is played for its flights and its threat anyway, so counting replies in lanes saves nothing.
    MATECORE_INLINE_LARGE static std::size_t attacks(const Position& position, std::vector<Child>& children) {
        MoveList moves;
        append_moves<Kernel, white>(position, moves);
        const float forces = balance_of_forces(position.board());
        for (const Move move : moves) {
            const Position next = play<white>(position, move);
            FlightCounter replies;
            generate<Kernel, black>(next, replies);
            if (replies.count == 0) continue;
            const weights::Attack& weight = black_in_check(next)               ? weights::check
                                            : has_mate(play_pass(next, black)) ? weights::threat
                                                                               : weights::quiet;
            const float proof = forces + weight.base + weight.flight * static_cast<float>(replies.flights) +
                                weight.replies * rough_log2(static_cast<int>(replies.count));
            children.push_back({hash_of(words_of(next)), {rough_exp2(proof), 1}, move});
        }
        return moves.size();
    }

    // Whether Black has a move, and each allows mate in one.
    MATECORE_INLINE_LARGE static bool is_mated_next(const Position& position) noexcept {
        MoveList moves;
        append_moves<Kernel, black>(position, moves);
        for (const Move move : moves) {
            if (!has_mate(play<black>(position, move))) return false;
        }
        return !moves.empty();
    }

    // The check with which White threatens mate in two, if that is the quickest threat.
    MATECORE_INLINE_LARGE static Move threat_in_two(const Position& position) noexcept {
        const Position passed = play_pass(position, black);
        if (black_in_check(position) || has_mate(passed)) return Move::null();
        MoveList checks;
        append_checks<Kernel, white>(passed, checks);
        for (const Move check : checks) {
            if (Kernel::template call<is_mated_next>(play<white>(passed, check))) return check;
        }
        return Move::null();
    }

    MATECORE_INLINE_LARGE static Numbers guess_after(const Position& position, Move defence,
                                                     const Position& next) noexcept {
        const auto white_moves = static_cast<int>(count_moves<Kernel, white>(next));
        if (white_moves == 0) return Numbers::no_mate();

        const Board& board = next.board();
        const Bitboard occupied = board.occupied();
        const Square king = next.king(black);
        const PieceSets pieces = piece_sets(board, board.pieces(white));
        const Bitboard by_knights = Kernel::set_attacks({pieces.knights, {}, {}}, occupied);
        const Bitboard by_diagonals = Kernel::set_attacks({{}, pieces.diagonal, {}}, occupied);
        const Bitboard by_straights = Kernel::set_attacks({{}, {}, pieces.straight}, occupied);
        const Bitboard attacked = by_knights | by_diagonals | by_straights | king_attacks(next.king(white)) |
                                  pawn_attacks(white, board.pieces(white, PieceType::pawn));
        const Bitboard checks = (by_knights & knight_attacks(king)) |
                                (by_diagonals & Kernel::bishop_attacks(king, occupied)) |
                                (by_straights & Kernel::rook_attacks(king, occupied));
        const Bitboard flights = king_attacks(king) & ~attacked & ~board.pieces(black);
        const bool gives_check = !checkers_of<Kernel>(board, next.king(white), black, occupied).empty();

        const auto doublings = [&](const weights::Defence& weight) MATECORE_INLINE_LAMBDA {
            return weight.base + weight.white_moves * rough_log2(white_moves + 1) +
                   weight.white_material * log_material(board) +
                   weight.flight * static_cast<float>(flights.count()) +
                   weight.gives_check * static_cast<float>(gives_check) +
                   weight.captures * static_cast<float>(position.is_capture(defence)) +
                   weight.is_safe * static_cast<float>(!attacked.contains(defence.to())) +
                   weight.allows_check * static_cast<float>(!(checks & ~board.pieces(white)).empty());
        };
        return {rough_exp2(balance_of_forces(board) + doublings(weights::proof)),
                rough_exp2(doublings(weights::disproof))};
    }

    MATECORE_INLINE_LARGE static std::size_t defences(const Position& position,
                                                      std::vector<Child>& children) {
        MoveList moves;
        append_moves<Kernel, black>(position, moves);
        const Move threat = moves.size() >= defences_worth_a_threat ? threat_in_two(position) : Move::null();
        for (const Move move : moves) {
            const Position next = play<black>(position, move);
            if (has_mate(next)) continue;
            const bool threat_works = !threat.is_null() &&
                                      is_legal_ordinary_move<Kernel>(next, white, threat) &&
                                      Kernel::template call<is_mated_next>(play<white>(next, threat));
            children.push_back({hash_of(words_of(next)),
                                threat_works ? Numbers::mate(2, threat) : guess_after(position, move, next),
                                move});
        }
        return moves.size();
    }
};

}  // namespace

std::uint64_t node_key(const Position& position) noexcept {
    return hash_of(words_of(position));
}

std::size_t expand_attacks(const Position& position, std::vector<Child>& children) {
    return with_kernel([&]<class Kernel>(Kernel)
                           MATECORE_INLINE_LAMBDA { return Expansion<Kernel>::attacks(position, children); });
}

std::size_t expand_defences(const Position& position, std::vector<Child>& children) {
    return with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        return Expansion<Kernel>::defences(position, children);
    });
}

}  // namespace matecore::detail
