// Compressed files and archives, made by their usual tools.
#include "programs/shell.hpp"

#include <random>
#include <utility>

using namespace matecore::test;

namespace archive_tests {
namespace {

const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1\n";

}  // namespace

TEST_CASE("compressed standard input is refused by name") {
    const Shell shell;
    if (!shell.has_tools("gzip")) return;
    const Ran ran = shell.run("gzip | mate1", fen);
    CHECK(mentions(ran.err, "gzip"));
    CHECK(ran.status == 2);
}

#if defined(MATECORE_HAS_LIBARCHIVE)

constexpr const char* all_tools = "gzip bzip2 xz zstd pzstd zip tar";

TEST_CASE(
    "a compressed file gives what the plain one does, and a cut-off one its first records and an error") {
    const std::string tool = GENERATE("gzip", "zstd", "xz -0", "bzip2 -1", "zip -q");
    CAPTURE(tool);
    const Shell shell;
    if (!shell.has_tools(tool.substr(0, tool.find(' ')))) return;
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

TEST_CASE("the text files of an archive are read in order, and named") {
    const std::string pack =
        GENERATE("zip -qy", "tar -cf", "tar -czf", "tar -cjf", "tar -cJf", "tar --zstd -cf");
    CAPTURE(pack);
    const Shell shell;
    if (!shell.has_tools(all_tools)) return;
    shell.write("z.pgn", "1. f3 e5 2. g4 *");
    shell.write("a.fen", fen);
    shell.write("README", "Some games.\n");
    shell.write("logo", std::string(99, '\0'));
    shell.write("._z.pgn", std::string(99, '\0'));
    REQUIRE(shell
                .run("mkdir d && ln -s a.fen link && " + pack + " all.x d z.pgn README logo link a.fen && " +
                     pack + " one.x d ._z.pgn z.pgn && " + pack + " no.x README logo && " + pack +
                     " empty.x d")
                .status == 0);
    const Ran ran = shell.run("mate1 all.x");
    CHECK(ran.out.starts_with("all.x/z.pgn:1\t2...\t"));
    CHECK(ran.out.ends_with("\na1a8\n"));
    CHECK(mentions(ran.err, "all.x/logo: warning: skipped"));
    CHECK(mentions(ran.err, "all.x/link: note: skipped"));
    CHECK(ran.status == 0);
    CHECK(shell.run("mate1 one.x").out == shell.run("mate1 z.pgn").out);
    CHECK(mentions(shell.run("mate1 no.x").err, "no.x: error: no position"));
    CHECK(mentions(shell.run("mate1 empty.x").err, "holds no file"));
}

TEST_CASE("a spreadsheet is not read as a zip") {
    const Shell shell;
    if (!shell.has_tools("zip")) return;
    CHECK(
        mentions(shell.run("cat >mimetype; zip -q a.ods mimetype; mate1 a.ods", fen).err, "save it as CSV"));
}

TEST_CASE("streams may follow each other, with zeros between, but nothing else may") {
    const std::string tool = GENERATE("gzip", "bzip2", "xz", "zstd", "pzstd -qc");
    CAPTURE(tool);
    const Shell shell;
    if (!shell.has_tools(all_tools)) return;
    const std::string stream = shell.run(tool, fen).out;
    const std::string zeros(70'000, '\0');
    shell.write("padded", stream + shell.run(tool).out + zeros + stream + zeros);
    shell.write("twice", shell.run("gzip", stream + stream).out);
    for (const std::string name : {"padded", "twice"}) {
        const Ran ran = shell.run("mate1 " + name);
        CHECK(ran.out == "a1a8\na1a8\n");
        CHECK(ran.status == 0);
    }
    for (const std::string& rest :
         {fen, std::string("\n"), zeros + 'x', stream.substr(0, 5), 'x' + stream.substr(1)}) {
        shell.write("more", stream + rest);
        const Ran ran = shell.run("mate1 more");
        CHECK(ran.out == "a1a8\n");
        CHECK(mentions(ran.err, "more: error: cannot decompress"));
        CHECK(ran.status == 2);
    }
}

TEST_CASE("a flipped bit changes no answer without an error, and a cut is always one") {
    const std::string pack =
        GENERATE("gzip -c a b", "bzip2 -c a b", "xz -0c a b", "zstd -c a b", "cat a b | pzstd -c",
                 "zip -qX x.zip a b && cat x.zip", "zip -qX0 x.zip a b && cat x.zip", "zip -qX - a b | cat",
                 "zip -qXZ bzip2 - a b | cat", "tar -cf - a b | gzip", "tar -cf - a b | bzip2",
                 "tar -cf - a b | xz -0", "tar -cf - a b | zstd");
    const Shell shell;
    if (!shell.has_tools(all_tools)) return;
    shell.write("a", fen + "7k/8/8/8/8/8/8/K7 w - - 0 1\n" + fen + fen);
    shell.write("b", "6k1/5ppp/8/8/8/8/8/1R2K3 w - - 0 1\n");
    const std::string answers = "a1a8\nnone\na1a8\na1a8\nb1b8\n";
    const std::string whole = shell.run(pack).out;
    const auto read = [&](const std::string& bytes) {
        shell.write("file", bytes);
        return shell.run("mate1 -j 1 file");
    };
    REQUIRE(read(whole).out == answers);
    // What is cut between two streams is a whole file.
    const std::size_t first_stream =
        pack.ends_with("c a b") ? shell.run(pack.substr(0, pack.size() - 2)).out.size() : 0;

    std::mt19937 random(1);
    for (std::size_t offset = random() % 5; offset < whole.size(); offset += 1 + random() % 12) {
        const auto bit = random() % 8;
        CAPTURE(pack, offset, bit);
        std::string bytes = whole;
        bytes[offset] = static_cast<char>(bytes[offset] ^ (1 << bit));
        const Ran flipped = read(bytes);
        CAPTURE(flipped.out, flipped.err);
        CHECK((flipped.status == 2 ? flipped.err.starts_with("file")
                                   : flipped.status == 0 && flipped.out == answers));
        if (offset == first_stream) continue;
        const Ran cut = read(whole.substr(0, offset));
        CHECK(answers.starts_with(cut.out));
        CHECK(cut.status == 2);
    }
}

TEST_CASE("a plain tar with a damaged header, or without its end, is an error") {
    const Shell shell;
    if (!shell.has_tools("tar")) return;
    const std::string whole = shell.run("tee a >b; tar --format=ustar -cf - a b", fen).out;
    // Each header, and each file, takes one block.
    constexpr std::size_t block = 512;
    for (const std::string& bytes : {whole.substr(0, 2 * block), whole.substr(0, 3 * block + 9),
                                     std::string(whole).replace(2 * block, 1, "c"),
                                     std::string(whole).replace(2 * block, block, block, '\0')}) {
        shell.write("x.tar", bytes);
        const Ran ran = shell.run("mate1 x.tar");
        CHECK(ran.out == "a1a8\n");
        CHECK(mentions(ran.err, "error: cannot decompress"));
        CHECK(ran.status == 2);
    }
}

TEST_CASE("a zip whose list of files hides one is an error") {
    const Shell shell;
    if (!shell.has_tools("zip")) return;
    const std::string whole = shell.run("tee a >b; zip -qX0 whole.zip a b; cat whole.zip", fen).out;
    const std::size_t entry = whole.rfind("PK\1\2");
    const std::size_t type = entry + 41;
    const std::size_t header_offset = entry + 42;
    // The second file becomes a link, a device, or the first again.
    for (const auto& [offset, byte] : {std::pair(type, '\xa1'), {type, '\x21'}, {header_offset, '\0'}}) {
        shell.write("x.zip", std::string(whole).replace(offset, 1, 1, byte));
        CHECK(shell.run("mate1 x.zip").status == 2);
    }
}

TEST_CASE("a bad checksum is found where the reader has stopped before it") {
    const Shell shell;
    if (!shell.has_tools(all_tools)) return;
    shell.write("good", fen);
    REQUIRE(shell.run("yes \"$(cat good)\" | head -n 100000 >long; yes '' | head -n 999 >blank").status == 0);

    SECTION("in a file of a zip that looks binary or holds no position") {
        const std::string name = GENERATE("long", "blank");
        std::string bytes = shell.run("zip -qX0 x.zip good " + name + "; cat x.zip").out;
        bytes[bytes.find(name) + name.size() + 1] = name == "long" ? '\0' : ' ';
        shell.write("x.zip", bytes);
        for (const std::string program : {"mate1", "queens-check -o out"}) {
            const Ran ran = shell.run(program + " x.zip");
            CHECK(mentions(ran.err, "x.zip/" + name + ": error: cannot decompress"));
            CHECK_FALSE(mentions(ran.err, "skipped"));
            CHECK(ran.status == 2);
        }
    }
    SECTION("under --limit") {
        const std::string pack =
            GENERATE("gzip <long", "tar -cf - good long | gzip", "zip -qX0 x.zip long; cat x.zip");
        std::string bytes = shell.run(pack).out;
        shell.write("whole", bytes);
        CHECK(shell.run("mate1 -j 1 --limit 1 whole").status == 0);
        bytes[bytes.size() - (pack.starts_with("zip") ? 1000 : 8)] ^= 1;
        shell.write("damaged", bytes);
        const Ran ran = shell.run("mate1 -j 1 --limit 1 damaged");
        CHECK(ran.out == "a1a8\n");
        CHECK(ran.status == 2);
    }
}

TEST_CASE("a window of up to 128 MiB is read, and a larger one refused") {
    const Shell shell;
    if (!shell.has_tools(all_tools)) return;
    const auto read = [&](const std::string& tool) { return shell.run(tool + " >x; mate1 x", fen); };
    CHECK(read("zstd --long=27").out == "a1a8\n");
    CHECK(mentions(read("zstd --long=28").err, "128 MiB"));
    CHECK(read("xz --lzma2=preset=0,dict=128MiB").out == "a1a8\n");
    CHECK(mentions(read("xz --lzma2=preset=0,dict=192MiB").err, "128 MiB"));

    // A stored file of a zip is relabelled as 256 MiB of LZMA with a window of 1 GiB, or of xz.
    using namespace std::string_literals;
    shell.write("a", "\x09\x04\x05\0\x5d\0\0\0\x40"s + std::string(99, '\0'));
    std::string zip = shell.run("zip -qX0 a.zip a; cat a.zip").out;
    const std::size_t entry = zip.find("PK\1\2");
    zip[25] = zip[entry + 27] = '\x10';
    for (const char method : {'\x0e', '\x5f'}) {
        zip[8] = zip[entry + 10] = method;
        shell.write("a.zip", zip);
        CHECK(mentions(shell.run("mate1 a.zip").err, "128 MiB"));
    }
}

TEST_CASE("the queens programs read compressed files") {
    const Shell shell;
    if (!shell.has_tools("gzip")) return;
    CHECK(shell.run("queens-solve list 8 --format fen | gzip >a.fen.gz; queens-check a.fen.gz").err ==
          "a.sol: 92 solutions among 92 boards\n");
    CHECK(shell.run("queens-solve one 9 | gzip >a.gz; queens-place --rule classic a.gz").out == "Valid\n");
}

#else

TEST_CASE("without libarchive, a compressed file is refused by name") {
    const Shell shell;
    if (!shell.has_tools("gzip")) return;
    const Ran ran = shell.run("gzip >a.gz; mate1 a.gz", fen);
    CHECK(mentions(ran.err, "gzip"));
    CHECK(ran.status == 2);
}

#endif

}  // namespace archive_tests
