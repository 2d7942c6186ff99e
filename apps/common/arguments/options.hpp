// The options that several programs share.
#pragma once

#include <matecore/mate/endings.hpp>
#include <matecore/queens/notation.hpp>
#include <matecore/rules/setup.hpp>

#include "common/arguments/command.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace matecore::app {

using TimeLimit = std::optional<std::chrono::duration<double>>;

// -j N. The variable stays 0 for all cores.
void add_threads(Command& command, unsigned& threads);
// --hash MB, from `min` to 1 TB.
void add_hash(Command& command, std::size_t& megabytes, int min, const std::string& help);
// What the tables of the endings leave to a search, of the memory that a user has allowed for both.
inline std::size_t bytes_for_search(std::size_t allowed, const Endings& endings) {
    return allowed - std::min(endings.bytes(), allowed - allowed / 16);
}
// --time SECONDS, up to a year.
void add_time(Command& command, TimeLimit& limit, int default_seconds, const std::string& help);
void add_chess960(Command& command, Variant& variant);
// --fen TEXT, in place of the positional argument `file`.
void add_fen(Command& command, std::optional<std::string>& fen, const std::string& file);
// --from 0|1.
void add_from(Command& command, CountFrom& from);
void add_json(Command& command, bool& json);
// --max-messages N, which the console obeys.
void add_message_limit(Command& command);

}  // namespace matecore::app
