// The commands in comments, such as [%clk 0:05:00] and [%eval 0.17].
#include <matecore/notation/pgn_game.hpp>

#include "platform/cpu.hpp"
#include "text/words.hpp"

namespace matecore {
namespace {

using detail::is_digit;

// A line may have been broken anywhere between the parts of a command.
void skip_line_break(std::string_view& text) noexcept {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
}

// Reads the numbers in a command's value, from the left.
class CommandValue {
public:
    explicit CommandValue(std::string_view text) noexcept : rest_(text) {}

    [[nodiscard]] bool at_end() const noexcept { return rest_.empty(); }

    [[nodiscard]] bool at(char sign) const noexcept { return rest_.starts_with(sign); }

    bool take(char sign) noexcept {
        if (!at(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    bool take_comma() noexcept {
        skip_line_break(rest_);
        const bool found = take(',');
        skip_line_break(rest_);
        return found;
    }

    // 1 or -1.
    int take_sign() noexcept {
        const std::size_t minus = take('+') ? 0 : detail::dash_length(rest_);
        rest_.remove_prefix(minus);
        return minus > 0 ? -1 : 1;
    }

    // Stops after six digits, so that no sum of these overflows.
    std::optional<int> take_number() noexcept {
        int number = 0;
        std::size_t length = 0;
        for (; length < 6 && length < rest_.size() && is_digit(rest_[length]); ++length)
            number = 10 * number + (rest_[length] - '0');
        rest_.remove_prefix(length);
        return length > 0 ? std::optional(number) : std::nullopt;
    }

    // A point and the digits after it, in thousandths; 0 if there is no point.
    int take_thousandths() noexcept {
        int thousandths = 0;
        if (!take('.')) return 0;
        for (int unit = 100; !at_end() && is_digit(rest_.front()); unit /= 10) {
            thousandths += unit * (rest_.front() - '0');
            rest_.remove_prefix(1);
        }
        return thousandths;
    }

private:
    std::string_view rest_;
};

// The fast path, for a comment that is just `[%clk h:mm:ss]`, as most of Lichess's are.
std::optional<std::chrono::seconds> lone_clock(std::string_view comment) noexcept {
    constexpr std::string_view form = "[%clk 0:00:00]";
    if (comment.size() != form.size() || !comment.starts_with(form.substr(0, 6))) return std::nullopt;
    const auto digit = [comment](std::size_t at) { return static_cast<unsigned>(comment[at] - '0'); };
    if (comment[7] != ':' || comment[10] != ':' || comment[13] != ']' || digit(6) > 9 || digit(8) > 5 ||
        digit(9) > 9 || digit(11) > 5 || digit(12) > 9)
        return std::nullopt;
    return std::chrono::seconds(3600 * digit(6) + 600 * digit(8) + 60 * digit(9) + 10 * digit(11) +
                                digit(12));
}

// ChessBase writes centipawns, and for a mate 32767 less the plies to it.
PgnEval chessbase_eval(int sign, int score, int depth) noexcept {
    constexpr int mate = 32'767;
    constexpr int longest_mate = 32'000;
    if (score < longest_mate || score > mate) return {PgnEval::Kind::centipawns, sign * score, depth};
    return {PgnEval::Kind::mate, sign * ((mate - score + 1) / 2), depth};
}

}  // namespace

std::optional<std::string_view> find_command(std::string_view comment, std::string_view name) noexcept {
    for (std::size_t at = 0; (at = comment.find('[', at)) != std::string_view::npos; ++at) {
        std::string_view rest = comment.substr(at + 1);
        skip_line_break(rest);
        if (!rest.starts_with('%')) continue;
        rest.remove_prefix(1);
        skip_line_break(rest);
        if (!rest.starts_with(name)) continue;
        rest.remove_prefix(name.size());
        if (!rest.starts_with(']') && detail::space_length(rest) == 0) continue;
        const std::size_t bracket = rest.find(']');
        if (bracket == std::string_view::npos) break;
        return detail::trimmed(rest.substr(0, bracket));
    }
    return std::nullopt;
}

// Flattened, because in a large unit g++ stops inlining the comparisons of the fast path.
MATECORE_FLATTEN std::optional<std::chrono::milliseconds> find_clock(std::string_view comment,
                                                                     std::string_view name) noexcept {
    if (const std::optional<std::chrono::seconds> clock = lone_clock(comment); clock && name == "clk")
        return clock;
    CommandValue value(find_command(comment, name).value_or(""));
    std::int64_t seconds = 0;
    int fields = 0;
    do {
        const std::optional<int> number = value.take_number();
        if (!number || ++fields > 3) return std::nullopt;
        seconds = 60 * seconds + *number;
    } while (value.take(':'));
    const int thousandths = value.take_thousandths();
    if (fields < 2 || !value.at_end()) return std::nullopt;
    return std::chrono::milliseconds(1000 * seconds + thousandths);
}

std::optional<PgnEval> find_eval(std::string_view comment) noexcept {
    CommandValue value(find_command(comment, "eval").value_or(""));
    PgnEval eval{value.take('#') ? PgnEval::Kind::mate : PgnEval::Kind::centipawns};
    const int sign = value.take_sign();
    const std::optional<int> whole = value.take_number();
    if (!whole) return std::nullopt;
    const bool is_whole = eval.kind == PgnEval::Kind::centipawns && !value.at('.');
    eval.value =
        sign *
        (eval.kind == PgnEval::Kind::mate ? *whole : 100 * *whole + (value.take_thousandths() + 5) / 10);
    if (value.take_comma()) {
        eval.depth = value.take_number();
        if (!eval.depth) return std::nullopt;
        if (is_whole) eval = chessbase_eval(sign, *whole, *eval.depth);
    }
    return value.at_end() ? std::optional(eval) : std::nullopt;
}

}  // namespace matecore
