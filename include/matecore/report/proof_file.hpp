// Proofs of mate as a text file.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/mate/solve.hpp>

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace matecore {

/// One entry of a proof file, which is any number of them one after another.
struct NumberedProof {
    std::uint64_t number = 0;  ///< Tells the proofs apart, such as the line that the problem came from.
    MateProof proof;           ///< At least one step.
};

/// Writes `# NUMBER`, and then a line for each step: four FEN fields, a tab and the move in UCI.
[[nodiscard]] MATECORE_API std::string proof_text(std::uint64_t number, const MateProof& proof);

/// Reads the next proof, or nothing at the end. The stream should be open in binary mode. Fails at the first
/// line that is not exactly as proof_text() writes it, or that cannot arise in the proof's play. Only
/// replay_proof() shows that the steps prove a mate.
[[nodiscard]] MATECORE_API Result<std::optional<NumberedProof>> read_proof(std::istream& file);

/// Whether the stream holds nothing but proofs that read and replay. It keeps one proof in memory at a time,
/// and answers false for one of more than two million steps.
[[nodiscard]] MATECORE_API bool is_proof_file(std::istream& file);

}  // namespace matecore
