// A playable position and its legal moves.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/move.hpp>
#include <matecore/core/move_list.hpp>
#include <matecore/core/result.hpp>
#include <matecore/rules/board.hpp>
#include <matecore/rules/fault.hpp>
#include <matecore/rules/setup.hpp>

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace matecore {

namespace detail {

// All of a position but its pieces.
struct PositionState {
    // No pawn ever passes over a1.
    static constexpr Square no_en_passant = Square::a1;

    std::array<Square, 2> kings;
    Square en_passant;
    Color side_to_move;
    std::uint16_t castling_rooks;
    Variant variant;
    std::uint32_t halfmove_clock;
    std::uint32_t fullmove_number;
};

// One rotation brings the eighth rank next to the first, so both fit in 16 bits.
constexpr std::uint16_t pack_end_ranks(Bitboard squares) noexcept {
    return static_cast<std::uint16_t>(std::rotl(squares.bits(), 8));
}

constexpr Bitboard unpack_end_ranks(std::uint16_t packed) noexcept {
    return Bitboard(std::rotr(std::uint64_t{packed}, 8));
}

}  // namespace detail

class MATECORE_API Position;

namespace detail {
// A setup that Position::from() has refused. Any thread may be the first to ask for its faults.
class MATECORE_API Refusal {
public:
    explicit Refusal(const Setup& setup) noexcept : setup_(setup) {}
    explicit Refusal(Faults faults);
    Refusal(const Refusal& other);
    Refusal(Refusal&& other) noexcept : setup_(other.setup_), faults_(other.faults_.load()) {
        other.faults_.store(nullptr, std::memory_order_relaxed);
    }
    Refusal& operator=(Refusal other) noexcept {
        setup_ = other.setup_;
        other.faults_ = faults_.exchange(other.faults_);
        return *this;
    }
    ~Refusal() { delete faults_.load(); }

    operator const Faults&() const;

private:
    Setup setup_;
    mutable std::atomic<const Faults*> faults_ = nullptr;
};

template <>
struct StoredError<Position, Faults> {
    using Type = Refusal;
};

// The test behind the assertions on a move. It is inline, so that the caller's flags choose how strict it is.
inline bool is_allowed(const Position& position, Move move) noexcept;
}  // namespace detail

/// Which way a king castles.
enum class CastlingSide : std::uint8_t {
    kingside,   ///< O-O, with a rook towards the h-file.
    queenside,  ///< O-O-O.
};

/// A position in which moves can be generated: one king a side, no pawn on an end rank, the waiting side not
/// in check, and rights that match the board. It need not be reachable in a game.
///
/// It is 64 bytes, trivially copyable and never allocates. Playing a move makes a new one.
class MATECORE_API Position {
public:
    /// The start of a standard game.
    constexpr Position() noexcept : Position(Setup::initial()) {}
    /// The start of a standard game.
    static constexpr Position initial() noexcept { return Position(Setup::initial()); }
    /// The position that a setup describes, or every reason why it cannot be played. To refuse is as quick as
    /// to accept, since the reasons are worked out only when error() is called.
    static Result<Position, Faults> from(const Setup& setup);
    /// The position as a Setup, to edit.
    [[nodiscard]] Setup setup() const noexcept;

    /// The pieces.
    [[nodiscard]] constexpr const Board& board() const noexcept { return board_; }
    /// Whose turn it is.
    [[nodiscard]] constexpr Color side_to_move() const noexcept { return state_.side_to_move; }
    /// Where a side's king stands.
    [[nodiscard]] constexpr Square king(Color color) const noexcept { return state_.kings[index(color)]; }
    /// The rooks of both sides that keep their right to castle.
    [[nodiscard]] constexpr Bitboard castling_rooks() const noexcept {
        return detail::unpack_end_ranks(state_.castling_rooks);
    }
    /// The rook with which a side keeps the right to castle that way, if it does.
    [[nodiscard]] constexpr std::optional<Square> castling_rook(Color color,
                                                                CastlingSide side) const noexcept {
        for (const Square rook : castling_rooks() & board_.pieces(color)) {
            if ((rook > king(color)) == (side == CastlingSide::kingside)) return rook;
        }
        return std::nullopt;
    }
    /// The square that a pawn has just passed over, whether or not it can be captured there.
    [[nodiscard]] constexpr std::optional<Square> en_passant_square() const noexcept {
        if (state_.en_passant == detail::PositionState::no_en_passant) return std::nullopt;
        return state_.en_passant;
    }
    /// The en passant square, only if a capture there is legal. This is what FEN and repetition count.
    [[nodiscard]] std::optional<Square> legal_en_passant_square() const noexcept {
        if (state_.en_passant == detail::PositionState::no_en_passant || !can_capture_en_passant())
            return std::nullopt;
        return state_.en_passant;
    }
    /// Half-moves since the last capture or pawn move.
    [[nodiscard]] constexpr std::uint32_t halfmove_clock() const noexcept { return state_.halfmove_clock; }
    /// Starts at 1 and grows after each of Black's moves.
    [[nodiscard]] constexpr std::uint32_t fullmove_number() const noexcept { return state_.fullmove_number; }
    /// Which castling rules apply, and so how UCI and FEN write castling.
    [[nodiscard]] constexpr Variant variant() const noexcept { return state_.variant; }

    /// Every legal move, in no promised order.
    [[nodiscard]] MoveList legal_moves() const noexcept;
    /// The legal moves whose Move::from() is in `from` and whose Move::to() is in `to`. Castling goes to the
    /// rook, so it is legal_moves(e1, h1) and not (e1, g1); parse_uci() takes either.
    [[nodiscard]] MoveList legal_moves(Bitboard from, Bitboard to = all_squares) const noexcept;
    /// The legal moves that capture, en passant included, in MVV-LVA order: the victims from queen to pawn,
    /// and for each kind the capturers from pawn to king. Then the lower origin comes first, the lower
    /// target, and promotions from queen to knight; en passant is the last capture by a pawn.
    [[nodiscard]] MoveList legal_captures() const noexcept;
    /// The moves of a quiescence search: legal_captures(), and then the promotions that capture nothing.
    [[nodiscard]] MoveList legal_captures_and_promotions() const noexcept;
    /// The legal moves that capture nothing, castling and promotions included.
    [[nodiscard]] MoveList legal_quiet_moves() const noexcept;
    /// The legal moves that give check.
    [[nodiscard]] MoveList legal_checks() const noexcept;
    /// The number of legal moves, without listing them.
    [[nodiscard]] std::size_t count_legal_moves() const noexcept;
    /// Whether there is a legal move. Stops at the first.
    [[nodiscard]] bool has_legal_move() const noexcept;
    /// Whether legal_moves() holds this move. Safe for any value.
    [[nodiscard]] bool is_legal(Move move) const noexcept;

    /// The pieces that give check to the side to move.
    [[nodiscard]] Bitboard checkers() const noexcept {
        const Square square = king(side_to_move());
        const Bitboard enemies = board_.pieces(opponent(side_to_move()));
        Bitboard checkers = detail::leaper_attackers(board_, square, opponent(side_to_move())) & enemies;
        // Few sliders aim at a king, and following their rays misses the cache less often than a magic table.
        for (const Square sniper : detail::snipers(board_, square, enemies)) {
            if ((between(square, sniper) & board_.occupied()).empty()) checkers |= sniper;
        }
        return checkers;
    }
    /// Whether the side to move is in check.
    [[nodiscard]] bool in_check() const noexcept { return !checkers().empty(); }
    /// In check, with no legal move.
    [[nodiscard]] bool is_checkmate() const noexcept { return in_check() && !has_legal_move(); }
    /// Not in check, with no legal move.
    [[nodiscard]] bool is_stalemate() const noexcept { return !in_check() && !has_legal_move(); }

    /// A side's pieces that alone stand between its king and an enemy bishop, rook or queen.
    [[nodiscard]] Bitboard pinned(Color color) const noexcept;
    /// The enemy pieces that pin those of pinned(color).
    [[nodiscard]] Bitboard pinners(Color color) const noexcept;
    /// A side's pieces that alone stand between one of its own sliders and the enemy king, and so uncover a
    /// check by leaving that line.
    [[nodiscard]] Bitboard discoverers(Color color) const noexcept;

    /// The kind of piece that a legal move captures, if any.
    [[nodiscard]] std::optional<PieceType> captured_by(Move move) const noexcept {
        if (!is_capture(move)) return std::nullopt;
        return move.kind() == MoveKind::en_passant ? PieceType::pawn
                                                   : detail::type_or_king(board_, move.to());
    }
    /// Whether a legal move captures.
    [[nodiscard]] constexpr bool is_capture(Move move) const noexcept {
        return board_.pieces(opponent(side_to_move())).contains(move.to()) ||
               move.kind() == MoveKind::en_passant;
    }
    /// Whether a legal move gives check.
    [[nodiscard]] bool gives_check(Move move) const noexcept {
        assert(detail::is_allowed(*this, move));
        return gives_check_unchecked(move);
    }

    /// The position after a move, which must be legal.
    [[nodiscard]] Position after(Move move) const noexcept {
        assert(detail::is_allowed(*this, move));
        return after_unchecked(move);
    }
    /// The position after the side to move passes, unless it is in check.
    [[nodiscard]] std::optional<Position> after_null_move() const noexcept;
    /// The position after a legal move or, out of check, Move::null(): the moves of a PGN game or of a
    /// threat.
    [[nodiscard]] Position after_move_or_pass(Move move) const noexcept {
        assert(!move.is_null() || !in_check());
        return move.is_null() ? *after_null_move() : after(move);
    }
    /// The same game with ranks, colours, rights and the turn exchanged.
    [[nodiscard]] Position mirrored() const noexcept { return Position(setup().mirrored()); }

    /// The repetition rule: the same pieces, turn, castling rights and legal en passant capture. The counters
    /// and the variant do not count.
    friend bool operator==(const Position& left, const Position& right) noexcept {
        return left.board_ == right.board_ && left.side_to_move() == right.side_to_move() &&
               left.castling_rooks() == right.castling_rooks() &&
               left.legal_en_passant_square() == right.legal_en_passant_square();
    }

private:
    friend struct detail::Access;

    // The setup must be playable.
    constexpr explicit Position(const Setup& setup) noexcept
        : board_(setup.board), state_{{setup.board.pieces(Color::white, PieceType::king).first(),
                                       setup.board.pieces(Color::black, PieceType::king).first()},
                                      setup.en_passant.value_or(detail::PositionState::no_en_passant),
                                      setup.side_to_move,
                                      detail::pack_end_ranks(setup.castling_rooks),
                                      setup.variant,
                                      setup.halfmove_clock,
                                      setup.fullmove_number > 0 ? setup.fullmove_number : 1} {}

    constexpr Position(const detail::BoardSets& sets, const detail::PositionState& state) noexcept
        : board_(sets), state_(state) {}

    [[nodiscard]] Position after_unchecked(Move move) const noexcept;
    [[nodiscard]] bool gives_check_unchecked(Move move) const noexcept;
    [[nodiscard]] bool can_capture_en_passant() const noexcept;

    Board board_;
    detail::PositionState state_;
};

// Plain -O2 leaves assertions on and must stay fast, so an optimised build checks only the two squares.
inline bool detail::is_allowed(const Position& position, Move move) noexcept {
#if defined(__OPTIMIZE__) && !defined(MATECORE_FULL_CHECKS)
    const Bitboard ours = position.board().pieces(position.side_to_move());
    const Bitboard own = ours & (Bitboard(move.from()) ^ move.to());
    if (move.kind() == MoveKind::castling) [[unlikely]]
        return own.has_several();
    return own == move.from();
#else
    return position.is_legal(move);
#endif
}

/// The Chess960 start with this number, from 0 to 959; 518 has the standard array. Any other number fails
/// with ErrorCode::invalid_argument.
[[nodiscard]] MATECORE_API Result<Position> chess960_start(int number);

/// The number of the Chess960 start that has exactly this placement, if any does.
[[nodiscard]] MATECORE_API std::optional<int> chess960_number(const Board& board) noexcept;

}  // namespace matecore
