// An alpha-beta search to copy and build on: iterative deepening, a transposition table, quiescence with
// exchange evaluation, killer moves, repetition and an incremental evaluation.
//
//     bench-search DEPTH FEN    prints the score, the best move and the nodes, then the seconds
#include <matecore/chess.hpp>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <span>
#include <vector>

namespace mc = matecore;

namespace {

constexpr int mate = 30'000;
constexpr int max_ply = 128;

// A piece-square table: material, and a little for standing near the centre.
constexpr auto piece_squares = [] {
    constexpr std::array material{100, 300, 300, 500, 900, 0};
    constexpr std::array weight{4, 8, 5, 2, 1, -4};
    constexpr std::array centre{0, 1, 2, 3, 3, 2, 1, 0};
    std::array<std::array<int, 64>, 6> table{};
    for (std::size_t type = 0; type < 6; ++type) {
        for (std::size_t square = 0; square < 64; ++square)
            table[type][square] = material[type] + weight[type] * (centre[square % 8] + centre[square / 8]);
    }
    return table;
}();

// What a piece adds to the evaluation of a side.
int worth(mc::Color side, mc::Piece piece, mc::Square square) {
    const int value = piece_squares[index(piece.type)][index(square)];
    return piece.color == side ? value : -value;
}

// What a move adds to the evaluation of the side that plays it.
int gain(const mc::Position& position, mc::Move move) {
    const mc::Color us = position.side_to_move();
    int sum = 0;
    mc::for_each_change(
        position, move, [&](mc::Piece piece, mc::Square square) { sum -= worth(us, piece, square); },
        [&](mc::Piece piece, mc::Square square) { sum += worth(us, piece, square); });
    return sum;
}

// Offers the legal moves best first until one cuts off: the table's move, captures, the killer, and then the
// quiet moves by what they gain. Each stage is generated only when it is reached.
template <class CutsOff>
void pick_moves(const mc::Position& position, mc::Move known, mc::Move killer, CutsOff cuts_off) {
    if (position.is_legal(known) && cuts_off(known)) return;
    for (const mc::Move move : position.legal_captures()) {
        if (move != known && cuts_off(move)) return;
    }
    if (killer != known && position.is_legal(killer) && !position.is_capture(killer) && cuts_off(killer))
        return;

    // Each number has the gain above the move's 16 bits.
    std::array<int, mc::MoveList::capacity> scored;
    std::size_t count = 0;
    for (const mc::Move move : position.legal_quiet_moves()) {
        if (move != known && move != killer) scored[count++] = gain(position, move) << 16 | move.bits();
    }
    const std::span quiet(scored.data(), count);
    std::sort(quiet.begin(), quiet.end(), std::greater());
    for (const int number : quiet) {
        if (cuts_off(mc::Move::from_bits(static_cast<std::uint16_t>(number)))) return;
    }
}

class Search {
public:
    explicit Search(const mc::Position& root) : keys_(root) {}

    // `balance` is the evaluation, and like the result is seen from the side to move.
    int alpha_beta(const mc::Position& position, int balance, int depth, int ply, int alpha, int beta) {
        if (ply > 0 && (position.halfmove_clock() >= 100 || keys_.occurrences() > 1)) return 0;
        const bool in_check = position.in_check();
        if ((depth <= 0 && !in_check) || ply == max_ply) return quiesce(position, balance, alpha, beta);
        ++nodes;

        Entry& entry = table_[keys_.key() % table_size];
        const Entry known = entry.key == keys_.key() ? entry : Entry{};
        if (ply > 0 && known.depth >= depth && known.lower >= beta) return beta;
        if (ply > 0 && known.depth >= depth && known.upper <= alpha) return alpha;

        mc::Move& killer = killers_[static_cast<std::size_t>(ply)];
        mc::Move best = mc::Move::null();
        bool has_move = false;
        pick_moves(position, known.move, killer, [&](mc::Move move) {
            has_move = true;
            const int score = -alpha_beta(keys_.play(position, move), -balance - gain(position, move),
                                          depth - 1, ply + 1, -beta, -alpha);
            keys_.pop();
            if (score > alpha) {
                alpha = score;
                best = move;
            }
            return alpha >= beta;
        });
        if (!has_move) return in_check ? ply - mate : 0;
        if (alpha >= beta && !position.is_capture(best)) killer = best;
        if (ply == 0) best_move = best;
        // A mate's score depends on the ply, so only its move is kept.
        entry = {keys_.key(), best,
                 static_cast<std::int16_t>(std::abs(alpha) < mate - max_ply ? depth : -max_ply),
                 static_cast<std::int16_t>(best.is_null() ? -mate : alpha),
                 static_cast<std::int16_t>(alpha >= beta ? mate : alpha)};
        return alpha;
    }

    std::uint64_t nodes = 0;
    mc::Move best_move = mc::Move::null();

private:
    struct Entry {
        std::uint64_t key = 0;
        mc::Move move = mc::Move::null();
        std::int16_t depth = -max_ply, lower = -mate, upper = mate;
    };
    static constexpr std::size_t table_size = 1U << 18U;

    int quiesce(const mc::Position& position, int balance, int alpha, int beta) {
        ++nodes;
        alpha = std::max(alpha, balance);
        if (alpha >= beta) return alpha;
        for (const mc::Move move : position.legal_captures_and_promotions()) {
            if (!mc::see_at_least(position, move, 0)) continue;
            alpha = std::max(alpha,
                             -quiesce(position.after(move), -balance - gain(position, move), -beta, -alpha));
            if (alpha >= beta) break;
        }
        return alpha;
    }

    mc::KeyHistory keys_;
    std::vector<Entry> table_{table_size};
    std::array<mc::Move, max_ply> killers_{};
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: bench-search DEPTH FEN");
    const mc::Position root = mc::parse_fen(argv[2]).value();
    int balance = 0;
    for (const mc::Square square : root.board().occupied())
        balance += worth(root.side_to_move(), *root.board().piece_at(square), square);

    Search search(root);
    const auto start = std::chrono::steady_clock::now();
    int score = 0;
    for (int depth = 1; depth <= std::stoi(argv[1]); ++depth)
        score = search.alpha_beta(root, balance, depth, 0, -mate, mate);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::cout << "score " << score << " move " << mc::to_uci(root, search.best_move) << " nodes "
              << search.nodes << "\nseconds " << taken.count() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
