// Builds mating positions before any move is played, an idea of Popeye's "intelligent mode".
//
// A partial mate starts as the king's square and one checker. Until it is mate it has a flaw: a flight, a
// reply to the check, or a piece in the way. Any real mate that extends it mends that flaw in one of a few
// ways, and each way is a branch that gives one more unit its goal. So every real mate extends some finished
// partial mate, whose goals become a plan.
#include "mate/help/plans.hpp"

#include "mate/help/partial_mate.hpp"

#include <algorithm>
#include <span>

namespace matecore::detail {
namespace {

// No route on an empty board is longer: five moves to promote, and six for a knight between corners.
constexpr int longest_route = 11;

// What a unit may end as.
std::span<const PieceType> final_types(PieceType type) {
    return std::span(all_piece_types).subspan(index(type), type == PieceType::pawn ? 5 : 1);
}

// What a unit can do within some number of moves.
struct Reach {
    SquaresByType squares{};
    Bitboard occupies;  // as a piece of any kind
    Bitboard guards;
};

using ReachByMoves = std::array<Reach, longest_route + 1>;

ReachByMoves reach_of(const Unit& unit, int max_moves, std::uint8_t captures) {
    const Distances& distances = Distances::get();
    ReachByMoves reach{};
    for (const PieceType type : final_types(unit.piece.type)) {
        for (const Square square : all_squares) {
            const int needed = distances.moves_needed(unit, Goal::on(square, type, captures));
            const Bitboard guards = attacks({unit.piece.color, type}, square, {});
            for (int moves = needed; moves <= std::min(max_moves, longest_route); ++moves) {
                Reach& within = reach[static_cast<std::size_t>(moves)];
                within.squares[index(type)] |= square;
                within.occupies |= square;
                within.guards |= guards;
            }
        }
    }
    return reach;
}

std::uint8_t captures_allowed(const PartialMate& mate, Color color) {
    return static_cast<std::uint8_t>(std::min<int>(mate.victims[index(opponent(color))], Goal::any_captures));
}

class Planner {
public:
    Planner(const Position& position, int plies, PlanLimits limits, Worker& worker)
        : position_(position),
          attacker_(plies % 2 == 1 ? position.side_to_move() : opponent(position.side_to_move())),
          defender_(opponent(attacker_)), limits_(limits), worker_(worker), plans_{Army(position), {}, {}} {
        start_.undecided = start_.unplaced = position.board().occupied();
        start_.slack[index(attacker_)] = (plies + 1) / 2;
        start_.slack[index(defender_)] = plies / 2;
        for (const Color color : all_colors) start_.victims[index(color)] = origins(color).count() - 1;
        for (const Unit& unit : std::span(army_.units.data(), army_.size)) {
            const Color color = unit.piece.color;
            reach_.push_back(reach_of(unit, start_.slack[index(color)], captures_allowed(start_, color)));
        }
    }

    std::optional<Plans> run() {
        const Square origin = position_.king(defender_);
        for (const Square king : reach(start_, origin).occupies) {
            PartialMate mate = with_placed(start_, origin, PieceType::king, king);
            mate.king = mate.checker = king;
            try_checkers(mate);
            goals_.set(origin, {});
        }
        if (gave_up_) return std::nullopt;
        return std::move(plans_);
    }

private:
    [[nodiscard]] Bitboard origins(Color color) const { return position_.board().pieces(color); }

    // What an unplaced unit can reach with its side's spare moves, and any move already reserved for it.
    [[nodiscard]] const Reach& reach(const PartialMate& mate, Square origin) const {
        const int moves = mate.slack[index(army_.on(origin).piece.color)] + goals_.moves_needed(origin);
        return reach_[army_.index_at[index(origin)]]
                     [static_cast<std::size_t>(std::min(moves, longest_route))];
    }

    // Where an unplaced unit may still end as a piece of this kind.
    [[nodiscard]] Bitboard final_squares(const PartialMate& mate, Square origin, PieceType type) const {
        Bitboard barred = tried_[index(origin)][index(type)] | mate.placed.occupied() | mate.check_line();
        if (type == army_.on(origin).piece.type) barred |= mate.must_leave & origin;
        if (type == PieceType::king) barred |= king_attacks(mate.king);
        return reach(mate, origin).squares[index(type)] & ~barred;
    }

    // Sets the unit's goal too, which the caller restores.
    PartialMate with_placed(PartialMate mate, Square origin, PieceType type, Square square) {
        const Color color = army_.on(origin).piece.color;
        mate.slack[index(color)] += goals_.moves_needed(origin);
        goals_.set(origin, Goal::on(square, type, captures_allowed(start_, color)));
        mate.slack[index(color)] -= goals_.moves_needed(origin);
        mate.placed.put(square, {color, type});
        mate.undecided &= ~Bitboard(origin);
        mate.unplaced ^= origin;
        if (type != PieceType::king) --mate.victims[index(color)];
        if (type == PieceType::pawn) mate.pawn_captures[index(color)] += files_apart(origin, square);
        return mate;
    }

    void try_checkers(const PartialMate& mate) {
        const SquaresByType checks = attacks_on(mate.king, attacker_, {});
        for (const Square origin : origins(attacker_)) {
            for (const PieceType type : final_types(army_.on(origin).piece.type)) {
                for (const Square square : final_squares(mate, origin, type) & checks[index(type)]) {
                    PartialMate next = with_placed(mate, origin, type, square);
                    next.checker = square;
                    extend(next);
                    goals_.set(origin, {});
                }
            }
        }
    }

    // Finds a flaw and tries each way to mend it. The flaws that most often cut the search off come first.
    void extend(const PartialMate& mate) {
        worker_.count_nodes();
        gave_up_ = gave_up_ || limits_.steps-- == 0 || worker_.stopped();
        if (gave_up_) return;
        if (mate.pawn_captures[0] > mate.victims[1] || mate.pawn_captures[1] > mate.victims[0]) return;
        if (!goals_.allow_captures(mate) || !goals_.allow_new_check(mate)) return;

        const Board& board = mate.placed;
        const Bitboard in_the_way = mate.undecided & (board.occupied() | mate.check_line() | mate.must_leave);
        if (in_the_way) return remove(mate, in_the_way.first());
        const Bitboard flights = flights_on(board, mate, attacker_);
        const Bitboard to_block = unguardable(mate, flights);
        if (to_block && !can_block(mate, to_block)) return;

        const Bitboard second_checkers = board.attackers(mate.king, attacker_) ^ mate.checker;
        for (const Square second : second_checkers) {
            if (!goals_.allow_double_check(mate, second)) return mend(mate, interceptions(mate.king, second));
        }
        if (const std::optional<Parry> parry =
                second_checkers ? std::nullopt : parry_on(board, mate, attacker_))
            return mend(mate, remedies_for_parry(*parry, mate, attacker_));
        for (const Square own_king : board.pieces(attacker_, PieceType::king)) {
            if (const Bitboard checkers = board.attackers(own_king, defender_))
                return mend(mate, interceptions(own_king, checkers.first()));
        }
        if (flights) {
            const Bitboard hardest = to_block ? to_block : flights;
            const Bitboard empty = hardest & ~mate.undecided;
            return mend(mate, remedies_for_flight((empty ? empty : hardest).first(), mate, attacker_));
        }
        if (const Bitboard spoilers = spoilers_of(mate, army_, attacker_)) {
            try_staying(mate, spoilers.first());
            return remove(mate, spoilers.first());
        }
        finish(mate);
    }

    [[nodiscard]] Bitboard unguardable(const PartialMate& mate, Bitboard flights) const {
        for (const Square origin : origins(attacker_) & mate.unplaced) flights &= ~reach(mate, origin).guards;
        return flights;
    }

    // Whether the defender can fill these flights. Each takes a piece, and a move unless one is there
    // already.
    [[nodiscard]] bool can_block(const PartialMate& mate, Bitboard flights) const {
        int moves = mate.slack[index(defender_)];
        Bitboard reachable, without_moving;
        for (const Square origin : origins(defender_) & mate.unplaced) {
            moves += goals_.moves_needed(origin);
            reachable |= reach(mate, origin).occupies;
            without_moving |= reach_[army_.index_at[index(origin)]].front().occupies;
        }
        return !(flights & ~reachable) && (flights & ~without_moving).count() <= moves &&
               flights.count() <= mate.victims[index(defender_)];
    }

    // Each branch excludes the placements of those before it, so that few mates are built twice. Units that
    // are already in place go first, since the later branches must then spend moves on them.
    void mend(PartialMate mate, const Remedies& remedies) {
        for (const Square origin : mate.undecided) {
            const Piece piece = army_.on(origin).piece;
            if (!remedies[index(piece.color)][index(piece.type)].contains(origin)) continue;
            try_staying(mate, origin);
            mate.must_leave |= origin;
        }
        const std::size_t undo_size = undo_.size();
        for (const Square origin : mate.unplaced) {
            const Piece piece = army_.on(origin).piece;
            const Reach& within = reach(mate, origin);
            for (const PieceType type : final_types(piece.type)) {
                Bitboard squares = remedies[index(piece.color)][index(type)] & within.squares[index(type)];
                if (!squares) continue;
                squares &= final_squares(mate, origin, type);
                for (const Square square : squares) try_placing(mate, origin, type, square);
                Bitboard& tried = tried_[index(origin)][index(type)];
                undo_.emplace_back(&tried, tried);
                tried |= squares;
            }
        }
        for (; undo_.size() > undo_size; undo_.pop_back()) *undo_.back().first = undo_.back().second;
    }

    void try_placing(const PartialMate& mate, Square origin, PieceType type, Square square) {
        const Goal before = goals_.of(origin);
        extend(with_placed(mate, origin, type, square));
        goals_.set(origin, before);
    }

    void try_staying(const PartialMate& mate, Square origin) {
        const PieceType type = army_.on(origin).piece.type;
        if (final_squares(mate, origin, type).contains(origin)) try_placing(mate, origin, type, origin);
    }

    // An undecided unit does not end where it stands: it moves, or it is captured first.
    void remove(PartialMate mate, Square origin) {
        const Piece piece = army_.on(origin).piece;
        mate.undecided ^= origin;
        mate.must_leave |= origin;

        goals_.set(origin, {Goal::Kind::away});
        PartialMate moved = mate;
        moved.slack[index(piece.color)] -= goals_.moves_needed(origin);
        if (moved.slack[index(piece.color)] >= 0) extend(moved);

        if (piece.type != PieceType::king) {
            goals_.set(origin, {Goal::Kind::captured});
            mate.unplaced ^= origin;
            mate.captured |= origin;
            extend(mate);
        }
        goals_.set(origin, {});
    }

    // Only now is it known how many units are left for the pawns to capture, which may lengthen their routes.
    void finish(const PartialMate& mate) {
        std::array<int, 2> slack = start_.slack;
        const std::size_t first_goal = plans_.goals.size();
        for (const Unit& unit : std::span(army_.units.data(), army_.size)) {
            Goal& goal = plans_.goals.emplace_back(goals_.of(unit.square));
            goal.captures = captures_allowed(mate, unit.piece.color);
            slack[index(unit.piece.color)] -= Distances::get().moves_needed(unit, goal);
        }
        if (slack[0] < 0 || slack[1] < 0) return plans_.goals.resize(first_goal);
        plans_.list.push_back({static_cast<std::uint32_t>(first_goal),
                               {static_cast<std::int16_t>(slack[0]), static_cast<std::int16_t>(slack[1])}});
        gave_up_ = plans_.list.size() > limits_.plans;
    }

    const Position& position_;
    Color attacker_, defender_;
    PlanLimits limits_;
    Worker& worker_;
    Plans plans_;
    const Army& army_ = plans_.army;
    PartialMate start_{};
    std::vector<ReachByMoves> reach_;  // in the order of Army::units

    UnitGoals goals_{position_, army_, attacker_};
    BySquare<SquaresByType> tried_{};  // by origin: the placements that earlier branches have covered
    std::vector<std::pair<Bitboard*, Bitboard>> undo_;
    bool gave_up_ = false;
};

}  // namespace

std::optional<Plans> find_plans(const Position& position, int plies, PlanLimits limits, Worker& worker) {
    if (position.board().occupied().count() > static_cast<int>(Army::capacity)) return std::nullopt;
    return Planner(position, plies, limits, worker).run();
}

}  // namespace matecore::detail
