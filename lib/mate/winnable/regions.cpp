// The proof is an induction. Start from the claim that nothing ever moves or is captured, and weaken it
// until no legal move, from any position that fits the claim, leads to a position that does not. The claim
// holds now, so it then holds for ever. Each rule below may allow an impossible move, which costs only a
// proof, but must never rule out a possible one.
#include "mate/winnable/regions.hpp"

namespace matecore::detail::winnable {
namespace {

Bitboard diagonal_steps(Bitboard from) noexcept {
    return pawn_attacks(Color::white, from) | pawn_attacks(Color::black, from);
}

Bitboard sideways_steps(Bitboard from) noexcept {
    return from.shifted(Direction::east) | from.shifted(Direction::west);
}

Bitboard straight_steps(Bitboard from) noexcept {
    return sideways_steps(from) | from.shifted(Direction::north) | from.shifted(Direction::south);
}

// The nearest squares that a piece attacks from any of these. A slider's longer moves are series of such
// steps over squares without a fixed piece, so they reach nothing more.
Bitboard steps(PieceType type, Bitboard from) noexcept {
    if (type == PieceType::bishop) return diagonal_steps(from);
    if (type == PieceType::rook) return straight_steps(from);
    if (type != PieceType::knight) return diagonal_steps(from) | straight_steps(from);
    Bitboard targets;
    for (const Square square : from) targets |= knight_attacks(square);
    return targets;
}

class RegionFinder {
public:
    RegionFinder(const Position& position, Color winner) noexcept
        : position_(position), board_(position.board()), winner_(winner),
          kings_(board_.pieces(PieceType::king)) {
        regions_.fixed = board_.occupied();
        for (const Square origin : board_.occupied()) regions_.of[index(origin)] = origin;
    }

    std::optional<Regions> run() noexcept {
        do {
            changed_ = false;
            for (const Color side : {winner_, opponent(winner_)}) {
                move_side(side);
                if (regions_.promoting & board_.pieces(winner_)) return std::nullopt;
            }
        } while (changed_);
        return regions_;
    }

private:
    [[nodiscard]] Bitboard region(Square origin) const noexcept { return regions_.of[index(origin)]; }

    [[nodiscard]] Bitboard regions_of(Bitboard origins) const noexcept {
        Bitboard squares;
        for (const Square origin : origins) squares |= region(origin);
        return squares;
    }

    void widen(Square origin, Bitboard squares) noexcept {
        if ((squares & ~region(origin)).empty()) return;
        regions_.of[index(origin)] |= squares;
        unfix(origin);
        changed_ = true;
    }

    void unfix(Square origin) noexcept {
        if (!regions_.fixed.contains(origin)) return;
        regions_.fixed ^= origin;
        changed_ = true;
    }

    void make_removable(Square origin) noexcept {
        if (regions_.removable.contains(origin)) return;
        regions_.removable |= origin;
        unfix(origin);
        changed_ = true;
    }

    void move_side(Color side) noexcept {
        const Bitboard enemies = board_.pieces(opponent(side)) & ~kings_;
        const Bitboard enemy_squares = regions_of(enemies);
        const Bitboard pawns = board_.pieces(side, PieceType::pawn);
        Bitboard captures;
        for (const Square pawn : pawns) captures |= move_pawn(side, pawn, enemy_squares);
        for (const Square piece : board_.pieces(side) & ~pawns) captures |= move_piece(side, piece);
        castle(side);
        // A piece can be captured only on a square of its region. That covers en passant: a pawn that makes
        // a double step has the square that it passes in its region.
        for (const Square enemy : enemies & ~regions_.removable) {
            if (region(enemy) & captures) make_removable(enemy);
        }
    }

    // Returns the squares on which the piece may capture. It never lands on a fixed piece of its own or on a
    // fixed king, and a king never lands on a guarded square. A move that ends the game leads no further.
    Bitboard move_piece(Color side, Square origin) noexcept {
        const PieceType type = board_.type_at(origin);
        Bitboard allowed = ~(regions_.fixed & (board_.pieces(side) | kings_));
        if (type == PieceType::king) allowed &= ~always_attacked(opponent(side));
        if ((steps(type, region(origin)) & allowed).empty()) return {};
        unfix(origin);

        const Bitboard endings = type == PieceType::king ? game_ending_squares(side) : Bitboard();
        Bitboard targets;
        for (Bitboard frontier = region(origin); frontier;) {
            frontier = steps(type, frontier) & allowed & ~endings & ~targets;
            targets |= frontier;
        }
        widen(origin, targets);
        if (origin == position_.king(winner_)) {
            regions_.final_king_squares = steps(type, region(origin)) & allowed & endings;
        }
        return targets;
    }

    // If the enemy has only king steps, a king that lands next to all of them ends the game. What it captures
    // there frees nothing, because the king itself then fills that square.
    [[nodiscard]] Bitboard game_ending_squares(Color side) const noexcept {
        const Color enemy = opponent(side);
        if (!regions_.only_king_steps(position_, enemy)) return {};
        Bitboard closed = regions_.fixed & board_.pieces(enemy);
        for (const Square guard : regions_.fixed & board_.pieces(side)) {
            closed |= attacks({side, board_.type_at(guard)}, guard, all_squares);
        }
        Bitboard endings = all_squares;
        for (const Square king : region(position_.king(enemy))) {
            Bitboard next_to_every_flight = all_squares;
            for (const Square flight : king_attacks(king) & ~closed) {
                next_to_every_flight &= king_attacks(flight);
            }
            endings &= next_to_every_flight | king_attacks(king) | king;
        }
        return endings;
    }

    // A piece that is never captured guards the squares that it attacks, with nothing in between, from every
    // square of its region.
    [[nodiscard]] Bitboard always_attacked(Color by) const noexcept {
        Bitboard guarded;
        for (const Square origin : board_.pieces(by) & ~regions_.removable) {
            const Piece piece{by, board_.type_at(origin)};
            Bitboard common = all_squares;
            for (const Square square : region(origin)) {
                common &= attacks(piece, square, all_squares);
                if (common.empty()) break;
            }
            guarded |= common;
        }
        return guarded;
    }

    // Returns the squares on which the pawn, or the piece that it becomes, may capture. It captures only
    // where an enemy piece can stand, and never advances onto a fixed piece.
    Bitboard move_pawn(Color side, Square origin, Bitboard enemy_squares) noexcept {
        const Bitboard barred = regions_.fixed & (board_.pieces(side) | kings_);
        if (!regions_.promoting.contains(origin)) {
            Bitboard captures;
            for (Bitboard before; before != region(origin);) {
                before = region(origin);
                captures = pawn_attacks(side, before) & enemy_squares;
                const Bitboard advances = before.shifted(forward(side)) & ~regions_.fixed;
                widen(origin,
                      captures | (advances ? advances & ~blocked_by_pawns_ahead(side, origin) : advances));
            }
            if ((region(origin) & end_ranks).empty()) return captures;
            regions_.promoting |= origin;
            make_removable(origin);
        }
        // As a knight or a queen, it is taken to go anywhere.
        widen(origin, ~barred);
        return ~barred;
    }

    [[nodiscard]] bool keeps_its_file(Square pawn) const noexcept {
        return (region(pawn) & ~Bitboard(file_of(pawn))).empty();
    }

    // Two pawns that keep to one file cannot pass each other. So if the one ahead stays on the board, the
    // one behind never reaches the farthest square of its region.
    [[nodiscard]] Bitboard blocked_by_pawns_ahead(Color side, Square pawn) const noexcept {
        if (!keeps_its_file(pawn)) return {};
        const bool white = side == Color::white;
        Bitboard stops;
        for (const Square other :
             board_.pieces(PieceType::pawn) & Bitboard(file_of(pawn)) & ~regions_.removable) {
            const bool ahead = white ? other > pawn : other < pawn;
            if (ahead && keeps_its_file(other)) stops |= white ? region(other).last() : region(other).first();
        }
        return stops;
    }

    // In Chess960, castling can free a king and a rook that have no other move. It needs the squares between
    // them, and those on which they land, to be free of other pieces.
    void castle(Color side) noexcept {
        const Square king = position_.king(side);
        for (const Square rook : position_.castling_rooks() & board_.pieces(side)) {
            const Move move = Move::castling(king, rook);
            const Bitboard needed =
                between(king, rook) | castled_king_square(move) | castled_rook_square(move);
            if (needed & regions_.fixed & ~(Bitboard(king) | rook)) continue;
            widen(king, castled_king_square(move));
            widen(rook, castled_rook_square(move));
        }
    }

    const Position& position_;
    const Board& board_;
    Color winner_;
    Bitboard kings_;
    Regions regions_{};
    bool changed_ = false;
};

}  // namespace

bool Regions::only_king_steps(const Position& position, Color side) const noexcept {
    for (const Square origin : position.board().pieces(side) ^ position.king(side)) {
        if (of[index(origin)].has_several()) return false;
    }
    // A right of the other side counts too: castling can bring its king next to every flight with a direct
    // check.
    return position.castling_rooks().empty();
}

std::optional<Regions> find_regions(const Position& position, Color winner) noexcept {
    // This is the one capture on a square that is in no region.
    if (position.legal_en_passant_square()) return std::nullopt;
    return RegionFinder(position, winner).run();
}

}  // namespace matecore::detail::winnable
