// How to draw boards on standard output.
#pragma once

#include <matecore/report/diagram.hpp>

#include "common/output/console.hpp"

#include <cstdlib>

namespace matecore::app {

inline TerminalStyle terminal_style() {
    if (!prints_to_terminal()) return TerminalStyle::ascii;
    for (const char* const name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const char* const value = std::getenv(name);
        if (value == nullptr || *value == '\0') continue;
        const std::string_view locale = value;
        if (locale.find("UTF") == std::string_view::npos && locale.find("utf") == std::string_view::npos) {
            return TerminalStyle::ascii;
        }
        break;
    }
    return use_color() ? TerminalStyle::color : TerminalStyle::unicode;
}

}  // namespace matecore::app
