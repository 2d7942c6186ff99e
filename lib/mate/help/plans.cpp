// Builds mating positions backwards, an idea of Popeye's "intelligent mode".
//
// A draft starts as the king's square and one checker. While it is no mate it has a flaw: a flight, a reply
// to the check, a piece in the way. Any real mate that agrees with the draft mends that flaw in one of a few
// ways, and each way is a branch that decides the fate of one more unit. So every real mate agrees with some
// finished draft.
#include "mate/help/plans.hpp"

#include "mate/help/draft.hpp"

#include <algorithm>
#include <cstdlib>

namespace matecore::detail {
namespace {

// No route on an empty board is longer.
constexpr int longest_route = 11;

// For each kind of piece, the squares on which it would mend a flaw.
using Remedy = std::array<Bitboard, 6>;
// Of both sides.
using Remedies = std::array<Remedy, 2>;

Remedy any_piece_on(Bitboard squares) {
    return {squares, squares, squares, squares, squares, squares};
}

Remedies interceptions(Square one, Square other) {
    return {any_piece_on(between(one, other)), any_piece_on(between(one, other))};
}

Remedy attacks_on(Square square, Color by, Bitboard occupied) {
    const Bitboard diagonal = bishop_attacks(square, occupied);
    const Bitboard straight = rook_attacks(square, occupied);
    return {pawn_attacks(opponent(by), square),
            knight_attacks(square),
            diagonal,
            straight,
            diagonal | straight,
            king_attacks(square)};
}

// A capture of the checker or an interposition.
struct Parry {
    Square from, to;
};

class Planner : Drafting {
public:
    Planner(const Position& position, int plies, PlanLimits limits, Passes::Worker& worker)
        : Drafting(position, plies % 2 == 1 ? position.side_to_move() : opponent(position.side_to_move())),
          limits_(limits), worker_(worker), plans_{army, {}, {}} {
        start_.home = position.board().occupied();
        start_.unplaced = sides[0] | sides[1];
        start_.slack[index(attacker)] = (plies + 1) / 2;
        start_.slack[index(defender)] = plies / 2;
        for (const Color color : all_colors) start_.victims[index(color)] = sides[index(color)].count() - 1;
        for (std::size_t unit = 0; unit < army.size; ++unit) fill_reach(unit);
        king_unit_ = army.index_at[index(position.king(defender))];
    }

    std::optional<Plans> run() && {
        for (const Square square : reach(start_, king_unit_, PieceType::king)) {
            king = square;
            try_checkers(with_placed(start_, king_unit_, PieceType::king, square));
        }
        if (gave_up_) return std::nullopt;
        return std::move(plans_);
    }

private:
    struct Reach {
        std::array<Remedy, longest_route + 1> squares{};     // by the most moves
        std::array<Bitboard, longest_route + 1> occupies{};  // as a piece of any kind
        std::array<Bitboard, longest_route + 1> guards{};
        std::size_t first_type = 0, last_type = 0;
    };

    [[nodiscard]] static std::uint8_t captures_allowed(const Draft& draft, Color color) {
        return static_cast<std::uint8_t>(
            std::min<int>(draft.victims[index(opponent(color))], Goal::any_captures));
    }

    void fill_reach(std::size_t unit) {
        const Piece piece = army.units[unit].piece;
        Reach& reach = reach_[unit];
        reach.first_type = index(piece.type);
        reach.last_type = index(piece.type == PieceType::pawn ? PieceType::queen : piece.type);
        for (std::size_t type = reach.first_type; type <= reach.last_type; ++type) {
            for (const Square square : all_squares) {
                const Goal goal{Goal::Kind::placed, all_piece_types[type], square,
                                captures_allowed(start_, piece.color)};
                const int needed = distances.moves_needed(army.units[unit], goal);
                if (needed > start_.slack[index(piece.color)]) continue;
                const auto moves = static_cast<std::size_t>(std::min(needed, longest_route));
                reach.squares[moves][type] |= square;
                reach.occupies[moves] |= square;
                reach.guards[moves] |= attacks({piece.color, goal.type}, square, {});
            }
        }
        for (std::size_t moves = 1; moves <= longest_route; ++moves) {
            for (std::size_t type = reach.first_type; type <= reach.last_type; ++type)
                reach.squares[moves][type] |= reach.squares[moves - 1][type];
            reach.occupies[moves] |= reach.occupies[moves - 1];
            reach.guards[moves] |= reach.guards[moves - 1];
        }
    }

    // The moves that an unplaced unit can have. One that was sent away has already been given its first.
    [[nodiscard]] std::size_t moves_for(const Draft& draft, std::size_t unit) const {
        const int slack = draft.slack[index(army.units[unit].piece.color)];
        return static_cast<std::size_t>(std::min(slack + cost(unit), longest_route));
    }

    [[nodiscard]] Bitboard reach(const Draft& draft, std::size_t unit, PieceType type) const {
        Bitboard squares = reach_[unit].squares[moves_for(draft, unit)][index(type)] &
                           ~tried_[unit][index(type)] & ~(draft.placed.occupied() | draft.line);
        const Unit& start = army.units[unit];
        if (type == start.piece.type && draft.must_leave.contains(start.square))
            squares &= ~Bitboard(start.square);
        if (type == PieceType::king && start.piece.color == attacker) squares &= ~king_attacks(king);
        return squares;
    }

    // Sets the unit's goal too, which the caller restores.
    Draft with_placed(Draft draft, std::size_t unit, PieceType type, Square square) {
        const Unit& start = army.units[unit];
        const std::size_t side = index(start.piece.color);
        draft.slack[side] += cost(unit);
        goals[unit] = {Goal::Kind::placed, type, square, captures_allowed(start_, start.piece.color)};
        draft.slack[side] -= cost(unit);
        placed_units[index(square)] = static_cast<std::uint8_t>(unit);
        draft.placed.put(square, {start.piece.color, type});
        draft.home &= ~Bitboard(start.square);
        draft.unplaced ^= unit_bit(unit);
        if (type != PieceType::king) --draft.victims[side];
        if (type == PieceType::pawn)
            draft.pawn_captures[side] +=
                std::abs(static_cast<int>(file_of(square)) - static_cast<int>(file_of(start.square)));
        return draft;
    }

    void try_checkers(const Draft& draft) {
        const Remedy checks = attacks_on(king, attacker, {});
        for (const Square bit : sides[index(attacker)]) {
            const std::size_t unit = index(bit);
            for (std::size_t type = reach_[unit].first_type; type <= reach_[unit].last_type; ++type) {
                for (const Square square : reach(draft, unit, all_piece_types[type]) & checks[type]) {
                    checker_ = square;
                    Draft next = with_placed(draft, unit, all_piece_types[type], square);
                    next.line = between(king, square);
                    extend(next);
                    goals[unit] = {};
                }
            }
        }
        goals[king_unit_] = {};
    }

    void extend(const Draft& draft) {
        worker_.count_nodes();
        gave_up_ = gave_up_ || limits_.steps-- == 0 || worker_.stopped();
        if (gave_up_) return;
        if (draft.pawn_captures[0] > draft.victims[1] || draft.pawn_captures[1] > draft.victims[0]) return;
        if (!allows_captures(draft) || !allows_new_check(draft, checker_)) return;

        if (const Bitboard in_the_way =
                draft.home & (draft.placed.occupied() | draft.line | draft.must_leave))
            return remove(draft, in_the_way.first());
        const Board& board = draft.placed;
        const Bitboard flights = flights_on(board);
        if (!can_close(draft, flights)) return;

        const Bitboard checkers = board.attackers(king, attacker);
        for (const Square other : checkers ^ checker_) {
            if (!allows_double_check(draft, checker_, other)) return mend(draft, interceptions(king, other));
        }
        if (!checkers.has_several()) {
            if (const std::optional<Parry> parry = parry_on(board))
                return mend(draft, remedies_for(*parry, board));
        }
        for (const Square own_king : board.pieces(attacker, PieceType::king)) {
            if (const Bitboard checks = board.attackers(own_king, defender))
                return mend(draft, interceptions(own_king, checks.first()));
        }
        if (flights) return close_flight(draft, flights);

        // The placed units mate by themselves. The others may spoil it from where they stand.
        if (const Bitboard spoilers = spoilers_of(draft)) {
            Draft rest = draft;
            if (const std::size_t unit = army.index_at[index(spoilers.first())]; may_stay(draft, unit))
                stay(rest, unit);
            return remove(rest, spoilers.first());
        }
        finish(draft);
    }

    [[nodiscard]] Bitboard flights_on(const Board& board) const {
        Bitboard flights = king_attacks(king) & ~board.pieces(defender);
        for (const Square square : board.pieces(attacker))
            flights &= ~attacks({attacker, board.type_at(square)}, square, board.occupied() ^ king);
        return flights;
    }

    // A flight that no attacker can come to guard takes a blocker of its own, and a move unless one is there.
    [[nodiscard]] bool can_close(const Draft& draft, Bitboard flights) {
        for (const Square bit : draft.unplaced& sides[index(attacker)])
            flights &= ~reach_[index(bit)].guards[moves_for(draft, index(bit))];
        to_block_ = flights;
        if (!flights) return true;
        int moves = draft.slack[index(defender)];
        Bitboard blockable, blocked;
        for (const Square bit : draft.unplaced& sides[index(defender)]) {
            moves += cost(index(bit));
            blockable |= reach_[index(bit)].occupies[moves_for(draft, index(bit))];
            blocked |= reach_[index(bit)].occupies[0];
        }
        return !(flights & ~(blockable & ~draft.line)) && (flights & ~blocked).count() <= moves &&
               flights.count() <= draft.victims[index(defender)];
    }

    void close_flight(const Draft& draft, Bitboard flights) {
        // The fewer ways there are to close a flight, the sooner a hopeless draft is dropped.
        const Bitboard hardest = to_block_ ? to_block_ : flights;
        const Square flight = (hardest & ~draft.home ? hardest & ~draft.home : hardest).first();
        Remedies remedies;
        remedies[index(attacker)] = attacks_on(flight, attacker, draft.placed.occupied() ^ king);
        remedies[index(defender)] = any_piece_on(flight);
        mend(draft, remedies);
    }

    // Against the first checker. En passant is left out, which can only let more drafts through.
    [[nodiscard]] std::optional<Parry> parry_on(const Board& board) const {
        const Bitboard line = between(king, checker_);
        for (const Square from : board.pieces(defender) ^ king) {
            const PieceType type = board.type_at(from);
            Bitboard targets = attacks({defender, type}, from, board.occupied()) & (line | checker_);
            if (type == PieceType::pawn) {
                const Bitboard step = Bitboard(from).shifted(forward(defender)) & ~board.occupied();
                const Bitboard twice =
                    (step & Bitboard(relative_rank(defender, Rank::third))).shifted(forward(defender));
                targets = (targets & checker_) | ((step | twice) & line);
            }
            const auto is_pinned = [&] {
                return board.attackers(king, attacker, board.occupied() ^ from).has_several();
            };
            if (targets && !is_pinned()) return Parry{from, targets.first()};
        }
        return std::nullopt;
    }

    // Its path is blocked, it is pinned, or the check is double. A pinner attacks the king through it.
    [[nodiscard]] Remedies remedies_for(Parry parry, const Board& board) const {
        Remedies remedies = interceptions(parry.from, parry.to);
        const Remedy pins_and_checks = attacks_on(king, attacker, board.occupied() ^ parry.from);
        for (std::size_t type = 0; type < pins_and_checks.size(); ++type)
            remedies[index(attacker)][type] |= pins_and_checks[type];
        return remedies;
    }

    // The undecided units that keep the draft from being mate if all of them stay.
    [[nodiscard]] Bitboard spoilers_of(const Draft& draft) const {
        Board board = draft.placed;
        for (const Square square : draft.home) board.put(square, army.on(square).piece);
        const Bitboard occupied = draft.placed.occupied();
        for (const Square own_king : board.pieces(attacker, PieceType::king)) {
            const Bitboard checks = board.attackers(own_king, defender);
            if (const Bitboard spoilers = draft.home & (checks ? checks | own_king : checks)) return spoilers;
        }
        for (const Square flight : flights_on(board)) {
            const Square guard = draft.placed.attackers(flight, attacker, occupied ^ king).first();
            return draft.home & between(guard, flight);
        }
        if (board.attackers(king, attacker).has_several()) return {};
        const std::optional<Parry> parry = parry_on(board);
        if (!parry) return {};
        if (draft.home.contains(parry->from)) return parry->from;
        // A pin or a second check is cut off.
        Bitboard lines;
        for (const Square slider : draft.placed.attackers(king, attacker, occupied ^ parry->from))
            lines |= between(king, slider);
        return draft.home & lines;
    }

    // Each branch excludes the placements of those before it, so no mate is drafted twice. Units that are
    // already in place go first, since the later branches must then pay to move them.
    void mend(Draft draft, const Remedies& remedies) {
        for (const Square square : draft.home) {
            const std::size_t unit = army.index_at[index(square)];
            const Piece piece = army.units[unit].piece;
            if (remedies[index(piece.color)][index(piece.type)].contains(square) && may_stay(draft, unit))
                stay(draft, unit);
        }
        const std::size_t undo_from = undo_.size();
        for (const Square bit : draft.unplaced) {
            const std::size_t unit = index(bit);
            const Remedy& remedy = remedies[index(army.units[unit].piece.color)];
            for (std::size_t type = reach_[unit].first_type; type <= reach_[unit].last_type; ++type) {
                if (!remedy[type]) continue;
                const Bitboard squares = remedy[type] & reach(draft, unit, all_piece_types[type]);
                if (!squares) continue;
                for (const Square square : squares) branch(draft, unit, all_piece_types[type], square);
                undo_.emplace_back(&tried_[unit][type], tried_[unit][type]);
                tried_[unit][type] |= squares;
            }
        }
        for (; undo_.size() > undo_from; undo_.pop_back()) *undo_.back().first = undo_.back().second;
    }

    void branch(const Draft& draft, std::size_t unit, PieceType type, Square square) {
        const Goal before = goals[unit];
        extend(with_placed(draft, unit, type, square));
        goals[unit] = before;
    }

    [[nodiscard]] bool may_stay(const Draft& draft, std::size_t unit) const {
        return reach(draft, unit, army.units[unit].piece.type).contains(army.units[unit].square);
    }

    // The branch in which a unit ends where it stands. The draft is left with that excluded.
    void stay(Draft& draft, std::size_t unit) {
        branch(draft, unit, army.units[unit].piece.type, army.units[unit].square);
        draft.must_leave |= army.units[unit].square;
    }

    // The unit on this square does not end there: it moves, or it is captured first.
    void remove(Draft draft, Square square) {
        const std::size_t unit = army.index_at[index(square)];
        const Piece piece = army.units[unit].piece;
        draft.home ^= square;
        draft.must_leave |= square;

        goals[unit] = {Goal::Kind::away};
        Draft moved = draft;
        moved.slack[index(piece.color)] -= cost(unit);
        if (moved.slack[index(piece.color)] >= 0) extend(moved);

        if (piece.type != PieceType::king) {
            goals[unit] = {Goal::Kind::captured};
            draft.unplaced ^= unit_bit(unit);
            draft.captured |= unit_bit(unit);
            extend(draft);
        }
        goals[unit] = {};
    }

    // Only now is it known how many units are left for the pawns to capture.
    void finish(const Draft& draft) {
        std::array<int, 2> slack = start_.slack;
        const std::size_t first_goal = plans_.goals.size();
        for (std::size_t unit = 0; unit < army.size; ++unit) {
            const Color color = army.units[unit].piece.color;
            Goal& goal = plans_.goals.emplace_back(goals[unit]);
            goal.captures = captures_allowed(draft, color);
            slack[index(color)] -= distances.moves_needed(army.units[unit], goal);
        }
        if (slack[0] < 0 || slack[1] < 0) return plans_.goals.resize(first_goal);
        plans_.list.push_back({static_cast<std::uint32_t>(first_goal),
                               {static_cast<std::int16_t>(slack[0]), static_cast<std::int16_t>(slack[1])}});
        gave_up_ = plans_.goals.size() * sizeof(Goal) + plans_.list.size() * sizeof(Plan) > limits_.bytes;
    }

    PlanLimits limits_;
    Passes::Worker& worker_;
    Plans plans_;
    Draft start_{};
    std::size_t king_unit_ = 0;
    std::vector<Reach> reach_ = std::vector<Reach>(army.size);

    Square checker_ = Square::a1;
    Bitboard to_block_;                           // the flights of the draft in hand that cannot be guarded
    std::array<Remedy, Army::capacity> tried_{};  // the placements that earlier branches have covered
    std::vector<std::pair<Bitboard*, Bitboard>> undo_;
    bool gave_up_ = false;
};

}  // namespace

std::optional<Plans> find_plans(const Position& position, int plies, PlanLimits limits,
                                Passes::Worker& worker) {
    if (position.board().occupied().count() > static_cast<int>(Army::capacity)) return std::nullopt;
    return Planner(position, plies, limits, worker).run();
}

}  // namespace matecore::detail
