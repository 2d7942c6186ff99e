#include "notation/pgn/movetext.hpp"

#include <matecore/notation/move_text.hpp>

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/syntax.hpp"
#include "rules/wording.hpp"
#include "text/messages.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

constexpr const char* open_comment = "this comment is not closed, expected }";
constexpr const char* open_variation = "this variation is not closed, expected )";

}  // namespace

void PgnMovetext::open(const PgnHeader& header, Languages languages) {
    header_ = &header;
    text_ = messages_.game().text;
    offset_ = header.end;
    declined_.reset();
    if (header.start) line_.position = *header.start;
    line_.plies = 0;
    outer_lines_.clear();
    result_ = header.result;
    has_result_ = met_variation_ = false;
    stopped_ = !header.start;
    letters_.open(header.end, languages);
    early_nags_.clear();
    ahead_.clear();
    moves_given_ = comments_given_ = 0;
}

std::optional<PgnEvent> PgnMovetext::next_event() {
    if (moves_given_ == ahead_.moves.size() && comments_given_ == ahead_.comments.size()) read_ahead();
    if (comments_given_ < ahead_.comments.size() &&
        ahead_.comments[comments_given_].moves_before == moves_given_) {
        const RawComment& comment = ahead_.comments[comments_given_++];
        const std::string_view text = comment.is_tidy ? comment.text : tidied(comment.text);
        return PgnEvent{.kind = PgnEvent::Kind::comment, .position = line_.position, .comment = text};
    }
    if (moves_given_ < ahead_.moves.size()) return play(ahead_.moves[moves_given_++]);

    std::optional<PgnEvent> event = next_token_event();
    if (event && event->kind == PgnEvent::Kind::comment) event->comment = tidied(event->comment);
    return event;
}

std::optional<PgnEvent> PgnMovetext::next_token_event() {
    if (!early_nags_.empty() && line_.plies > 0) {
        const Nag nag = early_nags_.front();
        early_nags_.erase(early_nags_.begin());
        return PgnEvent{.kind = PgnEvent::Kind::nag, .position = line_.position, .nag = nag};
    }
    while (!stopped_) {
        const PgnToken token = next_token(text_, offset_);
        offset_ = token.end;
        if (std::optional<PgnEvent> event = on_token(token)) return event;
    }
    if (outer_lines_.empty()) return std::nullopt;
    return leave_variation();
}

void PgnMovetext::skip_variation() {
    if (outer_lines_.empty()) return;
    // The fast path stops at parentheses, so all that it has read ahead is in this variation.
    moves_given_ = ahead_.moves.size();
    comments_given_ = ahead_.comments.size();
    if (!stopped_) pass_parenthesis(line_.parenthesis, outer_lines_.size());
    leave_variation();
}

void PgnMovetext::read_main_line(PlainMoves& read, std::size_t needed, std::size_t likely) {
    read.enough_moves = likely;
    while (!stopped_ && read.moves.size() < needed) {
        if (may_take_fast_path() && offset_ != declined_) {
            offset_ = play_plain_moves(text_, offset_, line_.position, read);
            if (!read.has_enough()) declined_ = offset_;
        }
        line_.plies = read.moves.size();
        if (line_.plies >= needed) break;
        const std::optional<PgnEvent> event = next_token_event();
        if (!event) break;
        if (event->kind == PgnEvent::Kind::move) read.moves.push_back(event->move);
        if (event->kind == PgnEvent::Kind::begin_variation) skip_variation();
        if (event->kind == PgnEvent::Kind::comment && read.keeps_comments)
            read.comments.push_back({event->comment, read.moves.size(), false});
    }
}

bool PgnMovetext::may_take_fast_path() const noexcept {
    return !stopped_ && !has_result_ && letters_.are_standard() && early_nags_.empty();
}

void PgnMovetext::read_ahead() {
    if (!may_take_fast_path()) return;
    ahead_.clear();
    ahead_.keeps_comments = true;
    ahead_.earlier_plies = line_.plies;
    moves_given_ = comments_given_ = 0;
    Position position = line_.position;
    offset_ = play_plain_moves(text_, offset_, position, ahead_);
}

PgnEvent PgnMovetext::play(Move move) noexcept {
    line_.before_move = line_.position;
    line_.position = line_.before_move.after_move_or_pass(move);
    ++line_.plies;
    return {.kind = PgnEvent::Kind::move, .position = line_.before_move, .move = move};
}

std::string_view PgnMovetext::tidied(std::string_view comment) {
    return comment_ = tidy_comment(comment);
}

// The game has turned out to use lower-case piece letters. Read its earlier moves again, to warn about those
// such as bxc3 that are now ambiguous.
void PgnMovetext::recheck_moves_before(std::size_t offset) {
    PgnMovetext earlier(messages_);
    earlier.open(*header_, {});
    earlier.letters_ = letters_;
    while (!earlier.stopped_ && next_token(text_, earlier.offset_).start < offset) {
        const std::optional<PgnEvent> event = earlier.next_token_event();
        if (event && event->kind == PgnEvent::Kind::begin_variation) earlier.skip_variation();
    }
}

// Whether a word is the 0-0 that the Result tag announces, and not castling.
bool PgnMovetext::is_double_forfeit(const PgnToken& token) {
    using enum PgnToken::Kind;
    if (!header_->double_forfeit || !outer_lines_.empty() || !double_forfeit_at(text_, token.start))
        return false;
    PgnToken next = next_token(text_, token.end);
    while (next.kind == comment) next = next_token(text_, next.end);
    const bool may_castle = !has_result_ && parse_san(line_.position, "O-O");
    if (next.kind != end) return !may_castle && (next.kind == result || double_forfeit_at(text_, next.start));
    if (may_castle && text_[text_.find_last_not_of(" \t\r\n", token.start - 1)] == '.') {
        messages_.warn(token.start, ErrorCode::ambiguous_move,
                       "0-0 is read as the result that the Result tag gives; write O-O if castling is meant");
    }
    return true;
}

std::optional<PgnEvent> PgnMovetext::on_token(const PgnToken& token) {
    using enum PgnToken::Kind;
    switch (token.kind) {
    case word: return on_move(token);
    case nag: return on_nag(token);
    case comment:
        return PgnEvent{.kind = PgnEvent::Kind::comment, .position = line_.position, .comment = token.text};
    case open: return on_open(token);
    case close:
        if (!outer_lines_.empty()) return leave_variation();
        stop(token.start, ErrorCode::malformed, "found ) but no variation is open");
        break;
    case number:
        if (token.text == "1" && line_.plies >= 2 && outer_lines_.empty()) {
            messages_.warn(
                token.start, ErrorCode::malformed,
                "the moves are numbered from 1 again; a new game needs a result or a blank line before it");
        }
        break;
    case result: on_result(token); break;
    case unclosed_comment: stop(token.start, ErrorCode::malformed, open_comment); break;
    case end: on_end(); break;
    }
    return std::nullopt;
}

std::optional<PgnEvent> PgnMovetext::on_move(const PgnToken& token) {
    if (is_double_forfeit(token)) {
        has_result_ = true;
        return std::nullopt;
    }
    const Position& position = line_.position;
    const bool had_lower_case = letters_.has_lower_case();
    const Result<Move> move =
        has_result_
            ? Error(ErrorCode::malformed, fmt::format("found {} after the result", in_quotes(token.text)))
            : letters_.read_move(position, token, messages_);
    if (letters_.has_lower_case() && !had_lower_case) recheck_moves_before(token.start);
    if (!move) {
        messages_.fail(token.start, move.error().code(),
                       fmt::format("{}'s move {}: {}", side_name(position.side_to_move()),
                                   position.fullmove_number(), move.error().message()));
        if (outer_lines_.empty()) {
            stopped_ = true;
            return std::nullopt;
        }
        pass_parenthesis(line_.parenthesis, outer_lines_.size());
        return leave_variation();
    }
    return play(*move);
}

std::optional<PgnEvent> PgnMovetext::on_nag(const PgnToken& token) {
    constexpr std::size_t max_early_nags = 8;
    if (line_.plies == 0 && precedes_its_move(token.nag) && early_nags_.size() < max_early_nags) {
        early_nags_.push_back(static_cast<Nag>(token.nag));
        return std::nullopt;
    }
    if (token.text == "N") {
        const PgnToken next = next_token(text_, token.end);
        const std::string joined = fmt::format("N{}", next.text);
        if (next.kind == PgnToken::Kind::word && parse_san(line_.position, joined)) {
            messages_.warn(
                token.start, ErrorCode::ambiguous_move,
                fmt::format("'N' is read as the sign for a novelty; write {} if the knight is meant",
                            in_quotes(joined)));
        }
    }
    if (token.nag <= 255 && line_.plies > 0) {
        return PgnEvent{
            .kind = PgnEvent::Kind::nag, .position = line_.position, .nag = static_cast<Nag>(token.nag)};
    }
    messages_.warn(token.start, ErrorCode::malformed,
                   fmt::format("annotation {} is ignored, expected {}", in_quotes(token.text),
                               token.nag > 255 ? "$0 to $255" : "a move before it"));
    return std::nullopt;
}

std::optional<PgnEvent> PgnMovetext::on_open(const PgnToken& token) {
    met_variation_ = true;
    if (outer_lines_.size() == max_pgn_depth) {
        stop(token.start, ErrorCode::limit_exceeded, too_deep());
        return std::nullopt;
    }
    if (line_.plies == 0) {
        messages_.warn(token.start, ErrorCode::malformed,
                       "this variation is ignored, expected a move before it");
        pass_parenthesis(token.start, outer_lines_.size() + 1);
        return std::nullopt;
    }
    outer_lines_.push_back(line_);
    line_ = {line_.before_move, line_.before_move, 0, token.start};
    return PgnEvent{.kind = PgnEvent::Kind::begin_variation, .position = line_.position};
}

// Some annotators end a variation with a result, which says nothing about the game.
void PgnMovetext::on_result(const PgnToken& token) {
    if (!outer_lines_.empty() || has_result_) return;
    has_result_ = true;
    if (token.result == result_) return;
    if (result_ != PgnResult::unknown) {
        messages_.warn(token.start, ErrorCode::malformed,
                       fmt::format("the game ends with {} but its Result tag says {}", printable(token.text),
                                   to_pgn(result_)));
    }
    if (token.result != PgnResult::unknown) result_ = token.result;
}

void PgnMovetext::on_end() {
    stopped_ = true;
    if (!outer_lines_.empty()) {
        messages_.fail(line_.parenthesis, ErrorCode::malformed, open_variation);
    } else if (!has_result_) {
        messages_.warn(text_.find_last_not_of(" \t\r\n") + 1, ErrorCode::malformed,
                       "the game has no result and may be cut off, expected 1-0, 0-1, 1/2-1/2 or *");
    }
}

PgnEvent PgnMovetext::leave_variation() {
    early_nags_.clear();
    line_ = outer_lines_.back();
    outer_lines_.pop_back();
    return {.kind = PgnEvent::Kind::end_variation, .position = line_.position};
}

// Goes past the `)` of the variation that the text is in, which is `depth` levels down, without reading
// moves.
void PgnMovetext::pass_parenthesis(std::size_t opened, std::size_t depth) {
    const auto matters = [](auto byte, auto) {
        return byte == '(' || byte == ')' || byte == '{' || byte == ';' || byte == '%' || byte == '#';
    };
    for (std::size_t level = depth; level >= depth; ++offset_) {
        const std::size_t at = offset_ = find_first(text_, offset_, matters);
        if (at == text_.size()) return stop(opened, ErrorCode::malformed, open_variation);
        if (text_[at] == '(') {
            if (++level > max_pgn_depth) return stop(at, ErrorCode::limit_exceeded, too_deep());
        } else if (text_[at] == ')') {
            --level;
        } else if (text_[at] == '{') {
            const std::optional<std::size_t> brace = find_comment_end(text_, at);
            if (!brace) return stop(at, ErrorCode::malformed, open_comment);
            offset_ = *brace;
        } else if (text_[at] == ';' || starts_escape_line(text_, at)) {
            offset_ = find_line_end(text_, at);
        }
    }
}

void PgnMovetext::stop(std::size_t offset, ErrorCode code, std::string message) {
    messages_.fail(offset, code, std::move(message));
    stopped_ = true;
}

}  // namespace matecore::detail
