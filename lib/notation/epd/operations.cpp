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

// A claim such as `#4` is not a move.
Result<std::vector<Move>> read_moves(const EpdOperation& operation, const Position& start,
                                     std::string_view operand) {
    Result<std::vector<Move>> moves = parse_line(start, operand.starts_with('#') ? "" : operand);
    if (moves) return moves;
    return Error(moves.error().code(), fmt::format("{}: {}", operation.opcode, moves.error().message()),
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
        const Result<std::vector<Move>> read = read_moves(*this, position, operand);
        if (!read) return read.error();
        if (read->size() > 1)
            return Error(ErrorCode::malformed,
                         fmt::format("{} has {}, expected one move", opcode, in_quotes(operand)), offset);
        if (!read->empty() && !moves.contains(read->front())) moves.push_back(read->front());
    }
    return moves;
}

Result<std::vector<Move>> EpdOperation::line(const Position& start) const {
    std::vector<Move> line;
    Position position = start;
    for (const std::string& operand : operands) {
        const Result<std::vector<Move>> read = read_moves(*this, position, operand);
        if (!read) return read.error();
        for (const Move move : *read) position = position.after(line.emplace_back(move));
    }
    return line;
}

}  // namespace matecore
