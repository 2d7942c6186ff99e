#include <matecore/queens/files.hpp>
#include <matecore/queens/report.hpp>

#include "fuzz/targets.hpp"

#include <algorithm>

namespace matecore::fuzz {
namespace {

struct Placements {
    std::vector<std::vector<Queen>> queens;
    bool refused = false;

    bool operator==(const Placements&) const = default;
};

Placements placements_in(std::string_view text, const PairOptions& options, std::size_t piece = SIZE_MAX) {
    TextSource source = TextSource::from_stream([&](std::span<char> buffer) -> Result<std::size_t> {
        const std::size_t length = text.copy(buffer.data(), std::min(piece, buffer.size()));
        text.remove_prefix(length);
        return length;
    });
    Placements found;
    found.refused = read_placements(source, options, [&](PairList list) {
                        found.queens.push_back(std::move(list.queens));
                    }).has_value();
    return found;
}

void check_placement(const std::vector<Queen>& queens) {
    expect(!queens.empty(), "a placement has a queen");
    std::string written;
    append_pairs(written, queens, PairFormat::pairs, CountFrom::zero);
    const bool is_cut_down = std::any_of(queens.begin(), queens.end(), [](Queen queen) {
        return std::min(queen.row, queen.column) < -max_queens;
    });
    expect(is_cut_down || placements_in(written, {.from = CountFrom::zero}) == Placements{{queens}},
           "pairs round-trip");
    for (const QueensRule rule : {QueensRule::mutual, QueensRule::classic})
        expect(explain_placement(queens, rule, first_fault(queens, rule)).ends_with('\n'),
               "an explanation is whole lines");
}

void run_pairs(std::string_view bytes) {
    // A source is refused as binary, or read as UTF-16, by what its first piece holds.
    const auto is_control = [](unsigned char byte) { return byte < ' ' && (byte < '\t' || byte > '\r'); };
    if (std::any_of(bytes.begin(), bytes.end(), is_control)) return;
    const std::string text = "# some queens\n" + std::string(bytes);
    for (const PairOptions& options :
         {PairOptions{.solutions_as_columns = true}, PairOptions{.format = PairFormat::columns},
          PairOptions{.board_size = 4, .from = CountFrom::zero}}) {
        const Placements whole = placements_in(text, options);
        expect(placements_in(text, options, 3) == whole, "the size of a piece changes nothing");
        expect(placements_in("The file has a column for each row, as in (2,1)\n" + text, options) == whole,
               "prose changes nothing");
        for (const std::vector<Queen>& queens : whole.queens) check_placement(queens);
    }
}

const Registration pairs_registration{
    {"pairs",
     run_pairs,
     {"4\n(1,2) (2, 4)\n[3,1] # note\n4;3\n", "row,column\n1,1\n2,-99999999999\n", "2 4 1 3\n3 1 4 2",
      "   1  2\n 1  Q  -\n 2  -  Q\n", "col_index,row_index\n2,1\nrow 2, column 4",
      "1,1\n2,2\n1,2\n2,1\n\nN = 2\nSolution 3: a2 b1\nQ1/1Q w",
      R"([[".Q.","Q..","..Q"],["...","QQ.","..Q"]])",
      "[\n[0, 1, 0],\n[\n1,\n0,\n0\n],\n[0, 0, 1]]\n+-+-+\n|♛| |\n+-+-+\n| |♛|",
      R"({"size":4,"solution":1,"columns":[2,4,1,3]})"}}};

}  // namespace
}  // namespace matecore::fuzz
