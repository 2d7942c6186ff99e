// Reads and writes EPD lines.
#include <matecore/notation/epd.hpp>
#include <matecore/notation/fen.hpp>

#include "notation/epd/syntax.hpp"
#include "notation/fen/reader.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace matecore {
namespace {

// Between quotes, a backslash and the n-th of these letters stand for the n-th of these characters.
constexpr std::string_view epd_escape_letters = "\"\\nrt";
constexpr std::string_view epd_escaped_characters = "\"\\\n\r\t";

constexpr bool is_epd_opcode(std::string_view word) noexcept {
    const auto may_follow = [](char next) {
        return detail::is_letter(next) || detail::is_digit(next) || next == '_';
    };
    return !word.empty() && detail::is_letter(word.front()) &&
           std::all_of(word.begin(), word.end(), may_follow);
}

class OperationReader {
public:
    OperationReader(std::string_view text, std::size_t start) : text_(text), next_(start) {}

    // Goes to the next opcode, and says whether there is one.
    bool find_operation() {
        for (skip_space(); at(';'); skip_space()) ++next_;
        return next_ < text_.size() && !at('#');
    }

    // A remark comes back as operands without an opcode.
    Result<EpdOperation> read_operation() {
        EpdOperation operation{.opcode = {}, .offset = next_};
        std::string_view opcode = read_word();
        if (opcode.size() > 1 && opcode.ends_with(':')) opcode.remove_suffix(1);
        if (is_epd_opcode(opcode)) {
            operation.opcode = opcode;
            has_operation_ = true;
        } else if (has_operation_ && std::count(opcode.begin(), opcode.end(), '/') < 7) {
            next_ = operation.offset;
        } else {
            // This is a damaged FEN or a second one, and must not pass unseen.
            return Error(ErrorCode::malformed,
                         fmt::format("{} follows the position, expected an EPD opcode such as bm or id "
                                     "(a letter, then letters, digits or _)",
                                     in_quotes(opcode)),
                         operation.offset);
        }
        for (skip_space(); !at_operation_end(); skip_space()) {
            if (!at('"')) {
                operation.operands.emplace_back(read_word());
                continue;
            }
            Result<std::string> string = read_string();
            if (!string) return std::move(string).error();
            operation.operands.push_back(*std::move(string));
            operation.quoted = true;
        }
        return operation;
    }

private:
    [[nodiscard]] bool at(char wanted) const { return next_ < text_.size() && text_[next_] == wanted; }
    [[nodiscard]] bool at_operation_end() const { return next_ == text_.size() || at(';'); }

    void skip_space() { next_ += detail::leading_space(text_.substr(next_)); }

    std::string_view read_word() {
        const std::string_view word = detail::first_word(text_.substr(next_), ";");
        next_ += word.size();
        return word;
    }

    Result<std::string> read_string() {
        const std::size_t start = next_++;
        std::string string;
        while (next_ < text_.size()) {
            const char character = text_[next_++];
            if (character == '"') return string;
            const std::size_t escape = character == '\\' && next_ < text_.size()
                                           ? epd_escape_letters.find(text_[next_])
                                           : std::string_view::npos;
            if (escape == std::string_view::npos) {
                string += character;
            } else {
                string += epd_escaped_characters[escape];
                ++next_;
            }
        }
        return Error(ErrorCode::malformed,
                     fmt::format("the string {} reaches the end of the line, expected a closing \"",
                                 in_quotes(text_.substr(start))),
                     start);
    }

    std::string_view text_;
    std::size_t next_;
    bool has_operation_ = false;
};

Result<std::uint32_t> counter_of(const EpdOperation& operation) {
    const Result<std::int64_t> number = operation.integer();
    if (!number) return number.error();
    if (*number >= 0 && *number <= UINT32_MAX) return static_cast<std::uint32_t>(*number);
    return Error(*number < 0 ? ErrorCode::malformed : ErrorCode::limit_exceeded,
                 fmt::format("{} is {}, expected 0 to {}", operation.opcode, *number, UINT32_MAX),
                 operation.offset);
}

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
        const std::size_t escape = epd_escaped_characters.find(character);
        if (escape == std::string_view::npos) {
            string += character;
        } else {
            string += {'\\', epd_escape_letters[escape]};
        }
    }
    return string + '"';
}

void append_operation(std::string& line, const EpdOperation& operation) {
    assert(is_epd_opcode(operation.opcode));
    line += ' ' + operation.opcode;
    if (takes_string(operation.opcode) && !operation.quoted && !operation.operands.empty()) {
        line += ' ' + as_string(operation.text());
    } else {
        // Quote all operands or none, since EpdOperation has one flag for all and the line must read back.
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

Result<Epd> detail::read_epd_operations(const Setup& setup, std::string_view text, std::size_t start) {
    Epd record{setup};
    for (OperationReader reader(text, start); reader.find_operation();) {
        Result<EpdOperation> operation = reader.read_operation();
        if (!operation) return std::move(operation).error();
        if (operation->opcode.empty()) {
            record.remarks.push_back(operation->text());
        } else if (operation->opcode == "hmvc" || operation->opcode == "fmvn") {
            const Result<std::uint32_t> counter = counter_of(*operation);
            if (!counter) return counter.error();
            (operation->opcode == "hmvc" ? record.setup.halfmove_clock : record.setup.fullmove_number) =
                *counter;
        } else {
            record.operations.push_back(*std::move(operation));
        }
    }
    if (record.setup.fullmove_number == 0) record.setup.fullmove_number = 1;
    return record;
}

Result<Epd> parse_epd(std::string_view text, Variant variant) {
    const Result<detail::LeadingSetup> leading = detail::parse_leading_setup(text, variant);
    if (!leading) return leading.error();
    return detail::read_epd_operations(leading->setup, text, leading->length);
}

std::string to_epd(const Epd& record, EpdOrder order) {
    const Setup& setup = record.setup;
    std::vector<EpdOperation> operations = record.operations;
    if (setup.halfmove_clock > 0 && record.find("hmvc") == nullptr)
        operations.push_back({"hmvc", {std::to_string(setup.halfmove_clock)}});
    if (setup.fullmove_number > 1 && record.find("fmvn") == nullptr)
        operations.push_back({"fmvn", {std::to_string(setup.fullmove_number)}});
    if (order == EpdOrder::ascii) sort_as_standard(operations);

    std::string line = to_fen(setup, FenCounters::omitted);
    for (const EpdOperation& operation : operations) append_operation(line, operation);
    return line;
}

std::string to_epd(const Position& position, std::vector<EpdOperation> operations, EpdOrder order) {
    Epd record{position.setup(), std::move(operations)};
    record.setup.en_passant = position.legal_en_passant_square();
    return to_epd(record, order);
}

}  // namespace matecore
