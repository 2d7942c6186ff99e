#include "common/output/file_messages.hpp"

#include "common/output/console.hpp"

#include <utility>

#include <fmt/format.h>

namespace matecore::app {

void FileMessages::report(const Message& message) {
    if (message.once && std::exchange(said_once_, true)) return;
    if (!message.kind.empty() && message_limit() != 0 && ++kinds_[message.kind] > 1) return;
    app::report(file_, message);
}

void FileMessages::sum_up() const {
    for (const auto& [kind, count] : kinds_) {
        if (count < 2) continue;
        app::report(file_,
                    {Severity::note, fmt::format("{} {} in all; --max-messages 0 shows each", count, kind)});
    }
}

}  // namespace matecore::app
