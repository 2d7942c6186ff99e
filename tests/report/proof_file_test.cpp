#include <matecore/report/proof_file.hpp>

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "support/catch.hpp"

#include <sstream>

using namespace matecore;

namespace proof_file_tests {
namespace {

const std::string root = "8/5P1k/5K2/8/8/8/8/8 w - -\tf7f8r\n";
const std::string mate = "5R2/8/5K1k/8/8/8/8/8 w - -\tf8h8\n";
const std::string stored = "# 2\n" + root + mate;

bool passes(const std::string& text) {
    std::istringstream file(text);
    return is_proof_file(file);
}

}  // namespace

TEST_CASE("a proof is stored as fixed bytes, and reads back") {
    const Position first = parse_fen("8/5P1k/5K2/8/8/8/8/8 w - - 7 31").value();
    const Position second = parse_fen("5R2/8/5K1k/8/8/8/8/8 w - - 1 32").value();
    const MateProof proof{{first, parse_uci(first, "f7f8r").value()},
                          {second, parse_uci(second, "f8h8").value()}};
    CHECK(proof_text(2, proof) == stored);

    std::istringstream file(stored + "# 18446744073709551615\n" + mate);
    const NumberedProof read = read_proof(file).value().value();
    CHECK(read.number == 2);
    REQUIRE(read.proof.size() == 2);
    CHECK(read.proof[0].position == first);
    CHECK(read.proof[1].position == second);
    CHECK(read.proof[1].move == proof[1].move);
    CHECK(read_proof(file).value().value().number == UINT64_MAX);
    CHECK_FALSE(read_proof(file).value());
}

TEST_CASE("a Chess960 proof keeps its variant after the castling rights are gone") {
    const Position position = parse_fen("7k/8/8/8/8/8/R7/1R1K4 w B -").value();
    const MateSolution solution = solve_mate(position, {.max_length = 3, .with_proof = true}).value();
    REQUIRE(solution.proof.size() > 1);
    CHECK(passes(proof_text(1, solution.proof)));
}

TEST_CASE("a proof file is known by every line") {
    CHECK(passes(""));
    CHECK(passes(stored + stored));
    for (const std::string& text : {root + mate,
                                    "# FEN\tnote\n" + mate,
                                    "# 02\n" + mate,
                                    "# 2 mine\n" + mate,
                                    "# 2\r\n" + mate,
                                    "# 18446744073709551616\n" + mate,
                                    std::string("# 2\n"),
                                    "# 2\n" + root,
                                    "# 1\n" + stored,
                                    stored + mate,
                                    stored + '\n',
                                    stored + "# mine\n",
                                    stored + "a note\n",
                                    stored.substr(0, stored.size() - 1),
                                    stored + std::string(1000, 'x'),
                                    stored + '\0',
                                    stored + "k7/8/K7/8/8/8/8/8 b - -\ta8b8\n",
                                    stored + "k7/8/K7/8/8/8/8/RR6 w - -\tb1b2\n",
                                    std::string("# 1\n5R2/8/5K1k/8/8/8/8/8 w - - 0 1\tf8h8\n"),
                                    std::string("# 1\n5R2/8/5K1k/8/8/8/8/8 w - -\tf8g8\n")}) {
        CAPTURE(text);
        CHECK_FALSE(passes(text));
    }
}

TEST_CASE("a file that is no proof is refused without reading on") {
    std::istringstream file(std::string(1'000'000, '#'));
    CHECK_FALSE(is_proof_file(file));
    file.clear();
    CHECK(file.tellg() < 200);
}

}  // namespace proof_file_tests
