#include <matecore/report/proof_file.hpp>

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "text/messages.hpp"

#include <array>
#include <charconv>
#include <istream>
#include <limits>

namespace matecore {
namespace {

std::string proof_heading(std::uint64_t number) {
    return "# " + std::to_string(number) + '\n';
}

std::string proof_step_line(const ProofStep& step) {
    return to_fen(step.position, FenCounters::omitted) + '\t' + to_uci(step.position, step.move) + '\n';
}

// With its newline. A line that is too long for a proof is cut short, so any file costs little to refuse.
std::string next_proof_line(std::istream& file) {
    std::array<char, 128> buffer{};
    file.getline(buffer.data(), buffer.size());
    std::string line(buffer.data(), static_cast<std::size_t>(file.gcount()));
    if (file.good()) line.back() = '\n';
    return line;
}

Error unexpected_proof_line(std::string_view line, const std::string& expected) {
    return {ErrorCode::malformed, "found " + in_quotes(line) + ", expected " + expected};
}

Result<ProofStep> parse_proof_step(std::string_view line, const MateProof& earlier) {
    const std::size_t tab = line.find('\t');
    if (tab == std::string_view::npos) return unexpected_proof_line(line, "a FEN, a tab and a move");
    // A Chess960 FEN shows its variant only while castling rights remain.
    const Variant variant = earlier.empty() ? Variant::standard : earlier.front().position.variant();
    const Result<Position> position = parse_fen(line.substr(0, tab), variant);
    if (!position) return position.error();
    const Result<Move> move = parse_uci(*position, line.substr(tab + 1, line.size() - tab - 2));
    if (!move) return move.error();

    const ProofStep step{*position, *move};
    if (proof_step_line(step) != line) return unexpected_proof_line(line, in_quotes(proof_step_line(step)));
    const Position& root = earlier.empty() ? *position : earlier.front().position;
    if (position->side_to_move() != root.side_to_move() || position->variant() != root.variant() ||
        position->board().occupied().count() > root.board().occupied().count()) {
        return unexpected_proof_line(line, "a position that the proof's first one can lead to");
    }
    return step;
}

Result<std::optional<NumberedProof>> read_proof_within(std::istream& file, std::size_t max_steps) {
    constexpr auto end = std::istream::traits_type::eof();
    std::optional<NumberedProof> entry;
    if (file.peek() != end) {
        entry = NumberedProof{};
        const std::string heading = next_proof_line(file);
        if (heading.starts_with("# "))
            std::from_chars(heading.data() + 2, heading.data() + heading.size(), entry->number);
        if (heading != proof_heading(entry->number)) return unexpected_proof_line(heading, "'# NUMBER'");
        while (entry->proof.empty() || (file.peek() != '#' && file.good())) {
            if (entry->proof.size() == max_steps) return Error(ErrorCode::limit_exceeded, "too many steps");
            const Result<ProofStep> step = parse_proof_step(next_proof_line(file), entry->proof);
            if (!step) return step.error();
            entry->proof.push_back(*step);
        }
    }
    if (file.bad() || (file.fail() && !file.eof())) return Error(ErrorCode::io, "cannot read the stream");
    return entry;
}

}  // namespace

std::string proof_text(std::uint64_t number, const MateProof& proof) {
    std::string text = proof_heading(number);
    for (const ProofStep& step : proof) text += proof_step_line(step);
    return text;
}

Result<std::optional<NumberedProof>> read_proof(std::istream& file) {
    return read_proof_within(file, std::numeric_limits<std::size_t>::max());
}

bool is_proof_file(std::istream& file) {
    for (;;) {
        const Result<std::optional<NumberedProof>> entry = read_proof_within(file, 2'000'000);
        if (!entry || !*entry) return entry.has_value();
        if (!replay_proof((*entry)->proof)) return false;
    }
}

}  // namespace matecore
