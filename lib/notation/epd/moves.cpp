// The EPD operations whose operands are moves.
#include <matecore/notation/epd.hpp>
#include <matecore/notation/move_text.hpp>

#include <fmt/format.h>

namespace matecore {
namespace {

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
