#include "notation/problem/collector.hpp"

#include "text/words.hpp"

#include <utility>

namespace matecore {
namespace detail {
namespace {

// A problem's text is kept only to be shown. The limit bounds the memory if a problem never ends.
constexpr std::size_t max_problem_text = 4096;

}  // namespace

bool opens_problem(std::string_view line) {
    return starts_piece_list(line) || PopeyeReader::open(line);
}

bool ProblemCollector::take(std::string_view line, std::uint64_t number, std::vector<ProblemEntry>& entries) {
    if (pieces_ && !pieces_->is_continued_by(line)) finish(entries);
    if (pieces_) return take_piece_list(line, number, entries);

    std::string_view rest = line;
    if (std::optional<PopeyeReader> reader = PopeyeReader::open(rest)) {
        finish(entries);
        popeye_ = std::move(reader);
        note_line(line.substr(0, line.size() - rest.size()), number);
        return take_popeye(rest, number, entries);
    }
    // A FEN straight after `Begin` shows that the word was a caption, and not Popeye's `beginproblem`.
    if (popeye_ && popeye_->is_blank() && line.find('/') != std::string_view::npos &&
        !popeye_->starts_with_command(line))
        finish(entries);
    if (popeye_) return take_popeye(line, number, entries);

    if (!starts_piece_list(line)) return false;
    pieces_.emplace();
    return take_piece_list(line, number, entries);
}

bool ProblemCollector::take_piece_list(std::string_view line, std::uint64_t number,
                                       std::vector<ProblemEntry>& entries) {
    note_line(line, number);
    pieces_->read(line);
    if (pieces_->has_failed() && error_line_ == 0) error_line_ = number;
    if (pieces_->is_complete()) finish(entries);
    return true;
}

bool ProblemCollector::take_popeye(std::string_view line, std::uint64_t number,
                                   std::vector<ProblemEntry>& entries) {
    while (popeye_) {
        const std::string_view start = line;
        const PopeyeReader::Stop stop = popeye_->read(line);
        note_line(start.substr(0, start.size() - line.size()), number);
        if (popeye_->has_failed() && error_line_ == 0) error_line_ = number;
        if (stop == PopeyeReader::Stop::line_end) return true;
        if (!popeye_->is_blank() || popeye_->has_failed()) emit(popeye_->take_problem(), entries);
        if (stop == PopeyeReader::Stop::end_problem) {
            popeye_.reset();
            finish(entries);
            // Another may begin on the same line.
            popeye_ = PopeyeReader::open(line);
        }
    }
    return true;
}

void ProblemCollector::finish(std::vector<ProblemEntry>& entries) {
    if (pieces_) emit(pieces_->result(), entries);
    if (popeye_ && (!popeye_->is_blank() || popeye_->has_failed())) {
        // The file may have been cut off before a condition or half of the pieces.
        const bool failed = popeye_->has_failed();
        emit(failed ? popeye_->take_problem()
                    : Error(ErrorCode::malformed, "the problem has no 'endproblem'"),
             entries);
    }
    pieces_.reset();
    popeye_.reset();
    first_line_ = error_line_ = 0;
    text_.clear();
}

void ProblemCollector::note_line(std::string_view line, std::uint64_t number) {
    line = trimmed(line);
    if (line.empty()) return;
    if (text_.empty()) first_line_ = number;
    if (text_.size() < max_problem_text) text_.append(text_.empty() ? "" : " ").append(line);
}

void ProblemCollector::emit(Result<Problem> problem, std::vector<ProblemEntry>& entries) {
    const std::uint64_t error_line = std::exchange(error_line_, 0);
    entries.push_back(
        {std::move(problem), error_line != 0 ? error_line : first_line_, std::exchange(text_, {})});
}

}  // namespace detail

Result<Problem> parse_problem(std::string_view text) {
    detail::ProblemCollector collector;
    std::vector<detail::ProblemEntry> entries;
    // The collector is given each line's offset plus 1 as its number, so that errors can point into the text.
    for (std::size_t start = 0; start < text.size() && entries.size() < 2;) {
        const std::string_view line = text.substr(start, text.find_first_of("\r\n", start) - start);
        if (!collector.take(line, start + 1, entries) && !detail::trimmed(line).empty()) {
            if (!entries.empty() && !entries.front().problem) break;
            return Error(ErrorCode::malformed, "expected a list of pieces or Popeye's 'beginproblem'", start);
        }
        start += line.size() + 1;
    }
    collector.finish(entries);
    if (entries.empty()) return Error(ErrorCode::malformed, "found no problem");
    const auto offset = [&](std::size_t entry) { return static_cast<std::size_t>(entries[entry].line - 1); };
    const Result<Problem>& problem = entries.front().problem;
    if (!problem) return Error(problem.error().code(), problem.error().message(), offset(0));
    if (entries.size() > 1)
        return Error(ErrorCode::malformed, "found a second problem, expected one", offset(1));
    return problem;
}

}  // namespace matecore
