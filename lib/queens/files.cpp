// Marks the solutions in a file of boards, and reads a file of pairs.
#include <matecore/queens/files.hpp>

#include <matecore/input/records.hpp>
#include <matecore/queens/notation.hpp>

#include "input/formats/line_kind.hpp"
#include "input/ordered_work.hpp"
#include "input/source/lines.hpp"
#include "notation/fen/lenient.hpp"
#include "queens/board.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

// A board that has lost ranks or slashes is an error, and no caption.
bool is_damaged_board(std::string_view text) {
    const auto count = [&](std::string_view bytes) {
        return std::count_if(text.begin(), text.end(),
                             [&](char byte) { return bytes.find(byte) != std::string_view::npos; });
    };
    const auto squares = count("12345678Qq.");
    const auto separators = count(" /");
    const bool has_only_ranks =
        first_word(text).find_first_not_of("0123456789Qq/") == std::string_view::npos &&
        find_fen(first_word(text));
    return has_only_ranks || starts_with_queens_fen(text) ||
           (squares >= 6 && 4 * squares >= 3 * (std::ssize(text) - separators) &&
            (count("Qq") > 0 || separators >= 7));
}

class QueensMarker final : public BlockJob {
public:
    QueensMarker(LineReader& reader, const MarkOptions& options, std::function<void(MarkedLines&)> pass_on)
        : reader_(reader), options_(options), pass_on_(std::move(pass_on)),
          mark_(' ' + std::to_string(options.size) + " queens solution") {}

    bool take() override { return reader_.next(block_); }

    bool work(unsigned /*threads*/) override {
        copy_and_mark(block_, marked_);
        return true;
    }

    bool deliver() override {
        pass_on_(marked_);
        marked_.text.clear();
        marked_.messages.clear();
        marked_.boards.clear();
        marked_.tally = {};
        return true;
    }

private:
    void copy_and_mark(const LineBlock& block, MarkedLines& marked) const {
        if (block.error) {
            add_error(*block.error, marked);
            marked.text += "error\n";
        }
        std::string_view uncopied = block.text;
        Lines lines(block.text, block.first_line);
        while (const std::optional<Line> line = lines.next()) {
            if (!judge(*line, marked) || trimmed(line->text).ends_with(mark_)) continue;
            const auto length = static_cast<std::size_t>(line->end.data() - uncopied.data());
            marked.text.append(uncopied.substr(0, length)).append(mark_);
            uncopied.remove_prefix(length);
        }
        marked.text += uncopied;
    }

    // Whether the line is a solution.
    bool judge(const Line& line, MarkedLines& marked) const {
        std::string_view board = line.text;
        Result<bool> solved = is_queens_solution_fen(board, options_.size);
        std::optional<FoundFen> found;
        if (!solved) {
            const std::string_view text = unwrapped(line.text);
            found = find_record_fen(line.text);
            const LineKind kind = found ? LineKind::record : kind_without_fen(text);
            if (kind == LineKind::blank || kind == LineKind::comment) return false;
            if (!found && !is_damaged_board(text)) {
                marked.messages.push_back(caption_note(line.number, line.text));
                return false;
            }
            if (!found) found = find_fen(line.text);
            board = found ? std::string_view(found->fields) : text;
            solved = is_queens_solution_fen(board, options_.size);
        }
        if (!solved) {
            const std::size_t start = found ? found->offset : offset_of(board, line.text);
            const std::size_t offset = start + (found && !found->verbatim ? 0 : solved.error().offset());
            add_error({Severity::error, solved.error().message(), line.number, column_at(line.text, offset)},
                      marked);
            return false;
        }
        ++marked.tally.boards;
        if (*solved) ++marked.tally.solutions;
        if (options_.list_boards)
            marked.boards.push_back({line.number, *parse_queens_fen(board, options_.size)});
        return *solved;
    }

    void add_error(const Message& error, MarkedLines& marked) const {
        ++marked.tally.boards;
        marked.messages.push_back(error);
        if (options_.list_boards) marked.boards.push_back({.line = error.line, .error = error.message});
    }

    LineReader& reader_;
    MarkOptions options_;
    std::function<void(MarkedLines&)> pass_on_;
    std::string mark_;
    LineBlock block_;
    MarkedLines marked_;
};

}  // namespace
}  // namespace matecore::detail

namespace matecore {

Result<QueensTally> mark_queens_solutions(TextSource& source, const MarkOptions& options,
                                          const std::function<void(const MarkedLines&)>& take) {
    if (std::optional<Error> error = detail::check_board_size(options.size, max_queens)) return *error;
    QueensTally total;
    std::string held_back;
    const auto deliver = [&](MarkedLines& marked) {
        total.boards += marked.tally.boards;
        total.solutions += marked.tally.solutions;
        if (total.boards == 0 && held_back.size() < max_line_bytes) {
            held_back += std::exchange(marked.text, "");
        } else if (!held_back.empty()) {
            marked.text.insert(0, std::exchange(held_back, ""));
        }
        take(marked);
    };
    detail::LineReader reader(source);
    detail::work_in_order(
        {.threads = options.threads,
         .has_backlog = [&] { return reader.has_backlog(); },
         .make_job = [&] { return std::make_unique<detail::QueensMarker>(reader, options, deliver); }});
    if (reader.failure()) return *reader.failure();
    if (total.boards == 0) return Error(ErrorCode::malformed, "no board, expected FEN lines");
    return total;
}

Result<PairList, Message> read_pairs(TextSource& source, const PairOptions& options) {
    PairList first;
    std::optional<Message> second;
    const std::optional<Message> error = read_placements(source, options, [&](PairList list) {
        if (first.queens.empty()) {
            first = std::move(list);
        } else if (!second) {
            second = {Severity::error, "a second placement starts here, expected one", list.line};
        }
    });
    if (second || error) return second ? *second : *error;
    return first;
}

}  // namespace matecore
