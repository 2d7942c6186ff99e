#include <matecore/core/budget.hpp>

#include "core/meter.hpp"
#include "support/catch.hpp"

#include <thread>
#include <vector>

using namespace matecore;
using namespace std::chrono_literals;

TEST_CASE("a budget without limits only counts") {
    Budget budget(Budget::Limits{});
    budget.spend(3);
    budget.spend(4);
    CHECK(budget.nodes() == 7);
    CHECK_FALSE(budget.exhausted());
    CHECK_FALSE(budget.nodes_left());
    CHECK_FALSE(budget.time_left());
    CHECK_FALSE(budget.share(0.5).node_limit);
    CHECK_FALSE(budget.share(0.5).time_limit);
}

TEST_CASE("a budget is exhausted by the node that reaches its limit") {
    Budget budget({.node_limit = 10});
    budget.spend(9);
    CHECK_FALSE(budget.exhausted());
    CHECK(budget.nodes_left() == 1U);
    budget.spend(1);
    CHECK(budget.exhausted());
    budget.spend(5);
    CHECK(budget.nodes() == 15);
    CHECK(budget.nodes_left() == 0U);
}

TEST_CASE("a budget with no time is exhausted at once, and never has less than none") {
    const Budget none({.time_limit = 0s});
    CHECK(none.exhausted());
    CHECK(none.time_left() == 0s);

    Budget year({.time_limit = 8760h});
    CHECK_FALSE(year.exhausted());
    CHECK(year.share(0.25).time_limit.value() <= 2190h);
    CHECK(year.share(0.25).time_limit.value() > 2000h);
}

TEST_CASE("a stop ends a budget and all its parts") {
    StopSource source;
    Budget whole({.stop = source.get_token()});
    const Budget part({.budget = &whole});
    CHECK_FALSE(part.exhausted());
    source.request_stop();
    CHECK(whole.exhausted());
    CHECK(part.exhausted());
}

TEST_CASE("a part charges the whole, and keeps to the tighter limit") {
    Budget whole({.node_limit = 100});
    Budget small({.node_limit = 30, .budget = &whole});
    Budget large({.node_limit = 1000, .budget = &whole});
    small.spend(30);
    CHECK(small.exhausted());
    CHECK_FALSE(whole.exhausted());
    CHECK(large.nodes() == 0);
    CHECK(large.nodes_left() == 70U);
    large.spend(70);
    CHECK(whole.nodes() == 100);
    CHECK(large.exhausted());

    Budget no_time({.time_limit = 0s});
    const Budget late({.time_limit = 8760h, .budget = &no_time});
    CHECK(late.exhausted());
    CHECK(late.time_left() == 0s);
}

TEST_CASE("a share is a fraction of what is left") {
    Budget whole({.node_limit = 100});
    whole.spend(20);
    Budget quarter(whole.share(0.25));
    CHECK(quarter.nodes_left() == 20U);
    quarter.spend(5);
    CHECK(whole.share(1).node_limit == 75U);

    // A double cannot hold this number.
    Budget huge({.node_limit = UINT64_MAX});
    CHECK(huge.share(1).node_limit == UINT64_MAX);
}

TEST_CASE("a meter charges in batches, and the rest when it ends") {
    Budget budget(Budget::Limits{});
    {
        detail::Meter meter(budget, 10);
        for (int node = 0; node < 15; ++node) CHECK(meter.spend());
        // The first node polls, and so does the tenth after it.
        CHECK(budget.nodes() == 11);
        CHECK(meter.nodes() == 15);
    }
    CHECK(budget.nodes() == 15);
}

TEST_CASE("a meter stops at the limit exactly, whatever its batch") {
    const auto batch = GENERATE(as<std::uint64_t>{}, 1, 7, 25, 1000);
    Budget budget({.node_limit = 25});
    detail::Meter meter(budget, batch);
    for (int node = 1; node < 25; ++node) REQUIRE(meter.spend());
    CHECK_FALSE(meter.stopped());
    CHECK_FALSE(meter.spend());
    CHECK(meter.stopped());
    CHECK(budget.nodes() == 25);
}

TEST_CASE("a meter sees a spent budget at once, and a stop at its next poll") {
    StopSource source;
    Budget budget({.stop = source.get_token()});
    detail::Meter meter(budget, 3);
    CHECK(meter.spend());
    source.request_stop();
    CHECK_FALSE(meter.count(2));
    CHECK(meter.count(1));
    CHECK_FALSE(meter.stopped());
    meter.poll();
    CHECK(meter.stopped());
    CHECK_FALSE(detail::Meter(budget, 1000).spend());
}

TEST_CASE("meters on several threads lose no node") {
    Budget whole(Budget::Limits{});
    Budget part({.budget = &whole});
    std::vector<std::thread> threads(4);
    for (std::thread& thread : threads) {
        thread = std::thread([&part] {
            detail::Meter meter(part, 7);
            for (int node = 0; node < 10'000; ++node) meter.spend();
        });
    }
    for (std::thread& thread : threads) thread.join();
    CHECK(part.nodes() == 40'000);
    CHECK(whole.nodes() == 40'000);
}
