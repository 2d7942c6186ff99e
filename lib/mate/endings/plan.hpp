// The tables that a question needs, in an order in which each comes after those that its exits lead to. The
// time and the memory are known from it before anything is built.
#pragma once

#include "mate/endings/table.hpp"

#include <functional>
#include <span>

namespace matecore::detail {

class BuildPlan {
public:
    // An excerpt, which lives from the first job that adds to it to the last one that reads it.
    struct Cut {
        Color side_to_move;
        std::size_t most_bytes;
        std::size_t last_reader = 0;
    };

    // What a table adds to an excerpt. The four promotions add to the same one.
    struct Part {
        std::size_t cut;  // a number in cuts()
        Slice wanted;
    };

    struct Job {
        Slice slice;
        const EndingTable* ready;  // if it is in memory
        // For each exit of each side, a number in cuts(). There is none where White has a lone king.
        std::array<std::vector<std::optional<std::size_t>>, 2> reads{};
        std::vector<Part> makes{};
        // The rows of the longest chain of jobs that ends with this one: roughly what it costs to lose it.
        std::size_t chain = 0;
    };

    // `find` gives a table that is in memory, or null.
    BuildPlan(std::span<const Slice> wanted, const std::function<const EndingTable*(SliceKey)>& find);

    [[nodiscard]] const std::vector<Job>& jobs() const noexcept { return jobs_; }
    [[nodiscard]] const std::vector<Cut>& cuts() const noexcept { return cuts_; }
    // The most memory that is needed at one time, if each table is dropped once its excerpts are cut.
    [[nodiscard]] std::size_t peak_bytes() const;
    // The memory that a job adds, and its work in a Budget's nodes.
    [[nodiscard]] std::size_t bytes_of(const Job& job) const;
    [[nodiscard]] static std::uint64_t nodes_of(const Job& job) noexcept;
    [[nodiscard]] std::uint64_t nodes() const noexcept;

private:
    class Planner;

    std::vector<Job> jobs_;
    std::vector<Cut> cuts_;
};

}  // namespace matecore::detail
