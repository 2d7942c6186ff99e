#include <matecore/notation/problem.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/validate/validation.hpp>

#include "fuzz/targets.hpp"
#include "notation/problem/fields.hpp"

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
    using enum detail::PhrasePlace;
    for (const detail::PhrasePlace place : {alone, beside_position, conditions, popeye}) {
        detail::ProblemFields fields;
        expect(bytes.find(read_phrases(bytes, place, fields)) <= bytes.size(),
               "what is left is part of the text");
        expect(!fields.error || fields.error->offset() <= bytes.size(), "an error lies in the text");
        if (fields.stipulation) check_stipulation(*fields.stipulation, bytes);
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
     {"h#2.5 (2 solutions)", "No. 4 (2+1) Black to move, ser-h#5 Circe; b) Ka1->a2",
      "wKb6, Rh1, bKa8 h#1 halfduplex", "Kb6 Rh1 - Ka8 #2 2.1.1",
      "White: Ke1, Rh1, a2 (3)\nBlack: Ke8 Ra8 Pa7b7 Helpmate in 2",
      "beginproblem\nforsyth r3k3/48R3K2R\nstip h#2 option nocastling a1 enpassant a2a3a4\nendproblem\n",
      "AnfangProblem Steine Weiss Kc8 Ta1 Schwarz Ka8 Forderung s#2 Zwilling Ende"}}};

}  // namespace
}  // namespace matecore::fuzz
