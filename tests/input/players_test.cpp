#include <matecore/input/players.hpp>

#include "support/catch.hpp"

using namespace matecore;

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
