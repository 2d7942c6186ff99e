// The operands of an EPD operation as text, a number, a claim or moves.
#include <matecore/notation/epd.hpp>
#include <matecore/notation/move_text.hpp>

#include "text/messages.hpp"

#include <charconv>

#include <fmt/format.h>

namespace matecore {
namespace {

template <class Number>
Result<Number> read_number(const EpdOperation& operation, std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    Number number = 0;
    const auto [end, status] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (status == std::errc::invalid_argument || end != digits.data() + digits.size()) {
        return Error(ErrorCode::malformed,
                     fmt::format("{} has {}, expected a whole number", operation.opcode, in_quotes(text)),
                     operation.offset);
    }
    if (status == std::errc()) return number;
    return Error(ErrorCode::limit_exceeded,
                 fmt::format("{} has {}, which is too large", operation.opcode, in_quotes(text)),
                 operation.offset);
}

Result<std::optional<int>> read_claim(const EpdOperation& operation, std::string_view text) {
    const Result<int> moves = read_number<int>(operation, text.substr(text.starts_with('#') ? 1 : 0));
    if (!moves) return moves.error();
    if (*moves != 0) return std::optional(*moves);
    return Error(ErrorCode::malformed,
                 fmt::format("{} claims a mate in 0, expected 1 or more", operation.opcode),
                 operation.offset);
}

// The move in an operand such as `Ra7,` or `1...Ke8`. Empty if the operand holds none.
std::string_view move_text(std::string_view operand) {
    if (operand.starts_with('#') || operand == "e.p.") return {};
    if (operand.ends_with(',')) operand.remove_suffix(1);
    const std::size_t digits = operand.find_first_not_of("0123456789");
    if (digits == std::string_view::npos || operand[digits] != '.') return operand;
    const std::size_t start = operand.find_first_not_of('.', digits);
    return start == std::string_view::npos ? std::string_view() : operand.substr(start);
}

Result<Move> read_move(const EpdOperation& operation, const Position& position, std::string_view text) {
    Result<Move> move = parse_uci(position, text);
    if (!move && move.error().code() == ErrorCode::malformed) move = parse_san(position, text);
    if (move) return move;
    return Error(move.error().code(), fmt::format("{}: {}", operation.opcode, move.error().message()),
                 operation.offset);
}

}  // namespace

std::string EpdOperation::text() const {
    std::string joined;
    for (const std::string& operand : operands) {
        if (&operand != operands.data()) joined += ' ';
        joined += operand;
    }
    return joined;
}

Result<std::int64_t> EpdOperation::integer() const {
    return read_number<std::int64_t>(*this, text());
}

const EpdOperation* Epd::find(std::string_view opcode) const& noexcept {
    for (const EpdOperation& operation : operations) {
        if (operation.opcode == opcode) return &operation;
    }
    return nullptr;
}

Result<std::optional<int>> Epd::claimed_mate() const {
    if (const EpdOperation* const direct_mate = find("dm"))
        return read_claim(*direct_mate, direct_mate->text());
    if (const EpdOperation* const best = find("bm")) {
        for (const std::string& operand : best->operands) {
            if (operand.starts_with('#')) return read_claim(*best, operand);
        }
    }
    return std::optional<int>();
}

EpdOperation EpdOperation::of_moves(std::string opcode, const Position& position,
                                    std::span<const Move> moves) {
    EpdOperation operation{std::move(opcode)};
    for (const Move move : moves) operation.operands.push_back(to_san(position, move));
    return operation;
}

EpdOperation EpdOperation::of_line(std::string opcode, const Position& start, std::span<const Move> line) {
    EpdOperation operation{std::move(opcode)};
    Position position = start;
    for (const Move move : line) {
        operation.operands.push_back(to_san(position, move));
        position = position.after(move);
    }
    return operation;
}

Result<MoveList> EpdOperation::moves(const Position& position) const {
    MoveList moves;
    for (const std::string& operand : operands) {
        const std::string_view text = move_text(operand);
        if (text.empty()) continue;
        const Result<Move> move = read_move(*this, position, text);
        if (!move) return move.error();
        if (!moves.contains(*move)) moves.push_back(*move);
    }
    return moves;
}

Result<std::vector<Move>> EpdOperation::line(const Position& start) const {
    std::vector<Move> line;
    Position position = start;
    for (const std::string& operand : operands) {
        const std::string_view text = move_text(operand);
        if (text.empty()) continue;
        const Result<Move> move = read_move(*this, position, text);
        if (!move) return move.error();
        line.push_back(*move);
        position = position.after(*move);
    }
    return line;
}

}  // namespace matecore
