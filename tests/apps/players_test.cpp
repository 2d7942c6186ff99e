#include "common/input/players.hpp"
#include "support/catch.hpp"

using matecore::app::PlayerSearch;

TEST_CASE("a player is found with or without middle names and initials") {
    const auto spellings = {"Morphy, Paul",  "Paul Morphy",   "Morphy, Paul C.",      "Paul C. Morphy",
                            "Morphy,Paul C", "Morphy Paul C", "Morphy, Paul Charles", "Paul Charles Morphy"};
    for (const char* wanted : spellings) {
        for (const char* name : spellings) {
            CAPTURE(wanted, name);
            CHECK(PlayerSearch(wanted).matches(name));
        }
        CHECK(PlayerSearch("morphy").matches(wanted));
        CHECK_FALSE(PlayerSearch("Paul").matches(wanted));
        CHECK_FALSE(PlayerSearch(wanted).matches("Morphy, Ernest"));
    }
}

TEST_CASE("different middle initials are different players") {
    CHECK_FALSE(PlayerSearch("Paul D. Morphy").matches("Morphy, Paul C."));
    CHECK_FALSE(PlayerSearch("Morphy, Paul D").matches("Paul Charles Morphy"));
}

TEST_CASE("a player is found by whole name or surname, in any case") {
    for (const char* wanted : {"müller", "MULLER", "Müller, Test", "test müller", "Mu\u0308ller"}) {
        CAPTURE(wanted);
        CHECK(PlayerSearch(wanted).matches("MÜLLER,Test"));
        CHECK(PlayerSearch(wanted).matches("Test Müller"));
    }
    CHECK(PlayerSearch("белые").matches("БЕЛЫЕ"));
    CHECK(PlayerSearch("white").matches("White A."));
    CHECK_FALSE(PlayerSearch("Test").matches("Müller, Test"));
    CHECK_FALSE(PlayerSearch("Mül").matches("Müller"));
}

TEST_CASE("the names most like a missing one are suggested") {
    PlayerSearch search("Whyte");
    for (const char* name :
         {"Player One", "Whale", "?", "Black", "White, A", "Black", "Player Two", "Player Three"}) {
        search.consider(name);
    }
    const std::vector<std::string> names = search.suggestions();
    REQUIRE(names.size() == 5);
    CHECK(names[0] == "White, A");
    CHECK(names[1] == "Whale");
}
