// Tells the scripts of this folder what the library thinks.
//
//     agreement-probe FEN [UCI...]       a line of facts for each position of that game
//     agreement-probe FEN perft DEPTH    the count
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/key.hpp>
#include <matecore/rules/perft.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace matecore;

namespace {

template <class Write>
std::string sorted(const MoveList& moves, Write write) {
    std::vector<std::string> texts;
    for (const Move move : moves) texts.push_back(write(move));
    std::sort(texts.begin(), texts.end());
    return fmt::format("{}", fmt::join(texts, " "));
}

std::string describe(const std::optional<Outcome>& outcome) {
    return outcome ? fmt::format("{} {}", outcome->result(), name(outcome->termination())) : "*";
}

void print_facts(const Game& game) {
    const Position& position = game.position();
    const auto uci = [&](Move move) { return to_uci(position, move); };
    const auto san_and_its_move = [&](Move move) {
        const std::string san = to_san(position, move);
        return fmt::format("{}:{}", san,
                           uci(parse_san(position, san, SanMode::strict).value_or(Move::null())));
    };
    const bool can_claim = game.outcome(DrawClaims::made) || !game.draw_claiming_moves().empty();
    const std::vector<std::string> facts{to_fen(position, CastlingStyle::x_fen),
                                         to_fen(position, CastlingStyle::shredder),
                                         sorted(position.legal_moves(), uci),
                                         sorted(position.legal_moves(), san_and_its_move),
                                         sorted(mates_in_one(position), uci),
                                         describe(game.outcome()),
                                         can_claim ? "can end" : "goes on",
                                         fmt::format("{:d}{:d}",
                                                     has_insufficient_material(position, Color::white),
                                                     has_insufficient_material(position, Color::black)),
                                         fmt::format("{:016x}", polyglot_key(position))};
    fmt::print("{}\n", fmt::join(facts, "\t"));
}

int fail(const Error& error) {
    std::fputs(error.message().c_str(), stderr);
    return EXIT_FAILURE;
}

int answer(const char* fen, std::span<char*> words) {
    const Result<Position> start = parse_fen(fen);
    if (!start) return fail(start.error());
    if (words.size() == 2 && std::string_view(words[0]) == "perft") {
        fmt::print("{}\n", perft(*start, std::stoi(words[1])));
        return EXIT_SUCCESS;
    }
    Game game(*start);
    print_facts(game);
    for (const char* const word : words) {
        const Result<Move> move = game.play(parse_uci(game.position(), word));
        if (!move) return fail(move.error());
        print_facts(game);
    }
    return EXIT_SUCCESS;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a failed write may end the probe
    return argc < 2 ? EXIT_FAILURE : answer(argv[1], {argv + 2, argv + argc});
}
