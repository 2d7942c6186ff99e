// Decides whose a stipulation, a side or a condition on a line of its own is.
#include "input/formats/paragraphs.hpp"

#include <utility>

namespace matecore::detail {
namespace {

void merge_into(Fields& target, Fields& said) {
    if (!target.error) target.error = std::move(said.error);
    target.merge(said.problem);
}

}  // namespace

void Paragraphs::add_position(Fields&& position) {
    give_out();
    // What is wrong with a problem may be only its stipulation.
    if (!position.error || position.problem.topics != 0) last_format_ = position.format;
    const unsigned topics = heading_ ? heading_->problem.topics : 0;
    if (!is_in_paragraph_) above_first_ = topics;
    ever_above_ |= topics;
    if (heading_) merge_into(position, *heading_);
    heading_.reset();
    last_ = std::move(position);
    given_out_ = false;
    is_in_paragraph_ = true;
}

bool Paragraphs::last_contradicts(const ProblemFields& said) const noexcept {
    const ProblemFields& own = last_->problem;
    const std::optional<Color> side = own.setup_has_side ? own.setup->side_to_move : own.side;
    return (said.topics & own.topics & topic::stipulation) != 0 || (said.side && side && said.side != side);
}

void Paragraphs::add_fields(Fields fields) {
    const ProblemFields& said = fields.problem;
    // A twin always follows its diagram.
    const bool is_below =
        !heading_ && is_in_paragraph_ && (said.topics & above_first_) == 0 && !last_contradicts(said);
    if (is_below || (last_ && said.topics == topic::twins)) return attach(fields);
    if (heading_) return merge_into(*heading_, fields);
    heading_ = std::move(fields);
}

void Paragraphs::attach(Fields& fields) {
    const unsigned topics = fields.problem.topics;
    const bool agrees =
        topics == topic::side && last_->problem.setup_has_side && !last_contradicts(fields.problem);
    if (!given_out_) return merge_into(*last_, fields);
    last_->problem.topics |= topics;
    if (topics == topic::number || agrees) return;
    entries_.emplace_back(
        Message{Severity::error,
                "this comes too late for the position in line " + std::to_string(last_->line) +
                    ", which has been answered; write it before the position, or on its line",
                fields.line});
}

bool Paragraphs::add_solution(std::string_view moves) {
    constexpr std::size_t max_lists = 4;
    if (!holds_position() || heading_ || last_->move_lists.size() >= max_lists) return false;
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
    attach(*heading_);
    heading_.reset();
}

void Paragraphs::give_out() {
    if (!holds_position()) return;
    // What is left behind still tells what the position had.
    entries_.emplace_back(std::move(*last_));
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
            Severity::warning, "skipped a stipulation, a side or a condition that belongs to no position",
            heading_->line, "skipped stipulations"));
    }
    heading_.reset();
    last_.reset();
}

}  // namespace matecore::detail
