#include <matecore/rules/fault.hpp>

#include <algorithm>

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

}  // namespace matecore
