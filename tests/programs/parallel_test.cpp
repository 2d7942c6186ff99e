// Runs the recipe for GNU parallel as docs/programs.md prints it, but with small blocks.
#include "programs/shell.hpp"

#include <fstream>
#include <sstream>

using namespace matecore::test;

namespace parallel_tests {
namespace {

std::string_view text_between(std::string_view text, std::string_view before, std::string_view after) {
    const std::size_t start = text.find(before);
    REQUIRE(start != std::string_view::npos);
    text.remove_prefix(start + before.size());
    return text.substr(0, text.find(after));
}

// With the options from the table's row that starts with `row`, or else as it stands.
std::string recipe(const std::string& row = "") {
    std::ostringstream file;
    file << std::ifstream(MATECORE_PROGRAMS_PAGE).rdbuf();
    const std::string section(text_between(file.str(), "## More than one machine", "\n## "));
    std::string script(text_between(section, "```sh\n", "```"));
    const std::string_view written = text_between(script, "--block 100M ", "\n");
    const std::string options(row.empty() ? written
                                          : text_between(text_between(section, "| " + row, "\n"), "`", "`"));
    const std::size_t start = script.find("100M");
    script.replace(start, script.find('\n', start) - start, "300 " + options);
    // parallel keeps its own files in the scratch folder.
    return "export PARALLEL_HOME=$PWD PARALLEL=\n" + script;
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int index = 0; index < count; ++index) all += text;
    return all;
}

const std::string mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const std::string no_mate = "7k/8/8/8/8/8/8/K7 w - - 0 1";
const std::string grid = "......k.\n.....ppp\n........\n........\n........\n........\n........\nR...K...\n";
constexpr const char* tools = "parallel sha256sum";

}  // namespace

TEST_CASE("the recipe for parallel gives the answers of one run") {
    struct Sample {
        std::string row;
        std::string text;
    };
    const std::string puzzle =
        "00001,6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8,600,80,90,100,mateIn1,,\n";
    const Sample sample = GENERATE_COPY(
        Sample{"FEN", repeated(mate + '\n', 12) + repeated(no_mate + '\n', 25) + '\n'},
        Sample{"FEN", repeated(puzzle, 20)}, Sample{"FEN", repeated("{\"fen\": \"" + mate + "\"}\n", 15)},
        Sample{"CSV with", "Side,FEN\n" + repeated("black,r3k3/8/8/8/8/8/5PPP/6K1\n", 25) + '\n'},
        Sample{"Grids with", repeated("Puzzle\n" + grid + '\n', 9)}, Sample{"FEN", repeated(grid, 9) + '\n'},
        Sample{"FEN", repeated(grid + '\n', 9)},
        Sample{"PGN", repeated("[Event \"A\"]\n[White \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n", 12)});
    CAPTURE(sample.text);
    const Shell shell;
    if (!shell.has_tools(tools)) return;
    shell.write("positions.fen", sample.text);
    CHECK(shell.run(recipe(sample.row)).status == 0);
    CHECK(shell.run("test -s parts-*/2.out").status == 0);
    // Game numbers restart in each piece.
    CHECK(shell.run("cut -f 2- answers").out == shell.run("mate1 positions.fen | cut -f 2-").out);
}

TEST_CASE("the recipe for parallel starts afresh for another file") {
    const Shell shell;
    if (!shell.has_tools(tools)) return;
    const auto answers = [&](const std::string& text) {
        shell.write("positions.fen", text);
        CHECK(shell.run(recipe()).status == 0);
        return shell.read("answers");
    };
    CHECK(answers(repeated(mate + '\n', 30)) == repeated("a1a8\n", 30));
    CHECK(answers(repeated(no_mate + '\n', 12)) == repeated("none\n", 12));
    CHECK(answers(repeated(mate + '\n', 12)) == repeated("a1a8\n", 12));
}

TEST_CASE("the recipe for parallel leaves no answers after a failure, and then does only the failed piece") {
    const Shell shell;
    if (!shell.has_tools(tools)) return;
    shell.write("positions.fen", repeated(mate + '\n', 30));
    shell.write("answers", "earlier");
    shell.write("flaky", "piece=${1##*/}; echo $piece >>ran; test -e fail-$piece && exit 2; exec mate1 $1");
    std::string script = recipe();
    script.replace(script.find("mate1 -j 1"), 10, "sh flaky");
    CHECK(shell.run("touch fail-2.in\n" + script).status != 0);
    CHECK(shell.read("answers").empty());
    CHECK(shell.run("rm fail-2.in ran\n" + script).status == 0);
    CHECK(shell.read("ran") == "2.in\n");
    CHECK(shell.read("answers") == repeated("a1a8\n", 30));
}

}  // namespace parallel_tests
