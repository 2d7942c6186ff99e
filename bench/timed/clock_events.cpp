// Counts what clocks.cpp counts, by next_event() and with a clock parser of its own, so that only the
// reader is timed.
#include <matecore/notation/pgn_reader.hpp>

#include <fstream>
#include <iostream>

namespace mc = matecore;

namespace {

// The seconds in [%clk h:mm:ss].
std::optional<std::uint64_t> clock_seconds(std::string_view comment) {
    constexpr std::string_view command = "[%clk ";
    const std::size_t start = comment.find(command);
    if (start == std::string_view::npos) return std::nullopt;
    std::uint64_t seconds = 0;
    std::uint64_t field = 0;
    for (const char byte : comment.substr(start + command.size())) {
        if (byte == ':') {
            seconds = 60 * (seconds + field);
            field = 0;
        } else if (byte >= '0' && byte <= '9') {
            field = 10 * field + static_cast<std::uint64_t>(byte - '0');
        } else {
            break;
        }
    }
    return seconds + field;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    std::ifstream file(argv[1], std::ios::binary);
    std::uint64_t clocks = 0;
    std::uint64_t total_seconds = 0;
    std::uint64_t captures = 0;
    mc::PgnReader games(file);
    while (games.next_game()) {
        bool captured = false;
        while (const std::optional<mc::PgnEvent> event = games.next_event()) {
            if (event->kind == mc::PgnEvent::Kind::move) captured = event->position.is_capture(event->move);
            if (event->kind == mc::PgnEvent::Kind::begin_variation) games.skip_variation();
            if (event->kind != mc::PgnEvent::Kind::comment) continue;
            if (const std::optional<std::uint64_t> seconds = clock_seconds(event->comment)) {
                ++clocks;
                total_seconds += *seconds;
                if (captured) ++captures;
            }
        }
    }
    std::cout << clocks << " clocks, " << 1000 * total_seconds << " ms, " << captures << " captures\n";
    return games.error() ? 2 : 0;
}
