#include <matecore/notation/move_text.hpp>

#include <algorithm>
#include <vector>

namespace matecore {
namespace {

// No move takes more than seven characters, so its text sorts as one big-endian number.
struct WrittenMove {
    std::uint64_t text;
    Move move;
};

std::vector<WrittenMove> write_and_sort(const Position& position, std::span<const Move> moves,
                                        Notation notation) {
    std::vector<WrittenMove> written;
    written.reserve(moves.size());
    for (const Move move : moves) {
        const std::string text = to_text(position, move, notation);
        std::uint64_t packed = 0;
        for (const char character : text) packed = packed << 8U | static_cast<unsigned char>(character);
        written.push_back({packed << (64 - 8 * text.size()), move});
    }
    std::sort(written.begin(), written.end(),
              [](const WrittenMove& left, const WrittenMove& right) { return left.text < right.text; });
    return written;
}

}  // namespace

std::string to_text(const Position& position, Move move, Notation notation) {
    if (notation == Notation::san) return to_san(position, move);
    std::string text = to_uci(position, move);
    if (notation == Notation::squares) text.resize(4);
    return text;
}

MoveList sorted_by_text(const Position& position, std::span<const Move> moves, Notation notation) {
    MoveList sorted;
    for (const WrittenMove& written : write_and_sort(position, moves, notation))
        sorted.push_back(written.move);
    return sorted;
}

std::string sorted_text(const Position& position, std::span<const Move> moves, Notation notation) {
    std::string joined;
    std::uint64_t previous = 0;
    for (const WrittenMove& written : write_and_sort(position, moves, notation)) {
        if (written.text == previous) continue;
        previous = written.text;
        if (!joined.empty()) joined += ' ';
        for (std::uint64_t rest = written.text; rest != 0; rest <<= 8U)
            joined += static_cast<char>(rest >> 56U);
    }
    return joined;
}

std::string line_text(Position start, std::span<const Move> line, Notation notation) {
    std::string joined;
    for (const Move move : line) {
        if (!joined.empty()) joined += ' ';
        joined += to_text(start, move, notation);
        start = start.after_move_or_pass(move);
    }
    return joined;
}

}  // namespace matecore
