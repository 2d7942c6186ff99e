#include <matecore/notation/pgn_game.hpp>

#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/san.hpp>
#include <matecore/notation/uci.hpp>

#include "notation/pgn/syntax.hpp"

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
    for (const PgnTag& tag : game.tags) tags[tag.name] = tag.value;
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

class MovetextWriter {
public:
    explicit MovetextWriter(std::string& text) : text_(text), line_start_(text.size()) {}

    std::optional<Error> write_line(const PgnLine& line, Position position, std::size_t depth) {
        if (depth > max_pgn_depth) {
            return Error(ErrorCode::limit_exceeded, detail::too_deep());
        }
        write_comments(line.comments_before);
        bool needs_number = true;
        for (const PgnMove& step : line.moves) {
            if (step.move.is_null() ? position.in_check() : !position.is_legal(step.move)) {
                return Error(
                    ErrorCode::illegal_move,
                    fmt::format("illegal move {} in {}", to_uci(position, step.move), to_fen(position)));
            }
            const bool white = position.side_to_move() == Color::white;
            if (white || needs_number)
                write(fmt::format("{}{}", position.fullmove_number(), white ? "." : "..."));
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

    // Adds a token, on a new line if this one would reach 80 characters.
    void write(std::string_view token) {
        if (const std::size_t used = text_.size() - line_start_; used > 0) {
            // Other programs would take a line that starts with one of these for an escape or a tag.
            const bool may_start_line =
                !token.starts_with('%') && (!token.starts_with('[') || token.starts_with("[%"));
            if (used + 1 + token.size() >= 80 && may_start_line) {
                end_line();
            } else {
                text_ += ' ';
            }
        }
        text_ += token;
    }

private:
    void end_line() {
        text_ += '\n';
        line_start_ = text_.size();
    }

    void write_comment(std::string comment) {
        // Braces cannot be escaped, but they mean nothing in a comment that runs to the end of its line.
        if (comment.find_first_of("{}") != std::string::npos) {
            std::replace(comment.begin(), comment.end(), '\n', ' ');
            write("; " + detail::tidy_comment(comment));
            return end_line();
        }
        write("{");
        for (std::size_t start = 0, end = 0; start < comment.size(); start = end + 1) {
            end = std::min(comment.find_first_of(" \n", start), comment.size());
            if (end > start) write(std::string_view(comment).substr(start, end - start));
            if (comment[end] == '\n') end_line();
        }
        write("}");
    }

    std::string& text_;
    std::size_t line_start_;
};

}  // namespace

std::string_view to_pgn(PgnResult result) noexcept {
    constexpr std::array<std::string_view, 4> marks{"*", "1-0", "0-1", "1/2-1/2"};
    return marks[static_cast<std::size_t>(result)];
}

Result<std::string> to_pgn(const PgnGame& game) {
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

    MovetextWriter writer(text);
    if (std::optional<Error> error = writer.write_line(game.main_line, game.start, 0))
        return *std::move(error);
    writer.write_comments(game.main_line.comments_after);
    writer.write(to_pgn(game.result));
    text += "\n\n";
    return text;
}

}  // namespace matecore
