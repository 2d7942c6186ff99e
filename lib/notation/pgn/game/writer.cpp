#include <matecore/notation/pgn_game.hpp>

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "notation/pgn/syntax.hpp"
#include "notation/pgn/tags.hpp"
#include "text/messages.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::known_tag;
using detail::KnownTag;

// The Seven Tag Roster comes first, in its own order, and the other tags follow in ASCII order.
struct ExportOrder {
    static auto key(std::string_view name) {
        return std::pair(std::min(known_tag(name), KnownTag::fen), name);
    }
    bool operator()(std::string_view left, std::string_view right) const { return key(left) < key(right); }
};

using ExportTags = std::map<std::string_view, std::string, ExportOrder>;

ExportTags export_tags(const PgnGame& game) {
    ExportTags tags{{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
                    {"Round", "?"}, {"White", "?"}, {"Black", "?"}};
    for (const PgnTag& tag : game.tags) {
        const KnownTag known = known_tag(tag.name);
        tags[known == KnownTag::other ? std::string_view(tag.name)
                                      : detail::known_tag_names[static_cast<std::size_t>(known)]] = tag.value;
    }
    tags["Result"] = to_pgn(game.result);

    const Variant variant = game.start.variant();
    if (tags.contains("FEN") || game.start.setup() != Setup::initial()) {
        tags["FEN"] = to_fen(game.start);
        tags["SetUp"] = "1";
    } else if (tags.contains("SetUp")) {
        tags["SetUp"] = "0";
    }
    const auto named = tags.find("Variant");
    if (detail::variant_named(named == tags.end() ? "" : named->second) != variant) {
        tags["Variant"] = variant == Variant::chess960 ? "Chess960" : "Standard";
    }
    return tags;
}

void append_tag(std::string& text, std::string_view name, std::string_view value) {
    text += fmt::format("[{} \"", name);
    for (const char byte : to_utf8(value)) {
        if (byte == '"' || byte == '\\') text += '\\';
        text += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    text += "\"]\n";
}

// Braces cannot be escaped. A `{` inside a comment is safe unless something like the start of a game comes
// before it: a reader would then take the comment for unclosed.
bool fits_between_braces(std::string_view comment) noexcept {
    if (comment.find('}') != std::string_view::npos) return false;
    const std::size_t brace = comment.rfind('{');
    const std::string_view before = comment.substr(0, brace == std::string_view::npos ? 0 : brace);
    return before.find('"', before.find('[')) == std::string_view::npos &&
           before.find("\n\n1.") == std::string_view::npos;
}

// The length of a comment's next word. Programs search lines for commands such as [%clk 0:05:00], so one
// counts as a word.
std::size_t unbroken_length(std::string_view comment) noexcept {
    std::size_t length = 0;
    for (; length < comment.size() && comment[length] != ' ' && comment[length] != '\n'; ++length) {
        if (!comment.substr(length).starts_with("[%")) continue;
        const std::size_t end = comment.find_first_of("[]\n", length + 1);
        if (end != std::string_view::npos && comment[end] == ']') length = end;
    }
    return length;
}

class MovetextWriter {
public:
    MovetextWriter(std::string& text, const PgnFormat& format)
        : text_(text), format_(format), line_start_(text.size()) {}

    std::optional<Error> write_line(const PgnLine& line, Position position, std::size_t depth) {
        if (depth > max_pgn_depth) {
            return Error(ErrorCode::limit_exceeded, detail::too_deep());
        }
        write_comments(line.comments_before);
        bool needs_number = true;
        for (const PgnMove& step : line.moves) {
            if (std::optional<Error> error = detail::check_move_or_pass(position, step.move)) return error;
            if (position.side_to_move() == Color::white || needs_number) write(move_number_text(position));
            write(to_san(position, step.move));
            for (const Nag nag : step.nags) write(fmt::format("${}", static_cast<unsigned>(nag)));
            write_comments(step.comments);
            for (const PgnLine& variation : step.variations) {
                write("(");
                if (std::optional<Error> error = write_line(variation, position, depth + 1)) return error;
                write(")");
                write_comments(variation.comments_after);
            }
            needs_number = !step.nags.empty() || !step.comments.empty() || !step.variations.empty();
            position = position.after_move_or_pass(step.move);
        }
        return std::nullopt;
    }

    void write_comments(const std::vector<std::string>& comments) {
        for (const std::string& comment : comments) write_comment(detail::tidy_comment(comment));
    }

    // Adds a token, on a new line if this one would grow too long. Other programs take a line that starts
    // with % or [ for an escape or a tag, so such a token takes the words before it along, or else is
    // indented.
    void write(std::string_view token) {
        const bool may_start_line = !token.starts_with('%') && !token.starts_with('[');
        const auto fits_from = [&](std::size_t start) {
            return fits_line(text_.size() - start + 1 + token.size());
        };
        if (text_.size() > line_start_ && !fits_from(line_start_)) {
            if (!may_start_line && last_break_ > line_start_ && fits_from(last_break_)) {
                text_[last_break_ - 1] = '\n';
                line_start_ = last_break_;
            } else {
                end_line();
            }
        }
        if (text_.size() > line_start_ || !may_start_line) text_ += ' ';
        if (may_start_line) last_break_ = text_.size();
        text_ += token;
    }

private:
    [[nodiscard]] bool fits_line(std::size_t length) const noexcept {
        return format_.line_width == 0 || length <= format_.line_width;
    }

    void end_line() {
        text_ += '\n';
        line_start_ = text_.size();
    }

    void write_comment(std::string comment) {
        if (format_.replace_braces && !fits_between_braces(comment)) {
            std::replace(comment.begin(), comment.end(), '{', '(');
            std::replace(comment.begin(), comment.end(), '}', ')');
        }
        if (!fits_between_braces(comment)) {
            // On one line it may fit after all.
            std::replace(comment.begin(), comment.end(), '\n', ' ');
            comment = detail::tidy_comment(comment);
        }
        if (!fits_between_braces(comment)) {
            write("; " + comment);
            return end_line();
        }
        // A comment that is all commands stays on one line with its braces.
        if (comment.starts_with("[%") && comment.ends_with(']') && comment.find('\n') == std::string::npos &&
            fits_line(comment.size() + 4))
            return write("{ " + comment + " }");
        write("{");
        for (std::size_t start = 0, end = 0; start < comment.size(); start = end + 1) {
            end = start + unbroken_length(std::string_view(comment).substr(start));
            if (end > start) write(std::string_view(comment).substr(start, end - start));
            if (comment[end] == '\n') end_line();
        }
        write("}");
    }

    std::string& text_;
    PgnFormat format_;
    std::size_t line_start_;
    std::size_t last_break_ = 0;  // where the latest token that may start a line begins
};

}  // namespace

std::string_view to_pgn(PgnResult result) noexcept {
    constexpr std::array<std::string_view, 4> marks{"*", "1-0", "0-1", "1/2-1/2"};
    return marks[static_cast<std::size_t>(result)];
}

Result<std::string> to_pgn(const PgnGame& game, const PgnFormat& format) {
    std::string text;
    for (const auto& [name, value] : export_tags(game)) {
        if (name.empty() || detail::find_tag_name_end(name, 0) < name.size()) {
            return Error(
                ErrorCode::invalid_argument,
                fmt::format(
                    "{} cannot be the name of a tag, expected ASCII without spaces, quotes or brackets",
                    in_quotes(name)));
        }
        append_tag(text, name, value);
    }
    text += '\n';

    MovetextWriter writer(text, format);
    if (std::optional<Error> error = writer.write_line(game.main_line, game.start, 0))
        return *std::move(error);
    writer.write_comments(game.main_line.comments_after);
    writer.write(to_pgn(game.result));
    text += "\n\n";
    return text;
}

}  // namespace matecore
