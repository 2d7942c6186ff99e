#include <matecore/notation/problem.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/validate/validation.hpp>

#include "fuzz/targets.hpp"
#include "notation/problem/stipulation.hpp"

namespace matecore::fuzz {
namespace {

void check_stipulation(const Result<Stipulation>& stipulation, std::string_view bytes) {
    if (!stipulation)
        return expect(stipulation.error().offset() <= bytes.size(), "an error lies in the text");
    Result<Stipulation> again = parse_stipulation(to_string(*stipulation));
    expect(again.has_value(), "a written stipulation reads back");
    again->solutions = stipulation->solutions;
    if (stipulation->set_play == SetPlay::shown) again->set_play = SetPlay::shown;
    expect(*again == *stipulation, "a stipulation reads back the same");
}

void run_problem(std::string_view bytes) {
    check_stipulation(parse_stipulation(bytes), bytes);
    if (const std::optional<detail::StipulatedLine> found = detail::find_stipulation(bytes)) {
        expect(found->rest.size() == bytes.size(), "the rest of a line keeps its columns");
        check_stipulation(found->stipulation, bytes);
    }
    const Result<Problem> problem = parse_problem(bytes);
    if (!problem) return expect(problem.error().offset() <= bytes.size(), "an error lies in the text");
    if (problem->stipulation) check_stipulation(*problem->stipulation, bytes);
    if (const auto position = Position::from(problem->setup)) {
        const Bitboard rights = with_presumed_castling(*position, problem->open_castling).castling_rooks();
        expect((rights & ~problem->open_castling).empty(), "only open rights are presumed");
    }
}

const Registration problem_registration{
    {"problem",
     run_problem,
     {"h#2.5 (2 solutions)", "8/8/8/8/8/3K2R1/k7/N7 b - - ser-h#5 Circe; id \"a\";",
      "White: Ke1, Rh1, a2 (3)\nBlack: Ke8 Ra8 Pa7b7 Helpmate in 2",
      "beginproblem\nforsyth r3k3/48R3K2R\nstip h#2 option nocastling a1 enpassant a2a3a4\nendproblem\n",
      "AnfangProblem Steine Weiss Kc8 Ta1 Schwarz Ka8 Forderung s#2 Zwilling Ende"}}};

}  // namespace
}  // namespace matecore::fuzz
