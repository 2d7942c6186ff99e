// Each limit is refused by name, and legal extremes are answered, in little memory. `timeout` only turns a
// hang or quadratic work, which would take hours at these sizes, into a failure.
#include "programs/shell.hpp"

#include <fmt/format.h>

using namespace matecore::test;

namespace limit_tests {
namespace {

// A sanitizer reserves terabytes of address space.
#if defined(MATECORE_SANITIZED)
constexpr std::string_view memory_limit;
#else
constexpr std::string_view memory_limit = "ulimit -v 200000;";
#endif

Ran confined(const Shell& shell, std::string_view feed, std::string_view command,
             std::string_view input = "") {
    return shell.run(fmt::format("{} {} 2>/dev/null | timeout 120 {}", memory_limit, feed, command), input);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

}  // namespace

TEST_CASE("input past a limit is refused by name") {
    struct Case {
        std::string feed, command, cause;
    };
    const std::string endless_line = "tr '\\0' x </dev/zero";
    const auto [feed, command, cause] = GENERATE_COPY(values<Case>({
        {endless_line, "mate1", "limit of 1 MiB"},
        {endless_line, "queens-check - -o out", "limit of 1 MiB"},
        {endless_line, "queens-place", "64 KiB without a space"},
        {"(echo '1. e4 {'; yes comment | head -c 20000000)", "mate1", "limit of 16 MiB"},
        {"(echo '1. e4'; yes '(1. d4' | head -n 100000)", "mate1", "limit of 1000 levels"},
        {"echo '8/8/8/8/8/8/8/K1k5 w - - 99999999999999999999 1'", "mate1", "limit of 4294967295"},
        {"echo 100000001", "queens-place", "limit of 100000000 queens"},
        {"true", "mate1 -j 1025", "1 to 1024"},
        {"true", "mate-solve --hash 1048577", "1 to 1048576"},
        {"true", "mate-solve --max 128", "1 to 127"},
        {"true", "matecore perft 65", "0 to 64"},
        {"true", "matecore perft 5 --hash 1048576", "not enough memory"},
        {"true", "queens-solve count 25", "1 to 24"},
        {"true", "queens-solve list 33", "1 to 32"},
        {"true", "queens-solve one 100000001", "1 to 100000000"},
    }));
    CAPTURE(feed, command);
    const Shell shell;
    const Ran ran = confined(shell, feed, command);
    CAPTURE(ran.err);
    CHECK(mentions(ran.err, cause));
    CHECK(ran.status == 2);
    CHECK(shell.listing().empty());
}

TEST_CASE("more threads and hash than there is room for still give the answer") {
    const Shell shell;
    // Without a limit on memory, every thread would start.
    const std::string threads = memory_limit.empty() ? " -j 32" : " -j 1024";
    const std::string many = "yes '" + fen + "' 2>/dev/null | head -n 50000";
    CHECK(confined(shell, many, "mate1" + threads + " | grep -c a1a8").out == "50000\n");
    CHECK(confined(shell, many, "mate-solve" + threads + " --hash 1048576 | grep -c a1a8").out == "50000\n");
    CHECK(confined(shell, "true", "matecore perft 5" + threads).out == "4865609\n");
}

#if !defined(MATECORE_SANITIZED)
TEST_CASE("a placement that does not fit in memory is refused with the size that would") {
    const Ran ran = confined(Shell(), "yes 1 2>/dev/null | head -n 17000000", "queens-place --input columns");
    CHECK(mentions(ran.err, "not enough memory for more than "));
    CHECK(ran.status == 2);
}
#endif

TEST_CASE("a game may have very many tags, a huge name and very many mates") {
    const std::string game = repeated("[A \"b\"]\n", 200'000) + "[White \"" + std::string(1'000'000, 'x') +
                             "\"]\n[FEN \"" + fen + "\"]\n" + repeated("Ra2 Kh8 Ra1 Kg8 ", 5000) + "*\n";
    CHECK(confined(Shell(), "cat", "mate1 --missed --html sheet | grep -c 'Ra8#'", game).out == "10000\n");
}

}  // namespace limit_tests
