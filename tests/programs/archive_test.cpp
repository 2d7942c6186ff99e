// Compressed files and zip archives, made by their usual tools.
#include "programs/shell.hpp"

using namespace matecore::test;

namespace archive_tests {
namespace {

const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1\n";

bool has_tool(const Shell& shell, const std::string& tool) {
    const bool found = shell.run("command -v " + tool).status == 0;
    if (!found) WARN("skipped: " + tool + " is not installed");
    return found;
}

}  // namespace

TEST_CASE("compressed standard input is refused by name") {
    const Shell shell;
    if (!has_tool(shell, "gzip")) return;
    const Ran ran = shell.run("gzip | mate1", fen);
    CHECK(mentions(ran.err, "gzip"));
    CHECK(ran.status == 2);
}

#if defined(MATECORE_HAS_LIBARCHIVE)

TEST_CASE(
    "a compressed file gives what the plain one does, and a cut-off one its first records and an error") {
    const std::string tool = GENERATE("gzip", "zstd", "xz -0", "bzip2 -1", "zip -q");
    CAPTURE(tool);
    const Shell shell;
    if (!has_tool(shell, tool.substr(0, tool.find(' ')))) return;
    std::string text;
    for (unsigned line = 1; line <= 15'000; ++line)
        text += fen.substr(0, fen.size() - 2) + std::to_string(line * line) + '\n';
    shell.write("plain", text);
    const std::string expected = shell.run("mate1 --with-input plain").out;
    REQUIRE(shell.run(tool + " <plain >whole && head -c $(($(wc -c <whole) * 3 / 4)) whole >cut").status ==
            0);

    const Ran whole = shell.run("mate1 --with-input whole");
    CHECK((whole.out == expected));
    CHECK(whole.status == 0);

    const Ran cut = shell.run("mate1 --with-input cut");
    CHECK(cut.out.size() > expected.size() / 4);
    CHECK(expected.starts_with(cut.out));
    CHECK(mentions(cut.err, "error: cannot decompress"));
    CHECK(cut.status == 2);
}

TEST_CASE("the text files of a zip are read in order, and named") {
    const Shell shell;
    if (!has_tool(shell, "zip")) return;
    shell.write("z.pgn", "1. f3 e5 2. g4 *");
    shell.write("a.fen", fen);
    shell.write("README", "Some games.\n");
    shell.write("logo", std::string(99, '\0'));
    REQUIRE(shell
                .run("mkdir d; zip -q all.zip d z.pgn README logo a.fen; zip -q one.zip z.pgn; zip -q no.zip "
                     "README logo")
                .status == 0);
    const Ran ran = shell.run("mate1 all.zip");
    CHECK(ran.out.starts_with("all.zip/z.pgn:1\t2...\t"));
    CHECK(ran.out.ends_with("\na1a8\n"));
    CHECK(mentions(ran.err, "all.zip/logo: warning: skipped"));
    CHECK(ran.status == 0);
    CHECK(shell.run("mate1 one.zip").out == shell.run("mate1 z.pgn").out);
    CHECK(mentions(shell.run("mate1 no.zip").err, "no.zip: error: no position"));
    CHECK(mentions(shell.run("cp a.fen mimetype; zip -q a.ods mimetype; mate1 a.ods").err, "save it as CSV"));
}

TEST_CASE("the queens programs read compressed files") {
    const Shell shell;
    if (!has_tool(shell, "gzip")) return;
    CHECK(shell.run("queens-solve list 8 --format fen | gzip >a.fen.gz; queens-check a.fen.gz").err ==
          "a.sol: 92 solutions among 92 boards\n");
    CHECK(shell.run("queens-solve one 9 | gzip >a.gz; queens-place --rule classic a.gz").out == "Valid\n");
}

#else

TEST_CASE("without libarchive, a compressed file is refused by name") {
    const Shell shell;
    if (!has_tool(shell, "gzip")) return;
    const Ran ran = shell.run("gzip >a.gz; mate1 a.gz", fen);
    CHECK(mentions(ran.err, "gzip"));
    CHECK(ran.status == 2);
}

#endif

}  // namespace archive_tests
