// Names the faults of a position, and puts those of an unplayable setup into words.
#include "rules/playability.hpp"

#include <matecore/rules/position.hpp>

#include "rules/wording.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

namespace matecore {

std::string_view name(FaultCode code) noexcept {
    switch (code) {
    case FaultCode::missing_king: return "missing-king";
    case FaultCode::too_many_kings: return "too-many-kings";
    case FaultCode::pawn_on_end_rank: return "pawn-on-end-rank";
    case FaultCode::adjacent_kings: return "adjacent-kings";
    case FaultCode::waiting_side_in_check: return "waiting-side-in-check";
    case FaultCode::stale_castling_right: return "stale-castling-right";
    case FaultCode::stale_en_passant: return "stale-en-passant";
    case FaultCode::too_many_pawns: return "too-many-pawns";
    case FaultCode::too_many_men: return "too-many-men";
    case FaultCode::too_many_promotions: return "too-many-promotions";
    case FaultCode::piece_cannot_arrive: return "piece-cannot-arrive";
    case FaultCode::piece_cannot_leave: return "piece-cannot-leave";
    case FaultCode::pieces_out_of_order: return "pieces-out-of-order";
    case FaultCode::pawn_origins: return "pawn-origins";
    case FaultCode::promotion_blocked: return "promotion-blocked";
    case FaultCode::too_many_pawn_captures: return "too-many-pawn-captures";
    case FaultCode::pawn_capture_victims: return "pawn-capture-victims";
    case FaultCode::pawn_structure: return "pawn-structure";
    case FaultCode::move_parity: return "move-parity";
    case FaultCode::too_many_checkers: return "too-many-checkers";
    case FaultCode::impossible_double_check: return "impossible-double-check";
    case FaultCode::impossible_check: return "impossible-check";
    case FaultCode::impossible_en_passant: return "impossible-en-passant";
    case FaultCode::no_last_move: return "no-last-move";
    case FaultCode::no_earlier_position: return "no-earlier-position";
    case FaultCode::impossible_castling_right: return "impossible-castling-right";
    }
    return "unknown";
}

std::string Faults::message() const {
    std::string joined;
    for (const Fault& fault : *this) joined += (joined.empty() ? "" : "; ") + fault.message;
    return joined;
}

bool Faults::contains(FaultCode code) const noexcept {
    return std::any_of(begin(), end(), [code](const Fault& fault) { return fault.code == code; });
}
namespace detail {
namespace {

void add_king_counts(const Board& board, Faults& faults) {
    for (const Color side : all_colors) {
        const Bitboard kings = board.pieces(side, PieceType::king);
        if (kings.empty()) {
            faults.push_back({FaultCode::missing_king, {}, fmt::format("no {} king", name(side))});
        } else if (kings.has_several()) {
            faults.push_back(
                {FaultCode::too_many_kings, kings,
                 fmt::format("{} {} kings, on {}", kings.count(), name(side), list_squares(kings))});
        }
    }
}

void add_end_rank_pawns(const Board& board, Faults& faults) {
    if (const Bitboard pawns = pawns_on_end_ranks(board)) {
        faults.push_back({FaultCode::pawn_on_end_rank, pawns,
                          fmt::format("{} on {}, but no pawn can stand on the first or eighth rank",
                                      pawns.has_several() ? "pawns" : "a pawn", list_squares(pawns))});
    }
}

void add_waiting_side_checks(const Setup& setup, Faults& faults) {
    const Board& board = setup.board;
    const Color waiting = opponent(setup.side_to_move);
    for (const Square king : board.pieces(waiting, PieceType::king)) {
        if (const Bitboard neighbours =
                king_attacks(king) & board.pieces(setup.side_to_move, PieceType::king)) {
            faults.push_back({FaultCode::adjacent_kings, neighbours | king,
                              fmt::format("the kings on {} touch", list_squares(neighbours | king))});
        }
        if (const Bitboard attackers = waiting_king_attackers(setup, king)) {
            faults.push_back({FaultCode::waiting_side_in_check, attackers | king,
                              fmt::format("{} is to move, but the {} king on {} is in check from {}",
                                          side_name(setup.side_to_move), name(waiting), to_string(king),
                                          list_pieces(board, attackers))});
        }
    }
}

std::string why_castling_is_stale(const Setup& setup, Square rook) {
    if (!end_ranks.contains(rook)) {
        return fmt::format("castling right for {}, which is not on a back rank", to_string(rook));
    }
    const Color side = rank_of(rook) == Rank::first ? Color::white : Color::black;
    const bool standard = setup.variant == Variant::standard;
    const bool in_corner = file_of(rook) == File::a || file_of(rook) == File::h;
    const char small_letter = !standard || !in_corner    ? to_char(file_of(rook))
                              : file_of(rook) == File::a ? 'q'
                                                         : 'k';
    const std::string right =
        fmt::format("castling right {}",
                    side == Color::white ? static_cast<char>(small_letter - 'a' + 'A') : small_letter);
    const Bitboard kings = setup.board.pieces(side, PieceType::king) & Bitboard(rank_of(rook));

    if (!setup.board.pieces(side, PieceType::rook).contains(rook)) {
        return fmt::format("{} but no {} rook on {}", right, name(side), to_string(rook));
    }
    if (standard && !in_corner) return fmt::format("{} needs Chess960", right);
    if (standard) {
        return fmt::format("{} but no {} king on {}", right, name(side),
                           to_string(relative_square(side, Square::e1)));
    }
    if (!is_single(kings)) {
        return fmt::format("{} but no single {} king on rank {}", right, name(side), to_char(rank_of(rook)));
    }
    return fmt::format("{} but another rook on that side of the king has the right", right);
}

std::string why_en_passant_is_stale(const Setup& setup, Square passed) {
    const Color pusher = opponent(setup.side_to_move);
    const Square meant = square_at(file_of(passed), relative_rank(pusher, Rank::third));
    const Square pawn = meant + forward(pusher);
    const bool has_pawn = setup.board.pieces(pusher, PieceType::pawn).contains(pawn);
    if (passed != meant) {
        return fmt::format("en passant square {} must be on rank {} when {} moves{}", to_string(passed),
                           to_char(rank_of(meant)), side_name(setup.side_to_move),
                           passed == pawn && has_pawn ? fmt::format(" ({} was meant)", to_string(meant))
                                                      : "");
    }
    if (!has_pawn) {
        return fmt::format("en passant square {} but no {} pawn on {}", to_string(passed), name(pusher),
                           to_string(pawn));
    }
    const Bitboard in_the_way = setup.board.occupied() & (Bitboard(passed) | (passed - forward(pusher)));
    return fmt::format("en passant square {} but a double push would have left {} empty", to_string(passed),
                       list_squares(in_the_way));
}

void add_stale_rights(const Setup& setup, Faults& faults) {
    for (const Square rook : stale_castling_rooks(setup)) {
        faults.push_back({FaultCode::stale_castling_right, rook, why_castling_is_stale(setup, rook)});
    }
    if (has_stale_en_passant(setup)) {
        const Square passed = *setup.en_passant;
        faults.push_back({FaultCode::stale_en_passant, passed, why_en_passant_is_stale(setup, passed)});
    }
}

}  // namespace

Faults playability_faults(const Setup& setup) {
    Faults faults;
    add_king_counts(setup.board, faults);
    add_end_rank_pawns(setup.board, faults);
    add_waiting_side_checks(setup, faults);
    add_stale_rights(setup, faults);
    return faults;
}

Refusal::Refusal(Faults faults) : faults_(new Faults(std::move(faults))) {}

Refusal::Refusal(const Refusal& other) : setup_(other.setup_) {
    if (const Faults* const known = other.faults_) faults_ = new Faults(*known);
}

Refusal::operator const Faults&() const {
    const Faults* known = faults_;
    if (known != nullptr) return *known;
    auto found = std::make_unique<const Faults>(playability_faults(setup_));
    // Of threads that race here, all use the list that was stored first.
    return faults_.compare_exchange_strong(known, found.get()) ? *found.release() : *known;
}

}  // namespace detail

Faults repair(Setup& setup) {
    Faults dropped;
    detail::add_stale_rights(setup, dropped);
    for (const Fault& fault : dropped) {
        if (fault.code == FaultCode::stale_castling_right) setup.castling_rooks ^= fault.squares;
        if (fault.code == FaultCode::stale_en_passant) setup.en_passant.reset();
    }
    return dropped;
}

Result<Position, Faults> Position::from(const Setup& setup) {
    if (!detail::is_playable(setup)) return detail::Refusal(setup);
    return Position(setup);
}

}  // namespace matecore
