// The rule for replacing files.
#include "programs/shell.hpp"

using namespace matecore::test;

namespace files_tests {
namespace {

const std::string game = "[White \"A\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
const std::string mate_in_one = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";
const std::string no_mate = "7k/8/8/8/8/8/8/K7 w - - 0 1\n";
const std::string proof = "# 1\n6k1/5ppp/8/8/8/8/8/R3K3 w - -\ta1a8\n";
const std::string solved = "3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2\n";

// Each ends with an option that takes a file, and has an input that gives it something to write.
struct Writer {
    std::string command;
    std::string input;
};

Writer each_writer() {
    return GENERATE(Writer{"mate1 --html ", game}, Writer{"mate-solve --proof ", mate_in_one},
                    Writer{"mate1 --write-pgn ", game}, Writer{"mate1 --write-csv ", game});
}

void check_refused(const Ran& ran, std::string_view cause) {
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CAPTURE(ran.err);
    CHECK(mentions(ran.err, cause));
}

}  // namespace

TEST_CASE("a user's file is replaced only under --force") {
    const Writer writer = each_writer();
    const Shell shell;
    for (const std::string& text :
         {"# FEN\tnote\n" + mate_in_one, game, std::string(99, '\0'), proof + "mine\n",
          std::string("<!DOCTYPE html>\n<html lang=\"en\">\n</body>\n</html>\n")}) {
        CAPTURE(writer.command, text);
        shell.write("mine", text);
        check_refused(shell.run(writer.command + "mine -", writer.input), "--force");
        CHECK(shell.read("mine") == text);
        CHECK(shell.run(writer.command + "mine --force -", writer.input).status == 0);
        CHECK(shell.read("mine") != text);
    }
}

TEST_CASE("only a sheet and a proof are known as earlier outputs, each by its own option") {
    const Shell shell;
    REQUIRE(shell.run("mate1 --html sheet --write-pgn study --write-csv rows", game).status == 0);
    REQUIRE(shell.run("mate-solve --proof proof", '\n' + mate_in_one).status == 0);
    check_refused(shell.run("mate1 --write-pgn study", game), "--force");
    check_refused(shell.run("mate1 --write-csv rows", game), "--force");
    check_refused(shell.run("mate1 --html proof", game), "--force");
    check_refused(shell.run("mate-solve --proof sheet", mate_in_one), "--force");
    check_refused(shell.run("(cat sheet; echo mine) >more; mate1 --html more", game), "--force");
    check_refused(shell.run("sed 's/\"shapes\"/\"mine\"/' sheet >more; mate1 --html more", game), "--force");

    CHECK(shell.run("mate-solve --proof proof --html sheet --title Second", mate_in_one).status == 0);
    CHECK(shell.read("proof") == proof);
    CHECK(mentions(shell.read("sheet"), "Second"));
}

TEST_CASE("queens-check replaces its output, but never its input under another name") {
    const Shell shell;
    shell.write("boards", solved);
    CHECK(shell.run("echo earlier >out; queens-check boards -o out").status == 0);
    CHECK(mentions(shell.read("out"), "8 queens solution"));
    REQUIRE(shell.run("ln boards hard && ln -s boards soft").status == 0);
    for (const std::string names : {"boards -o hard", "boards -o soft", "- -o boards <hard"})
        check_refused(shell.run("queens-check " + names), "the input is also the output");
    CHECK(shell.read("boards") == solved);
}

TEST_CASE("not even --force replaces an input, under any name") {
    const Writer writer = each_writer();
    const Shell shell;
    shell.write("in", writer.input);
    REQUIRE(shell.run("ln in hard && ln -s in soft && ln -s . folder").status == 0);
    for (const std::string names :
         {"in in", "\"$PWD/in\" in", "hard in", "soft in", "in soft", "folder/in in", "in - <in",
          "hard /dev/stdin <in", "- in >>in", "/dev/stdout in >>hard"}) {
        CAPTURE(writer.command, names);
        check_refused(shell.run(writer.command + names + " --force"), "the input is also the output");
    }
    CHECK(shell.read("in") == writer.input);
    CHECK(shell.listing() == "folder hard in soft");
}

TEST_CASE("not even --force lets --html take a name that ends like an input's") {
    const Shell shell;
    shell.write("a.txt", game);
    shell.write("b.txt", game);
    REQUIRE(shell.run("ln -s new.pgn link").status == 0);
    for (const std::string names : {"*.txt", "new.pgn", "new.PGN", "new.csv.zst", "link"}) {
        CAPTURE(names);
        check_refused(shell.run("mate1 --force --html " + names, game), "named like an input");
    }
    CHECK(shell.read("a.txt") == game);
    CHECK(shell.listing() == "a.txt b.txt link");
    CHECK(shell.run("mkdir in.pgn; cp a.txt in.pgn/games; mate1 --html in.pgn/sheet in.pgn/games").status ==
          0);
}

TEST_CASE("two outputs to one file are refused, however its names are spelled") {
    const bool exists = GENERATE(false, true);
    const Shell shell;
    REQUIRE(shell.run("mkdir d && ln -s x link && ln -s ../link d/link && ln -s . here").status == 0);
    std::vector<std::string> names{"x", "./x", "\"$PWD/x\"", "d/../x", "link", "d/link", "here/here/x"};
    if (exists) {
        REQUIRE(shell.run("echo mine >x && ln x hard").status == 0);
        names.insert(names.end(), {"hard", "- >>x", "/dev/stdout >>x"});
    }
    for (const std::string& name : names) {
        CAPTURE(exists, name);
        check_refused(shell.run("mate-solve --force --proof x --write-pgn " + name, mate_in_one),
                      "both write");
    }
    CHECK(shell.read("x") == (exists ? "mine\n" : ""));
    CHECK(shell.listing() == (exists ? "d hard here link x" : "d here link"));
}

TEST_CASE("standard output is one file too") {
    const Shell shell;
    for (const std::string name : {"-", "/dev/stdout", "/dev/fd/1"}) {
        check_refused(shell.run("mate1 --html - --write-pgn " + name, game), "both write");
        CHECK(shell.run("mate1 --html - --write-pgn " + name + " | wc -c | tr -d ' '", game).out == "0\n");
    }
    check_refused(shell.run("echo mine >x; mate1 --force --html x >>x", game), "redirected");
    CHECK(shell.read("x") == "mine\n");
    CHECK(shell.run("mate1 --force --html x 2>x", game).status == 2);
}

TEST_CASE("a run that found nothing leaves an earlier file alone, and makes none") {
    const std::string option = GENERATE("--html", "--proof", "--write-pgn", "--write-csv");
    const Shell shell;
    shell.write("earlier", proof);
    for (const char* const name : {" earlier", " new"}) {
        const Ran ran = shell.run("mate-solve --max 1 --force " + option + name, no_mate);
        CHECK(ran.status == 1);
        CHECK(mentions(ran.err, "was not written"));
    }
    CHECK(shell.read("earlier") == proof);
    CHECK(shell.listing() == "earlier");
}

TEST_CASE("a file that appears during the run is not replaced") {
    const Shell shell;
    // The pipe holds less than the blank lines, so the program has started to read once they are all taken.
    const Ran ran =
        shell.run("(cat; yes '' | head -n 300000; echo mine >study) | mate1 --write-pgn study", game);
    CHECK(ran.status == 2);
    CHECK(shell.read("study") == "mine\n");
    CHECK(shell.listing() == "study");
}

TEST_CASE("after a damaged input, the outputs hold what came before it but replace nothing") {
    const Writer writer = each_writer();
    CAPTURE(writer.command);
    const Shell shell;
    shell.write("good", writer.input);
    shell.write("earlier", "earlier");
    std::string inputs = " good absent";
#if defined(MATECORE_HAS_LIBARCHIVE)
    // Only the end of the second stream is cut off.
    REQUIRE(shell.run("(gzip <good; yes '' | head -n 900000 | gzip | head -c 500) >cut.gz").status == 0);
    inputs = " cut.gz";
#endif
    REQUIRE(shell.run(writer.command + "whole good").status == 0);
    CHECK(shell.run(writer.command + "new" + inputs).status == 2);
    CHECK(shell.read("new").substr(0, 20) == shell.read("whole").substr(0, 20));
    const Ran ran = shell.run(writer.command + "earlier --force" + inputs);
    CHECK(ran.status == 2);
    CHECK(mentions(ran.err, "earlier was not replaced"));
    CHECK(shell.read("earlier") == "earlier");
}

#if defined(MATECORE_HAS_LIBARCHIVE)

TEST_CASE("a small download that was cut off gives the files that its whole records give") {
    const std::string record = GENERATE(
        game + '\n', "00001,6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8,600,80,90,100,mateIn1,,\n");
    // zstd and bzip2 give nothing of a block that is cut, so their cut is in a second stream.
    const std::string pack =
        GENERATE("cat first rest | gzip", "cat first rest | xz", "cat first rest | zip -q",
                 "cat first rest >both; tar -czf - both", "zstd -c first rest", "bzip2 -c first rest");
    CAPTURE(record, pack);
    const Shell shell;
    if (!shell.has_tools("gzip xz zip tar zstd bzip2")) return;
    shell.write("first", record + record);
    // Half of the file is one unfinished record, whose numbers do not compress well.
    std::string rest = record.starts_with('[') ? "[Event \"" : "";
    for (unsigned number = 0; number < 2000; ++number) rest += std::to_string(number * number);
    shell.write("rest", rest);
    const std::string whole = shell.run(pack).out;
    shell.write("cut", whole.substr(0, whole.size() / 2));

    const std::string options = record.starts_with('[') ? "--scan --write-csv $name.csv " : "";
    const std::string command = "; mate-solve --max 1 " + options +
                                "--html $name.html --write-pgn $name.pgn --proof $name.proof $name";
    const Ran expected = shell.run("name=first" + command);
    REQUIRE(expected.status == 0);
    const Ran ran = shell.run("name=cut" + command);
    CHECK(ran.out == expected.out);
    CHECK(ran.status == 2);
    CHECK(mentions(shell.read("cut.html"), "puzzle-2"));
    CHECK(shell.run("grep -c '^.FEN ' cut.pgn").out == "2\n");
    if (record.starts_with('[')) CHECK(shell.run("grep -c 'g2g4 d8h4' cut.csv").out == "2\n");
    CHECK(mentions(shell.read("cut.proof"), record.starts_with('[') ? "d8h4" : "b1b8"));
}

#endif

TEST_CASE("a plain file that stops in the middle of a record replaces nothing, but a bad record does") {
    const std::string whole = GENERATE(as<std::string>{}, "6k1/5ppp/8/8/8/8/8/R3K3 w\n",
                                       "[White \"A\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n");
    const std::string cut = whole + whole.substr(0, whole.starts_with('[') ? whole.find("4#") : 17);
    const Shell shell;
    shell.write("earlier", "earlier");
    CHECK(shell.run("mate1 --force --html earlier", cut).status == 2);
    CHECK(shell.read("earlier") == "earlier");
    CHECK(shell.run("mate1 --html new", cut).status == 2);
    CHECK(mentions(shell.read("new"), "puzzle-1"));
    CHECK(shell.run("mate1 --force --html earlier", cut + '\n').status == 2);
    CHECK(mentions(shell.read("earlier"), "puzzle-1"));
}

}  // namespace files_tests
