// Suites on files of grids.
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/grid.hpp>
#include <matecore/notation/move_text.hpp>

#include "runners.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

namespace matecore::bench {
namespace {

// In `above`, {0} is the grid's number. In `row`, {0} is the rank and {1} its squares.
struct GridForm {
    std::string_view above, row, below;
    std::string_view between = {};  // squares
    std::string_view symbols = "PNBRQKpnbrqk.";
};

constexpr GridForm plain_form{"", "{1}\n", "\n"};

std::string written_as(const GridForm& form, const Board& board, std::size_t number) {
    const std::size_t width = form.symbols.size() / plain_form.symbols.size();
    const std::string letters = to_grid(board);
    std::string text = fmt::format(fmt::runtime(form.above), number);
    for (std::size_t row = 0; row < 8; ++row) {
        std::string squares;
        for (const char letter : std::string_view(letters).substr(9 * row, 8)) {
            if (!squares.empty()) squares += form.between;
            squares += form.symbols.substr(width * plain_form.symbols.find(letter), width);
        }
        text += fmt::format(fmt::runtime(form.row), 8 - row, squares);
    }
    text += form.below;
    return text;
}

// By playing each check, so that neither the reader nor the sieve is trusted.
std::string answer_to(const Setup& setup) {
    const Result<Position, Faults> position = Position::from(setup);
    if (!position) return "error";
    MoveList mates = position->legal_checks();
    erase_if(mates, [&](Move check) { return !position->after(check).is_checkmate(); });
    if (mates.empty()) mates = mates_but_for_en_passant(*position);
    const std::string text = sorted_text(*position, mates, Notation::squares);
    return mates.empty() ? "none" : text.substr(0, text.find(' '));
}

// Writes the FEN lines as grids, with their answers. White moves in each, so some cannot be played.
Job write_grids(const std::string& fens, const GridForm& form, const std::string& file) {
    Job job{.words = {file}, .amount = 0, .expected_file = file + ".answers"};
    std::ifstream lines(fens);
    std::ofstream grids(file, std::ios::binary);
    std::ofstream answers(job.expected_file, std::ios::binary);
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line);) {
        const Result<Setup> fen = parse_setup(line);
        if (!fen) continue;
        grids << written_as(form, fen->board, ++count);
        answers << answer_to({fen->board}) << '\n';
    }
    job.amount = static_cast<double>(count);
    return job;
}

// A peer comes first, so that the ratios are to it.
Runners grid_runners(const Settings& settings, std::string_view suite, std::size_t count,
                     const std::vector<GridForm>& forms) {
    const std::string fens = positions_file(settings, count);
    std::vector<Job> jobs;
    jobs.reserve(forms.size());
    for (const GridForm& form : forms)
        jobs.push_back(write_grids(fens, form, (settings.scratch / std::to_string(jobs.size())).string()));

    Runners runners;
    for (const Peer& peer : settings.peers) {
        if (peer.suite != suite) continue;
        for (Job& job : runners.emplace_back(Runner{peer.name, "grids", jobs}).jobs)
            job.words = shell(peer.command, {{"{file}", job.words.front()}});
    }
    for (const std::string threads : {"1", "2"}) {
        for (Job& job : runners.emplace_back(Runner{"mate1 -j " + threads, "grids", jobs}).jobs)
            job.words = {ours("mate1"), "-j", threads, job.words.front()};
    }
    return runners;
}

}  // namespace

Runners grids(const Settings& settings) {
    return grid_runners(settings, "grids", 500'000, {plain_form});
}

Runners grid_forms(const Settings& settings) {
    return grid_runners(
        settings, "grid-forms", 200'000,
        {{"", "{1}\n", "", "", "PNBRQKpnbrqk-"},
         {"", "{1}\r\n", "\r\n", " "},
         {"  +-----------------+\n", "{0} | {1} |\n", "  +-----------------+\n    a b c d e f g h\n\n", " "},
         {"", "{1}\n", "\n", " ", "♙♘♗♖♕♔♟♞♝♜♛♚⭘"},
         {"Puzzle {0}\n", "{1}\n", "\n"}});
}

}  // namespace matecore::bench
