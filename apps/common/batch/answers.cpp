#include "common/batch/answers.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>

#include "common/output/console.hpp"

#include <algorithm>
#include <utility>

namespace matecore::app {
namespace {

// A game has no line of its own, so its position stands for it.
std::string input_of(const Record& record) {
    return record.game != nullptr && record.position != nullptr ? to_fen(*record.position)
                                                                : std::string(record.text);
}

}  // namespace

void Answers::append_input(const Record& record) {
    const auto is_plain = [](char byte) { return (byte >= ' ' && byte < '\x7f') || byte == '\t'; };
    if (record.game == nullptr && std::all_of(record.text.begin(), record.text.end(), is_plain)) {
        text.append(record.text).push_back('\t');
        return;
    }
    const std::string input = input_of(record);
    for (std::size_t start = 0, end = 0; start <= input.size(); start = end + 1) {
        end = std::min(input.find('\t', start), input.size());
        text.append(printable(std::string_view(input).substr(start, end - start))).push_back('\t');
    }
}

JsonLine Answers::start_json(const Record& record) {
    JsonLine json(text);
    json.text("file", file).number("line", record.line);
    if (record.game != nullptr) json.number("game", record.game->number);
    if (!record.id.empty()) json.text("id", record.id);
    if (with_input) json.text("input", input_of(record));
    return json;
}

void Answers::say(Message message) {
    messages_.push_back(std::move(message));
    places_.push_back(text.size());
}

void Answers::drop_text() {
    text.clear();
    places_.assign(places_.size(), 0);
}

void Answers::deliver(Tally& total, bool& said_once) {
    std::size_t printed = 0;
    for (std::size_t next = 0; next < messages_.size(); ++next) {
        if (messages_[next].once && std::exchange(said_once, true)) continue;
        print(std::string_view(text).substr(printed, places_[next] - printed));
        printed = places_[next];
        report(file, messages_[next]);
    }
    print(std::string_view(text).substr(printed));
    for (const std::function<void()>& action : actions_) action();

    total.records += tally.records;
    total.successes += tally.successes;
    total.failures += tally.failures;
    tally = {};
    text.clear();
    messages_.clear();
    places_.clear();
    actions_.clear();
}

}  // namespace matecore::app
