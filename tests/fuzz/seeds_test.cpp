// The fuzz targets without a fuzzer: their seeds, and seeded damage to them.
#include "fuzz/targets.hpp"
#include "support/positions.hpp"

using namespace matecore;

TEST_CASE("every fuzz target keeps its promises on its seeds and on splices of them") {
    test::Random random(9);
    for (const fuzz::Target& target : fuzz::targets()) {
        for (const std::string& seed : target.seeds) {
            std::string text = seed;
            for (int trial = 0; trial < 100; ++trial) {
                CAPTURE(target.name, text);
                REQUIRE_NOTHROW(target.run(text));
                text = seed;
                text.replace(test::below(random, seed.size()), test::below(random, 4),
                             seed.substr(test::below(random, seed.size()), test::below(random, 4)));
            }
        }
    }
}
