#include "notation/pgn/movetext.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/san.hpp>

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/fast_moves.hpp"
#include "notation/pgn/syntax.hpp"
#include "notation/san/spelling.hpp"
#include "rules/wording.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

constexpr const char* open_comment = "this comment is not closed, expected }";
constexpr const char* open_variation = "this variation is not closed, expected )";

Result<Move> parse_move_or_pass(const Position& position, std::string_view word) {
    Result<Move> move = parse_san(position, word);
    if (move) return move;
    const auto spelling = read_spelling(word);
    if (!spelling || spelling->form != SanSpelling::Form::null) return move;
    if (!position.in_check()) return Move::null();
    return Error(ErrorCode::illegal_move, fmt::format("illegal move {}: {} is in check and cannot pass",
                                                      in_quotes(word), side_name(position.side_to_move())));
}

}  // namespace

void PgnMovetext::open(const PgnHeader& header) {
    text_ = problems_.game().text;
    offset_ = header.end;
    if (header.start) line_.position = *header.start;
    line_.plies = 0;
    outer_lines_.clear();
    result_ = header.result;
    has_result_ = false;
    stopped_ = !header.start;
}

std::optional<PgnEvent> PgnMovetext::next_event() {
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
    if (!stopped_) pass_parenthesis(line_.parenthesis, outer_lines_.size());
    leave_variation();
}

void PgnMovetext::read_main_line(std::vector<Move>& moves) {
    while (!stopped_) {
        if (!has_result_) offset_ = play_plain_moves(text_, offset_, line_.position, moves);
        line_.plies = moves.size();
        const std::optional<PgnEvent> event = next_event();
        if (event && event->kind == PgnEvent::Kind::move) moves.push_back(event->move);
        if (event && event->kind == PgnEvent::Kind::begin_variation) skip_variation();
    }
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
            problems_.warn(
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
    const Position position = line_.position;
    const Result<Move> move =
        has_result_
            ? Error(ErrorCode::malformed, fmt::format("found {} after the result", in_quotes(token.text)))
            : parse_move_or_pass(position, token.text);
    if (!move) {
        problems_.fail(token.start, move.error().code(),
                       fmt::format("{}'s move {}: {}", side_name(position.side_to_move()),
                                   position.fullmove_number(), move.error().message()));
        if (outer_lines_.empty()) {
            stopped_ = true;
            return std::nullopt;
        }
        pass_parenthesis(line_.parenthesis, outer_lines_.size());
        return leave_variation();
    }
    line_.before_move = position;
    line_.position = position.after_move_or_pass(*move);
    ++line_.plies;
    return PgnEvent{.kind = PgnEvent::Kind::move, .position = position, .move = *move};
}

std::optional<PgnEvent> PgnMovetext::on_nag(const PgnToken& token) {
    if (token.nag <= 255 && line_.plies > 0) {
        return PgnEvent{
            .kind = PgnEvent::Kind::nag, .position = line_.position, .nag = static_cast<Nag>(token.nag)};
    }
    problems_.warn(token.start, ErrorCode::malformed,
                   fmt::format("annotation {} is ignored, expected {}", in_quotes(token.text),
                               token.nag > 255 ? "$0 to $255" : "a move before it"));
    return std::nullopt;
}

std::optional<PgnEvent> PgnMovetext::on_open(const PgnToken& token) {
    if (outer_lines_.size() == max_pgn_depth) {
        stop(token.start, ErrorCode::limit_exceeded, too_deep());
        return std::nullopt;
    }
    if (line_.plies == 0) {
        problems_.warn(token.start, ErrorCode::malformed,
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
        problems_.warn(token.start, ErrorCode::malformed,
                       fmt::format("the game ends with {} but its Result tag says {}", to_pgn(token.result),
                                   to_pgn(result_)));
    }
    if (token.result != PgnResult::unknown) result_ = token.result;
}

void PgnMovetext::on_end() {
    stopped_ = true;
    if (!outer_lines_.empty()) {
        problems_.fail(line_.parenthesis, ErrorCode::malformed, open_variation);
    } else if (!has_result_) {
        problems_.warn(text_.find_last_not_of(" \t\r\n") + 1, ErrorCode::malformed,
                       "the game has no result and may be cut off, expected 1-0, 0-1, 1/2-1/2 or *");
    }
}

PgnEvent PgnMovetext::leave_variation() {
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
            offset_ = text_.find('}', at);
            if (offset_ == std::string_view::npos) return stop(at, ErrorCode::malformed, open_comment);
        } else if (text_[at] == ';' || starts_escape_line(text_, at)) {
            offset_ = find_line_end(text_, at);
        }
    }
}

void PgnMovetext::stop(std::size_t offset, ErrorCode code, std::string message) {
    problems_.fail(offset, code, std::move(message));
    stopped_ = true;
}

}  // namespace matecore::detail
