// Decides whose a stipulation, a side or a condition on a line of its own is.
#include "input/formats/paragraphs.hpp"

#include <utility>

namespace matecore::detail {
namespace {

void merge_into(Fields& target, const ProblemFields& said, std::optional<Message>& error) {
    if (!target.error) target.error = std::move(error);
    target.merge(said);
}

PlainGrid& append_plain_grid(Entries& entries) {
    PlainGrids* last = entries.empty() ? nullptr : std::get_if<PlainGrids>(&entries.back());
    if (last == nullptr || last->count == last->grids.size())
        last = std::get_if<PlainGrids>(&entries.emplace_back(std::in_place_type<PlainGrids>));
    return last->grids[last->count++];
}

}  // namespace

void Paragraphs::add_position(Fields&& position) {
    give_out();
    // What is wrong with a problem may be only its stipulation.
    if (!position.error || position.problem.topics != 0) last_format_ = position.format;
    last_ = std::move(position);
    letters_.reset();
    start_position();
}

void Paragraphs::add_grid(const GridLetters& letters, const Board& board, std::uint64_t line) {
    give_out();
    last_format_ = InputFormat::grid;
    // Fields are large, and those of a plain grid can serve again.
    if (!last_is_plain_grid()) last_.emplace(InputFormat::grid, line, std::string_view(), Variant::standard);
    last_->line = line;
    ProblemFields& own = last_->problem;
    if (own.topics != 0 || !own.setup) {
        own = {};
        own.setup.emplace();
        own.open_castling = {};
    }
    own.setup->board = board;
    letters_ = letters;
    start_position();
}

bool Paragraphs::last_is_plain_grid() const noexcept {
    return letters_ && last_ && last_->format == InputFormat::grid && !last_->error &&
           last_->move_lists.empty() && (last_->problem.topics & ~(topic::side | topic::number)) == 0 &&
           last_->problem.solutions == 0;
}

void Paragraphs::start_position() {
    const unsigned topics = heading_ ? heading_->problem.topics : 0;
    if (!is_in_paragraph_) {
        above_first_ = topics;
        is_undecided_ = (topics & topic::number) != 0 && (topics & topic::stipulation) == 0;
    }
    ever_above_ |= topics;
    if (heading_) merge_into(*last_, heading_->problem, heading_->error);
    heading_.reset();
    given_out_ = false;
    is_in_paragraph_ = true;
}

bool Paragraphs::last_contradicts(const ProblemFields& said) const noexcept {
    const ProblemFields& own = last_->problem;
    const std::optional<Color> side = own.setup_has_side ? own.setup->side_to_move : own.side;
    return (said.topics & own.topics & topic::stipulation) != 0 || (said.side && side && said.side != side);
}

// A lone `#2` above the first position is a number or a stipulation. So a later stipulation waits as a
// heading, and belongs below its position only if another number or a solution comes before the next.
void Paragraphs::put_undecided_below() {
    if (!is_undecided_ || !heading_ || !is_in_paragraph_) return;
    const ProblemFields& said = heading_->problem;
    if (!said.stipulation || (said.topics & above_first_) != 0 || last_contradicts(said)) return;
    is_undecided_ = false;
    put_heading_below();
}

void Paragraphs::put_heading_below() {
    attach(heading_->problem, heading_->line, heading_->error);
    heading_.reset();
}

void Paragraphs::add_fields(const ProblemFields& said, std::uint64_t line, std::optional<Message> error) {
    if (said.topics == topic::number) put_undecided_below();
    // One that repeats the heading shows that to be a title.
    if (is_undecided_ && !heading_ && said.stipulation && said.stipulation->is_forced_mate() &&
        said.stipulation->length == last_->problem.noted_length)
        is_undecided_ = false;
    const unsigned above = above_first_ | (is_undecided_ ? topic::stipulation : 0U);
    const bool is_below =
        !heading_ && is_in_paragraph_ && (said.topics & above) == 0 && !last_contradicts(said);
    // A twin follows its diagram, even in another paragraph, unless the file has shown otherwise.
    const bool is_late_twin =
        last_ && !heading_ && said.topics == topic::twins && (ever_above_ & topic::twins) == 0;
    if (is_below || is_late_twin) return attach(said, line, error);
    if (heading_) return merge_into(*heading_, said, error);
    heading_.emplace(InputFormat::fen, line, std::string_view(), Variant::standard).problem = said;
    heading_->error = std::move(error);
}

void Paragraphs::attach(const ProblemFields& said, std::uint64_t line, std::optional<Message>& error) {
    if (!given_out_) return merge_into(*last_, said, error);
    const unsigned topics = said.topics;
    const bool agrees = topics == topic::side && last_->problem.setup_has_side && !last_contradicts(said);
    last_->problem.topics |= topics;
    if (topics == topic::number || agrees) return;
    entries_.emplace_back(
        Message{Severity::error,
                "this comes too late for the position in line " + std::to_string(last_->line) +
                    ", which has been answered; write it before the position, or on its line",
                line});
}

bool Paragraphs::add_solution(std::string_view moves) {
    constexpr std::size_t max_lists = 4;
    put_undecided_below();
    if (!holds_position() || heading_ || last_->move_lists.size() >= max_lists) return false;
    // Below a twin, moves without a label may be any twin's.
    if (!last_->problem.twins.empty() && last_->problem.twins.back().line > last_->line) return false;
    last_->move_lists.push_back(last_->keep(std::string(moves)));
    return true;
}

void Paragraphs::add_message(Message message) {
    // They wait only so that messages come in the order of their lines.
    constexpr std::size_t max_waiting = 100;
    if (holds_position() && messages_.size() < max_waiting) return messages_.push_back(std::move(message));
    entries_.emplace_back(std::move(message));
}

// Fields in a paragraph with no position stand above or below theirs as those of the file's first did.
void Paragraphs::end_paragraph() {
    const bool was_in_paragraph = std::exchange(is_in_paragraph_, false);
    if (!heading_ || !last_) return;
    const ProblemFields& said = heading_->problem;
    const bool has_stipulation = (said.topics & last_->problem.topics & topic::stipulation) != 0;
    if (was_in_paragraph ? has_stipulation : last_contradicts(said) || (said.topics & ever_above_) != 0)
        return;
    put_heading_below();
}

void Paragraphs::give_out() {
    if (!holds_position()) return;
    if (last_is_plain_grid()) {
        PlainGrid& grid = append_plain_grid(entries_);
        grid.board = last_->problem.setup->board;
        grid.line = last_->line;
        grid.letters = *letters_;
        grid.side = last_->problem.side;
        grid.noted_length = last_->problem.noted_length;
    } else {
        if (GridText text; letters_ && last_->format == InputFormat::grid)
            last_->text = last_->keep(std::string(on_one_line(*letters_, text)));
        letters_.reset();
        // What is left behind still tells what the position had.
        entries_.emplace_back(std::move(*last_));
    }
    given_out_ = true;
    for (Message& message : messages_) entries_.emplace_back(std::move(message));
    messages_.clear();
}

void Paragraphs::finish() {
    // No position follows for the fields to stand above.
    ever_above_ = 0;
    end_paragraph();
    give_out();
    if (heading_ && heading_->problem.topics != topic::number) {
        entries_.emplace_back(recurring_message(
            Severity::warning,
            "skipped a stipulation, a side, a condition or a twin that belongs to no position",
            heading_->line, "skipped stipulations"));
    }
    heading_.reset();
    last_.reset();
}

}  // namespace matecore::detail
