#include <matecore/notation/epd.hpp>

#include <matecore/notation/fen.hpp>

#include "notation/epd/syntax.hpp"

#include <algorithm>
#include <map>

namespace matecore {
namespace {

// The standard gives these one string each: a name, an opening code, a comment or a variation's name.
bool takes_string(std::string_view opcode) {
    const bool numbered =
        opcode.size() == 2 && (opcode[0] == 'c' || opcode[0] == 'v') && detail::is_digit(opcode[1]);
    return numbered || opcode == "id" || opcode == "eco" || opcode == "nic";
}

bool needs_quotes(std::string_view operand) {
    const auto is_plain = [](char next) { return next > ' ' && next <= '~' && next != ';' && next != '"'; };
    return operand.empty() || !std::all_of(operand.begin(), operand.end(), is_plain);
}

std::string as_string(std::string_view operand) {
    std::string string = "\"";
    for (const char character : operand) {
        const std::size_t escape = detail::epd_escaped_characters.find(character);
        if (escape == std::string_view::npos) {
            string += character;
        } else {
            string += {'\\', detail::epd_escape_letters[escape]};
        }
    }
    return string + '"';
}

void append_operation(std::string& line, const EpdOperation& operation) {
    assert(detail::is_epd_opcode(operation.opcode));
    line += ' ' + operation.opcode;
    if (takes_string(operation.opcode) && !operation.quoted && !operation.operands.empty()) {
        line += ' ' + as_string(operation.text());
    } else {
        // All or none, because that is what EpdOperation::quoted can say when the line is read again.
        const bool quoted = operation.quoted ||
                            std::any_of(operation.operands.begin(), operation.operands.end(), needs_quotes);
        for (const std::string& operand : operation.operands)
            line += ' ' + (quoted ? as_string(operand) : operand);
    }
    line += ';';
}

void sort_as_standard(std::vector<EpdOperation>& operations) {
    std::multimap<std::string, EpdOperation> by_opcode;  // a repeated opcode keeps its order
    for (const EpdOperation& operation : operations) by_opcode.emplace(operation.opcode, operation);
    std::transform(by_opcode.begin(), by_opcode.end(), operations.begin(),
                   [](auto& entry) { return std::move(entry.second); });
    for (EpdOperation& operation : operations) {
        if (operation.opcode == "am" || operation.opcode == "bm")
            std::sort(operation.operands.begin(), operation.operands.end());
    }
}

}  // namespace

std::string to_epd(const Epd& record, EpdOrder order) {
    const Setup& setup = record.setup;
    std::vector<EpdOperation> operations = record.operations;
    if (setup.halfmove_clock > 0 && record.find("hmvc") == nullptr)
        operations.push_back({"hmvc", {std::to_string(setup.halfmove_clock)}});
    if (setup.fullmove_number > 1 && record.find("fmvn") == nullptr)
        operations.push_back({"fmvn", {std::to_string(setup.fullmove_number)}});
    if (order == EpdOrder::ascii) sort_as_standard(operations);

    std::string line = to_fen(setup);
    for (int counters = 2; counters > 0; --counters) line.erase(line.rfind(' '));
    for (const EpdOperation& operation : operations) append_operation(line, operation);
    return line;
}

std::string to_epd(const Position& position, std::vector<EpdOperation> operations, EpdOrder order) {
    Epd record{position.setup(), std::move(operations)};
    record.setup.en_passant = position.legal_en_passant_square();
    return to_epd(record, order);
}

}  // namespace matecore
