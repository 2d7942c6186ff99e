#include <matecore/input.hpp>

#include "input/formats/line_kind.hpp"
#include "input/source/lines.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"
#include "text/words.hpp"

#include <array>
#include <filesystem>

using namespace matecore;
using namespace std::string_literals;

namespace text_tests {

using namespace matecore::detail;

namespace {

// The text, or the reason why there is none.
std::string decoded(TextSource source, std::size_t chunk = 3) {
    std::string text;
    std::string buffer(chunk, ' ');
    for (;;) {
        const Result<std::size_t> count = source.read(buffer);
        if (!count) return count.error().message();
        if (*count == 0) return text;
        text.append(buffer, 0, *count);
    }
}

std::string decoded(const std::string& bytes) {
    return decoded(TextSource::from_bytes(bytes));
}

// "1:a 2:b ", leaving out empty lines.
std::string numbered_lines(const std::string& text, std::size_t block_bytes, std::string* copy = nullptr) {
    TextSource source = TextSource::from_bytes(text);
    LineReader reader(source, block_bytes);
    std::string listing;
    for (LineBlock block; reader.next(block);) {
        if (block.error) listing += std::to_string(block.error->line) + ":refused ";
        Lines lines(block.text, block.first_line);
        while (const std::optional<Line> line = lines.next()) {
            if (copy != nullptr) copy->append(line->text).append(line->end);
            if (!line->text.empty()) listing += std::to_string(line->number) + ':' + line->text.front() + ' ';
        }
    }
    return listing;
}

}  // namespace

TEST_CASE("byte order marks and UTF-16 are decoded") {
    CHECK(decoded("\xef\xbb\xbfK♔\r\n"s) == "K♔\r\n");
    CHECK(decoded("\xff\xfeK\0\x54\x26\x3d\xd8\x00\xde"s) == "K♔\U0001f600");
    CHECK(decoded("\xfe\xff\0K\x26\x54\xd8\x3d\xde\x00"s) == "K♔\U0001f600");
    CHECK(decoded("R\0K\0\n\0"s) == "RK\n");
    CHECK(decoded("\xff\xfe\x3d\xd8K\0Q"s) == "\ufffdK\ufffd");
    CHECK(decoded("R\xe9ti"s) == "R\xe9ti");
    CHECK(decoded(""s).empty());
}

TEST_CASE("a surrogate pair may straddle two reads") {
    std::string bytes = "\xff\xfe";
    std::string text;
    for (int count = 0; count < 3000; ++count) {
        bytes += "\x3d\xd8\x00\xde"s;
        text += "\U0001f600";
    }
    CHECK(decoded(bytes) == text);
}

TEST_CASE("what is not text is refused by name") {
    CHECK(decoded("\x1f\x8b\x08\0"s) == "found gzip data, expected plain text; pipe it through zcat");
    CHECK(decoded("\x28\xb5\x2f\xfd"s).starts_with("found zstd data"));
    CHECK(decoded("\xff\xfe\0\0K\0\0\0"s).starts_with("found UTF-32"));
    CHECK(decoded("{\\rtf1\\ansi"s) == "found an RTF document, expected plain text");
    CHECK(decoded("\177ELF\2\1\1\0\0"s) == "found binary data, expected plain text");
    CHECK(decoded("a\n\1\2\3\4\5\6\7"s) == "found binary data, expected plain text");
    CHECK(decoded("a C string\0\n"s) == "a C string\0\n"s);
    CHECK(decoded("one line\n\0\0"s) == "one line\n\0\0"s);
}

TEST_CASE("a file that shrinks while it is read is an error") {
    const test::ScratchFolder folder;
    folder.write("a", std::string(10000, 'x'));
    Result<TextSource> source = TextSource::open(folder.path("a"));
    REQUIRE(source);
    std::filesystem::resize_file(folder.path("a"), 5000);
    CHECK(decoded(std::move(*source), 1000) == "the file shrank while it was read");
}

TEST_CASE("blocks of any size keep every byte and the line numbers") {
    test::Random random(5);
    for (int round = 0; round < 40; ++round) {
        std::string text;
        std::string expected;
        for (int line = 1; line < 200; ++line) {
            // An empty line after a CR would make CRLF.
            const std::size_t length = test::below(random, 4) + (text.ends_with('\r') ? 1 : 0);
            if (length > 0) expected += std::to_string(line) + ":x ";
            text += std::string(length, 'x') +
                    std::array{"\n", "\r\n", "\r"}[test::below(random, round % 2 == 0 ? 3 : 1)];
        }
        std::string copy;
        CHECK(numbered_lines(text + 'y', 1 + test::below(random, round < 20 ? 9 : 900), &copy) ==
              expected + "200:y ");
        CHECK(copy == text + 'y');
    }
}

TEST_CASE("a line may hold exactly the limit, and the next is read after a longer one") {
    const std::string longest(max_line_bytes, 'b');
    for (const std::string end : {"\n", "\r\n"}) {
        std::string text = "a\n" + longest;
        text.append(end).append("c");
        CHECK(numbered_lines(text, default_block_bytes) == "1:a 2:b 3:c ");
        CHECK(numbered_lines(text.insert(2, "b"), default_block_bytes) == "1:a 2:refused 3:c ");
    }
    CHECK(numbered_lines(longest, max_line_bytes) == "1:b ");
    CHECK(numbered_lines(longest + 'b', max_line_bytes) == "1:refused ");
}

TEST_CASE("captions are told from mistyped records") {
    for (const char* line :
         {"Puzzle 3", "fen", "Problem 1234", "No. 12", "12.", "Rank", "-----------", "Задача 1",
          "White to move", "Mate in 1 (Black)", "Back rank", "1. Rb8+ Rxb8", "1/2-1/2"}) {
        CAPTURE(line);
        CHECK(line_kind(line) == LineKind::caption);
    }
    for (const char* line :
         {"k7/8/7", "pb..pXkp", "pp..", "6k1 5ppp 8 8 8 8 8 R3K3 w", "6k1\\5ppp\\8\\8", "♔♕..x..."}) {
        CAPTURE(line);
        CHECK(line_kind(line) == LineKind::record);
    }
    CHECK(line_kind(" \t\u00a0") == LineKind::blank);
    CHECK(line_kind("  # 8/8/8") == LineKind::comment);
}

TEST_CASE("space and quotes are taken off a line, and columns count characters") {
    CHECK(unwrapped("\ufeff “ a b ”\u00a0") == "a b");
    CHECK(unwrapped("\"") == "\"");
    CHECK(unwrapped("voilà") == "voilà");
    CHECK(column_at("♔é x", 6) == 4);
}

}  // namespace text_tests
