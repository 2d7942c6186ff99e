// Decides where games start and end. docs/pgn.md gives the rules.
#include <matecore/notation/pgn_scanner.hpp>

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/prose.hpp"
#include "notation/pgn/syntax.hpp"
#include "notation/pgn/tags.hpp"
#include "notation/san/san.hpp"

#include <algorithm>

namespace matecore {
namespace detail {
namespace {

// The most bytes to look ahead within a line. The scan stays this far behind the end of an unfinished line,
// so that no decision depends on how the text arrives.
constexpr std::size_t max_lookahead = 256;

// Whether a byte among the moves may start a comment, a variation, a result or another game. Ranges save
// comparisons: # to * includes % ( ), and - to / includes the dot.
constexpr auto matters_among_moves = [](auto byte, auto next) {
    const auto starts_result_or_game = (byte == '1' && next < '0' && next > ',') ||
                                       ((byte | 1) == '1' && (next == '-' || next == ':' || next < 0));
    return (byte > '"' && byte < '+') || (byte | ' ') == '{' || byte == ';' || byte < 0 ||
           starts_result_or_game;
};

// Each bit becomes the XOR of itself and all lower bits.
constexpr std::uint64_t prefix_xor(std::uint64_t bits) noexcept {
    for (unsigned shift = 1; shift < 64; shift *= 2) bits ^= bits << shift;
    return bits;
}

// Passes over comments and the moves between them, from the `{` at `at` to the first thing before `end` that
// needs a closer look. It masks the comments of 64 bytes at once, because searching for one brace after
// another makes each search wait for the last.
std::size_t pass_plain_comments(std::string_view text, std::size_t at, std::size_t end) noexcept {
    for (std::uint64_t was_inside = 0; at < end; at += 64) {
        PaddedTail<64> tail;
        const char* const bytes = tail.readable({text.data() + at, text.size() - at});
        const std::uint64_t matters = matches<64>(bytes, matters_among_moves);
        const std::uint64_t braces = matches<64>(bytes, [](auto byte, auto) { return is_brace(byte); });
        const std::uint64_t digits =
            matches<64>(bytes, [](auto byte, auto) { return byte > '/' && byte < ':'; });
        // From each `{` to just before its `}`. Only the first is in `matters`, so a brace out of turn stops.
        const std::uint64_t inside = prefix_xor(braces) ^ was_inside;
        const std::uint64_t later_digits = digits & digits << 1U;
        const std::uint64_t stops = (matters & ~inside & ~later_digits) | (braces & ~matters & inside);
        if (stops != 0) {
            at += static_cast<unsigned>(std::countr_zero(stops));
            break;
        }
        was_inside = 0 - (inside >> 63U);
    }
    // The last comment may be unfinished, or have braces within.
    return at >= end || text[at] == '{' ? text.rfind('{', std::min(at, end) - 1) : at;
}

// What the front of the text turned out to be.
struct Segment {
    enum class Kind : std::uint8_t { undecided, filler, caption, game };

    Kind kind = Kind::undecided;
    std::size_t length = 0;
};

// One look at the text that has arrived, going on from where the last one stopped.
class Scan {
public:
    Scan(std::string_view text, PgnInput input, PgnScanState& state) noexcept
        : text_(text), ended_(input == PgnInput::ended), scan_end_(text.size()), state_(state) {
        if (ended_) return;
        const std::size_t min_scan_end = text.size() - std::min(text.size(), max_lookahead);
        // This runs for every game, and the text often ends deep in a long line of moves.
        const auto precedes_line_end = [](auto, auto next) { return next == '\n' || next == '\r'; };
        while (scan_end_ > min_scan_end + window_bytes &&
               window_matches(text.data() + scan_end_ - window_bytes - 1, precedes_line_end) == 0)
            scan_end_ -= window_bytes;
        while (scan_end_ > min_scan_end && !is_line_end(text[scan_end_ - 1])) --scan_end_;
    }

    Segment run(const PgnPlace& start) noexcept {
        std::optional<Segment> segment;
        while (!segment) {
            if (state_.offset >= scan_end_) return ended_ ? at_end() : Segment{};
            switch (state_.part) {
            case Part::before_game: segment = before_game(start); break;
            case Part::tags: segment = in_tags(); break;
            case Part::moves: segment = in_moves(); break;
            case Part::after_zeros: segment = after_zeros(); break;
            default: segment = after_result(); break;
            }
        }
        return *segment;
    }

    // Where the next game seems to start, after an unclosed comment or in an oversized game.
    [[nodiscard]] std::optional<std::size_t> find_next_game(std::size_t from, std::size_t to) const noexcept {
        const auto may_start = [](auto byte, auto next) {
            return byte == '[' || (byte == '1' && next == '.');
        };
        const std::string_view searched = text_.substr(0, to + 1);
        for (std::size_t at = from; (at = find_first(searched, at, may_start)) < to; ++at) {
            if (!(text_[at] == '[' ? starts_tag(at) : restarts_numbering(at))) continue;
            if (!text_.substr(0, gap_before(at).start).ends_with("\"]")) return at;
        }
        return std::nullopt;
    }

    // Everything before this offset can be judged now.
    [[nodiscard]] std::size_t scan_end() const noexcept { return scan_end_; }

private:
    using Part = PgnScanState::Part;
    // Nothing means that the scan goes on.
    using Step = std::optional<Segment>;

    struct Gap {
        std::size_t start;
        int line_ends;
    };

    static Segment game(std::size_t length) noexcept { return {Segment::Kind::game, length}; }
    static Segment filler(std::size_t length) noexcept { return {Segment::Kind::filler, length}; }

    Step go_to(std::size_t offset) noexcept {
        state_.offset = offset;
        return std::nullopt;
    }

    [[nodiscard]] Segment at_end() const noexcept {
        if (text_.empty()) return {};
        if (state_.part == Part::moves) return game_without_result(text_.size());
        return state_.part == Part::before_game ? filler(text_.size()) : game(text_.size());
    }

    // Leaves out the paragraphs of prose at the end, which are then scanned as captions.
    [[nodiscard]] Segment game_without_result(std::size_t end) const noexcept {
        constexpr std::size_t max_prose = 4096;  // so that little is scanned twice
        const std::size_t from = std::max(state_.first_move, end - std::min(end, max_prose));
        std::size_t length = end;
        for (std::size_t start = end; (end = gap_before(start).start) > from;) {
            for (start = end; start > from && !is_line_end(text_[start - 1]);) --start;
            // A line of moves nearly always shows it at once, by its last word.
            const std::string_view line = text_.substr(start, end - start);
            if (is_spelled_as_move(line.substr(line.rfind(' ') + 1)) || !is_plain_prose(line)) break;
            if (gap_before(skip_blanks(text_, start)).line_ends > 1) length = start;
        }
        return game(length);
    }

    [[nodiscard]] std::string_view line_at(std::size_t at) const noexcept {
        const std::string_view ahead = text_.substr(at, max_lookahead);
        return ahead.substr(0, find_line_end(ahead, 0));
    }

    // The white space that ends at an offset.
    [[nodiscard]] Gap gap_before(std::size_t at) const noexcept {
        Gap gap{at, 0};
        for (; gap.start > 0 && at - gap.start < max_lookahead / 2; --gap.start) {
            const char byte = text_[gap.start - 1];
            if (!is_line_end(byte) && byte != ' ' && byte != '\t') break;
            if (byte == '\n' || (byte == '\r' && !text_.substr(gap.start).starts_with('\n'))) ++gap.line_ends;
        }
        return gap;
    }

    // `[Name "`
    [[nodiscard]] bool starts_tag(std::size_t at) const noexcept {
        const std::string_view line = line_at(at);
        const std::size_t name = skip_blanks(line, 1);
        const std::size_t end = find_tag_name_end(line, name);
        return end > name && line[name] != '%' && byte_at(line, skip_blanks(line, end)) == '"';
    }

    // Whether a `1.` is White's first move at the start of a line. After tags it takes a blank line, as the
    // standard lets Black's first move be numbered `1.` too.
    [[nodiscard]] bool restarts_numbering(std::size_t at) const noexcept {
        if (gap_before(at).line_ends < (state_.has_tags ? 2 : 1)) return false;
        const std::string_view line = line_at(at);
        const std::string_view rest = line.substr(skip_blanks(line, 2));
        return rest.empty() || (rest.front() != '.' && first_character(rest).code_point != U'…');
    }

    // Comments are kept in case a game without tags follows them.
    Step before_game(const PgnPlace& start) noexcept {
        const std::size_t at = state_.offset;
        if (const std::size_t length = blank_length(text_, at)) {
            if (at > 0) return go_to(at + length);
            return filler(std::max(length, std::min(text_.find_first_not_of(" \t\r\n"), text_.size())));
        }
        // `#7` is a label and a position may follow it, so it is a caption and not a comment.
        if (at == 0 && text_[0] == '#' && is_digit(byte_at(text_, 1))) return caption();
        if (at == 0 && start.column == 1 && (text_[0] == '%' || text_[0] == '#')) {
            const std::optional<std::size_t> end = line_end();
            return end ? filler(*end) : Segment{};
        }
        if (starts_comment(at)) return skip_comment();
        if (text_[at] != '[' && holds_moves(without_tags(line_at(at)))) return begin_moves();
        if (at > 0) return filler(at);
        if (text_[0] != '[') return caption();
        if (const std::size_t length = wrapper_length(text_, 0)) return filler(length);
        if (const std::size_t length = bracketed_caption_length())
            return Segment{Segment::Kind::caption, length};
        state_.part = Part::tags;
        state_.has_tags = true;
        return std::nullopt;
    }

    // `[Easy]` or `[Diagram 3]`, which would otherwise start a game of its own.
    [[nodiscard]] std::size_t bracketed_caption_length() const noexcept {
        const RawTag tag = read_tag(text_.substr(0, max_lookahead), 0);
        return tag.flaw == RawTag::Flaw::unquoted && known_tag(tag.name) == KnownTag::other ? tag.end : 0;
    }

    static std::string_view without_tags(std::string_view line) noexcept {
        return line.substr(0, line.find('['));
    }

    Step caption() noexcept {
        const auto may_end = [](auto byte, auto) { return byte == '[' || byte == '\n' || byte == '\r'; };
        std::size_t end = find_first(text_, state_.searched, may_end);
        while (end < scan_end_ && text_[end] == '[' && !starts_tag(end) && wrapper_length(text_, end) == 0)
            end = find_first(text_, end + 1, may_end);
        if (end < scan_end_ || ended_) return Segment{Segment::Kind::caption, end};
        state_.searched = scan_end_;
        return Segment{};
    }

    // An unfinished tag is parsed again from its bracket each time. Waiting until a huge one has doubled
    // keeps the time linear.
    [[nodiscard]] bool waits_for_long_tag() const noexcept {
        constexpr std::size_t long_tag = 4096;
        return state_.unfinished_tag > long_tag && !ended_ && text_.size() <= max_pgn_game_bytes &&
               text_.size() - state_.offset < 2 * state_.unfinished_tag;
    }

    Step in_tags() noexcept {
        const std::size_t at = state_.offset;
        if (const std::size_t length = blank_length(text_, at)) return go_to(at + length);
        if (starts_comment(at)) return skip_comment();
        if (text_[at] != '[') return begin_moves();

        if (waits_for_long_tag()) return Segment{};
        const RawTag tag = read_tag(text_, at);
        state_.unfinished_tag = tag.may_go_on ? text_.size() - at : 0;
        if (tag.may_go_on && !ended_) return Segment{};
        if (const std::size_t length = tag.flaw == RawTag::Flaw::none ? 0 : wrapper_length(text_, at))
            return text_[at + 1] == '/' ? game(at) : go_to(at + length);

        const KnownTag known = known_tag(tag.name);
        if (state_.roster == 0) state_.first_tag = static_cast<std::uint8_t>(known);
        const unsigned roster = state_.roster;
        if (repeats(state_.roster, known) && starts_next_game(known, roster, at)) return game(at);
        if (known == KnownTag::result) state_.double_forfeit = double_forfeit_at(tag.value, 0).has_value();
        // Passing the usual line end here saves a step for each tag.
        return go_to(tag.end + static_cast<std::size_t>(tag.end < text_.size() && text_[tag.end] == '\n'));
    }

    // Whether a repeated tag starts a new game: it is Event, or follows a blank line, or is the first tag
    // again in a list of FENs without moves. A blank line alone is not enough, as some programs write one
    // among the tags.
    [[nodiscard]] bool starts_next_game(KnownTag repeated, unsigned roster, std::size_t at) const noexcept {
        return repeated == KnownTag::event || gap_before(at).line_ends > 1 ||
               (repeated == static_cast<KnownTag>(state_.first_tag) && holds(roster, KnownTag::fen));
    }

    Step begin_moves() noexcept {
        state_.part = Part::moves;
        state_.first_move = state_.offset;
        return std::nullopt;
    }

    Step in_moves() noexcept {
        std::size_t at = find_first(text_, state_.offset, matters_among_moves);
        // The fast paths: past the 1. of move numbers such as 21, and past comments.
        while (at < scan_end_ && at > 0 && text_[at] == '1' && is_digit(text_[at - 1]))
            at = find_first<32>(text_, at + 1, matters_among_moves);
        if (at < scan_end_ && text_[at] == '{' && state_.searched <= at && state_.inner_braces == 0)
            at = pass_plain_comments(text_, at, scan_end_);
        if (at >= scan_end_) return go_to(scan_end_);
        state_.offset = at;
        if (starts_comment(at)) return skip_comment();

        if (text_[at] == '(') {
            ++state_.depth;
        } else if (text_[at] == ')') {
            if (state_.depth > 0) --state_.depth;
        } else if (text_[at] == '[') {
            const bool starts_line_as_tag = gap_before(at).line_ends > 0 && byte_at(text_, at + 1) >= 'A';
            if (starts_line_as_tag || starts_tag(at) || wrapper_length(text_, at) > 0)
                return game_without_result(at);
        } else if (text_[at] == '1' && byte_at(text_, at + 1) == '.') {
            const bool outside_variations = state_.depth == 0 || gap_before(at).start == state_.after_result;
            if (at > state_.first_move && outside_variations && restarts_numbering(at))
                return game_without_result(at);
        } else if (const std::optional<ResultMark> mark = result_at(text_, at)) {
            if (state_.depth == 0) state_.part = Part::after_result;
            state_.after_result = mark->end;
            return go_to(mark->end);
        } else if (const std::optional<ResultMark> zeros = double_forfeit_at(text_, at)) {
            if (state_.double_forfeit && state_.depth == 0) state_.part = Part::after_zeros;
            return go_to(zeros->end);
        }
        return go_to(at + first_character(text_.substr(at)).bytes);
    }

    // The 0-0 that the Result tag announces ends the game unless moves follow, in which case it was castling.
    Step after_zeros() noexcept {
        const std::size_t at = state_.offset;
        if (const std::size_t length = blank_length(text_, at)) return go_to(at + length);
        if (starts_comment(at)) return skip_comment();
        const std::string_view line = without_tags(line_at(at));
        const PgnToken::Kind next = next_token(line, 0).kind;
        const bool annotates = next == PgnToken::Kind::nag || next == PgnToken::Kind::open;
        if (gap_before(at).line_ends > 0 && !annotates && !holds_moves(line)) return game(at);
        state_.part = Part::moves;
        return std::nullopt;
    }

    // The comments on the line of the result still belong to the game, and so does a repeated result.
    Step after_result() noexcept {
        const std::size_t at = state_.offset;
        if (text_[at] == ' ' || text_[at] == '\t') return go_to(at + 1);
        if (text_[at] == '{' || text_[at] == ';') return skip_comment();
        if (const std::optional<ResultMark> mark = result_at(text_, at)) return go_to(mark->end);
        return game(at);
    }

    [[nodiscard]] bool starts_comment(std::size_t at) const noexcept {
        return text_[at] == '{' || text_[at] == ';' || starts_escape_line(text_, at);
    }

    std::optional<std::size_t> line_end() noexcept {
        state_.searched = find_line_end(text_, std::max(state_.offset, state_.searched));
        if (state_.searched == text_.size() && !ended_) return std::nullopt;
        return state_.searched;
    }

    // Tags inside a comment start a new game only if the comment seems unclosed: the next brace is a `{`, or
    // there is none.
    Step skip_comment() noexcept {
        if (text_[state_.offset] != '{') {
            const std::optional<std::size_t> end = line_end();
            return end ? go_to(*end) : Segment{};
        }
        const std::size_t brace = find_first(text_, std::max(state_.offset + 1, state_.searched),
                                             [](auto byte, auto) { return is_brace(byte); });
        state_.searched = std::min(brace, scan_end_);
        if (brace >= scan_end_ && !ended_) return Segment{};
        if (byte_at(text_, brace) == '}') return close_comment(brace);
        if (const std::optional<std::size_t> next = find_next_game(state_.offset, brace)) return game(*next);
        ++state_.inner_braces;
        return brace == text_.size() ? game(brace) : go_to(brace);
    }

    Step close_comment(std::size_t brace) noexcept {
        if (state_.inner_braces == 0) return go_to(brace + 1);
        const BalancingBrace outer = find_balancing_brace(text_, brace, state_.inner_braces);
        if (outer.may_go_on && !ended_) return Segment{};
        state_.inner_braces = 0;
        return go_to(outer.offset.value_or(brace) + 1);
    }

    std::string_view text_;
    bool ended_;
    std::size_t scan_end_;
    PgnScanState& state_;
};

}  // namespace
}  // namespace detail

std::optional<PgnText> PgnScanner::next(std::string_view& text, PgnInput input) noexcept {
    using detail::Segment, detail::max_lookahead, detail::Scan;
    using Part = detail::PgnScanState::Part;

    if (state_.part == Part::oversized) {
        const Scan scan(text, input, state_);
        const std::optional<std::size_t> next_game = scan.find_next_game(state_.offset, scan.scan_end());
        if (!next_game && input == PgnInput::continues) {
            const std::size_t searched = std::max(state_.offset, scan.scan_end());
            drop(text, searched - max_lookahead);
            state_.offset = max_lookahead;
            return std::nullopt;
        }
        drop(text, next_game.value_or(text.size()));
        state_ = {};
    }
    for (;;) {
        constexpr std::size_t max_scanned = max_pgn_game_bytes + max_lookahead + 1;
        const bool full = text.size() > max_scanned;
        Scan scan(text.substr(0, max_scanned), full ? PgnInput::continues : input, state_);
        const Segment found = scan.run(place_);
        if (found.kind == Segment::Kind::game) return take(text, found.length, PgnText::Kind::game);
        if (found.kind == Segment::Kind::caption) return take(text, found.length, PgnText::Kind::caption);
        if (found.kind == Segment::Kind::filler) {
            drop(text, found.length);
            state_ = {};
            continue;
        }
        if (!full) return std::nullopt;

        if (text[state_.offset] == '{') {
            const std::optional<std::size_t> next_game = scan.find_next_game(state_.offset, scan.scan_end());
            if (next_game) return take(text, *next_game, PgnText::Kind::game);
        }
        const bool has_tags = state_.has_tags;
        const PgnText oversized =
            take(text, max_pgn_game_bytes - max_lookahead, PgnText::Kind::oversized_game);
        state_ = {.part = Part::oversized, .has_tags = has_tags, .offset = max_lookahead};
        return oversized;
    }
}

PgnText PgnScanner::take(std::string_view& text, std::size_t length, PgnText::Kind kind) noexcept {
    if (kind != PgnText::Kind::caption) ++games_;
    if (kind == PgnText::Kind::game && length > max_pgn_game_bytes) kind = PgnText::Kind::oversized_game;
    const PgnText taken{text.substr(0, kind == PgnText::Kind::oversized_game ? 0 : length), kind, games_,
                        place_.line, place_.column};
    drop(text, length);
    state_ = {};
    return taken;
}

void PgnScanner::drop(std::string_view& text, std::size_t length) noexcept {
    const std::string_view dropped = text.substr(0, length);
    if (length > 0 && length < text.size() && detail::is_line_end(text[length]) &&
        !place_.after_carriage_return && !detail::is_line_end(dropped.back())) {
        // A line of moves may be long, and the line end after it makes its columns irrelevant.
        place_.line += detail::count_line_ends(dropped);
    } else if (dropped != detail::byte_order_mark) {
        place_.advance(dropped);
    }
    text.remove_prefix(length);
}

}  // namespace matecore
