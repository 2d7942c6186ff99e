#include <matecore/input/pgn_file.hpp>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace matecore;
using namespace matecore::test;

TEST_CASE("a PGN file opens in one call, in UTF-8, Latin-1 or UTF-16") {
    const ScratchFolder folder;
    const std::string latin1 = "[Site \"Z\xfcrich\"]\r\n\r\n1. e4 e5 *\r\n";
    std::string utf16 = "\xff\xfe";
    for (const char byte : latin1) utf16 += {byte, '\0'};
    for (const std::string& bytes : {latin1, utf16, std::string("\ufeff[Site \"Zürich\"] 1. e4 e5 *")}) {
        folder.write("games.pgn", bytes);
        PgnReader reader = open_pgn(folder.path("games.pgn")).value();
        REQUIRE(reader.next_game());
        CHECK(reader.tag("Site") == "Zürich");
        CHECK(reader.main_line().size() == 2);
        CHECK_FALSE(reader.next_game());
        CHECK_FALSE(reader.error());
    }
}

TEST_CASE("a PGN file that is missing, a folder or compressed does not open") {
    const ScratchFolder folder;
    CHECK(open_pgn(folder.path("missing.pgn")).error().code() == ErrorCode::io);
    CHECK(open_pgn(folder.path()).error().code() == ErrorCode::io);
    folder.write("games.pgn.gz", std::string("\x1f\x8b\x08") + std::string(20, '\0'));
    CHECK(open_pgn(folder.path("games.pgn.gz")).error().code() == ErrorCode::unsupported);
}
