#include <matecore/notation/pgn_reader.hpp>

#include "notation/pgn/movetext.hpp"
#include "notation/pgn/syntax.hpp"
#include "notation/pgn/trial.hpp"
#include "text/messages.hpp"
#include "text/read_buffer.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include <fmt/format.h>

namespace matecore {
namespace {

// Reads events up to the end of a line.
PgnLine read_line(detail::PgnMovetext& movetext) {
    PgnLine line;
    while (const std::optional<PgnEvent> event = movetext.next_token_event()) {
        switch (event->kind) {
        case PgnEvent::Kind::move: line.moves.push_back({event->move}); break;
        case PgnEvent::Kind::nag: line.moves.back().nags.push_back(event->nag); break;
        case PgnEvent::Kind::begin_variation:
            line.moves.back().variations.push_back(read_line(movetext));
            break;
        case PgnEvent::Kind::end_variation: return line;
        case PgnEvent::Kind::comment: {
            std::vector<std::string>& comments = line.moves.empty() ? line.comments_before
                                                 : line.moves.back().variations.empty()
                                                     ? line.moves.back().comments
                                                     : line.moves.back().variations.back().comments_after;
            comments.push_back(detail::tidy_comment(event->comment));
        }
        }
    }
    return line;
}

// One comment for each move. Most are views into the game's text.
class MoveComments {
public:
    void assign(const detail::PlainMoves& line) {
        rewritten_.clear();
        by_move_.assign(line.moves.size(), {});
        for (const detail::RawComment& raw : line.comments) {
            if (raw.moves_before == 0) continue;
            std::string_view& comment = by_move_[raw.moves_before - 1];
            comment =
                raw.is_tidy && comment.empty() ? raw.text : joined(comment, detail::tidy_comment(raw.text));
        }
    }

    [[nodiscard]] const std::string_view* data() const noexcept { return by_move_.data(); }

private:
    std::string_view joined(std::string_view first, std::string_view second) {
        if (rewritten_.empty() || rewritten_.back().data() != first.data()) rewritten_.emplace_back(first);
        std::string& text = rewritten_.back();
        if (!text.empty() && !second.empty()) text += ' ';
        return text += second;
    }

    std::vector<std::string_view> by_move_;
    std::deque<std::string> rewritten_;  // a deque never moves them
};

}  // namespace

struct PgnReader::State {
    detail::ReadBuffer buffer;
    PgnScanner scanner;
    detail::PgnMessages messages;
    detail::PgnHeader header;
    std::optional<detail::Languages> known_languages;
    Variant default_variant = Variant::standard;
    // Set when the default has changed under the current game. The game is read again only if it is asked
    // about, as its text may be gone by then, and only once, as const calls may come from several threads.
    std::optional<std::once_flag> variant_change;

    // The main line and the events are separate walks, each begun when it is first asked for.
    detail::PgnMovetext main_line{messages};
    detail::PlainMoves played;
    MoveComments comments;
    bool main_line_is_read = false;
    detail::PgnMovetext events{messages};
    bool events_are_begun = false;

    // The next game or caption.
    std::optional<PgnText> scan() {
        constexpr std::size_t chunk = std::size_t{64} << 10U;
        for (;; buffer.read(chunk)) {
            std::string_view rest = buffer.text();
            const std::optional<PgnText> found =
                scanner.next(rest, buffer.ended() ? PgnInput::ended : PgnInput::continues);
            buffer.drop(buffer.text().size() - rest.size());
            if (found || buffer.ended()) return found;
        }
    }

    void read_tags() {
        const PgnText& game = messages.game();
        header = read_header(game.text, default_variant, messages);
        if (!header.may_be_chess960 || !fits_chess960_better(game, header)) return;
        messages.forget_game();
        header = read_header(game.text, Variant::chess960, messages);
    }

    void forget_moves() noexcept {
        main_line_is_read = events_are_begun = false;
        known_languages.reset();
    }

    State& up_to_date() {
        if (!variant_change) return *this;
        std::call_once(*variant_change, [this] {
            forget_moves();
            messages.forget_game();
            read_tags();
        });
        return *this;
    }

    detail::Languages languages() {
        if (!known_languages) known_languages = find_languages(messages.game(), header);
        return *known_languages;
    }

    void begin(const PgnText& game) {
        messages.set_game(game);
        variant_change.reset();
        forget_moves();
        if (game.kind == PgnText::Kind::game) return read_tags();
        header = {};
        if (game.kind == PgnText::Kind::oversized_game) {
            messages.fail(0, ErrorCode::limit_exceeded,
                          fmt::format("the game is longer than the limit of {} MiB, and is skipped",
                                      max_pgn_game_bytes >> 20U));
        } else {
            messages.warn(0, ErrorCode::malformed,
                          fmt::format("{} is not part of a game and is skipped", in_quotes(game.text)));
        }
    }

    // A game that has no start has no moves, so any position will do for its main line.
    [[nodiscard]] Position start() const noexcept { return header.start.value_or(main_line.position()); }

    void walk_main_line(detail::Languages in) {
        played.clear();
        main_line.open(header, in);
        main_line.read_main_line(played);
    }

    void read_main_line(bool with_comments = false) {
        if (main_line_is_read && (played.keeps_comments || !with_comments)) return;
        // A second walk finds the same moves, so views of the first stay valid.
        played.keeps_comments = with_comments;
        walk_main_line(known_languages.value_or(detail::Languages()));
        // A game is taken for English at first. It has proved so if all of it was read as standard notation.
        if (!known_languages &&
            (messages.error() || main_line.met_variation() || main_line.letters().met_unusual_move()) &&
            languages().any()) {
            messages.forget_game();
            read_tags();
            walk_main_line(languages());
        }
        if (with_comments) comments.assign(played);
        main_line_is_read = true;
    }
};

PgnReader::PgnReader() : state_(std::make_unique<State>()) {}

PgnReader::PgnReader(detail::ReadBuffer&& buffer) : PgnReader() {
    state_->buffer = std::move(buffer);
}

PgnReader::PgnReader(std::istream& stream)
    : PgnReader(
          detail::ReadBuffer(detail::stream_reader(stream, "the stream could not be read to its end"))) {}

PgnReader::PgnReader(std::string_view text) : PgnReader(detail::ReadBuffer(text)) {}

PgnReader::PgnReader(PgnReader&& other) noexcept = default;
PgnReader& PgnReader::operator=(PgnReader&& other) noexcept = default;
PgnReader::~PgnReader() = default;

void PgnReader::set_default_variant(Variant variant) noexcept {
    if (variant != state_->default_variant && state_->header.lacks_variant) state_->variant_change.emplace();
    state_->default_variant = variant;
}

bool PgnReader::next_game() {
    state_->messages.clear();
    while (const std::optional<PgnText> found = state_->scan()) {
        state_->begin(*found);
        if (found->kind != PgnText::Kind::caption) return true;
    }
    PgnText nothing = source();
    nothing.text = {};
    state_->messages.set_game(nothing);
    state_->header = {};
    state_->variant_change.reset();
    state_->forget_moves();
    if (const std::optional<Error>& failure = state_->buffer.failure())
        state_->messages.fail(0, failure->code(), failure->message());
    return false;
}

void PgnReader::open(const PgnText& game) {
    state_->messages.clear();
    state_->begin(game);
}

const PgnText& PgnReader::source() const noexcept {
    return state_->messages.game();
}

std::optional<std::string> PgnReader::tag(std::string_view name) const {
    return detail::find_tag(source().text, name);
}

std::vector<PgnTag> PgnReader::tags() const {
    return detail::all_tags(source().text);
}

std::optional<Position> PgnReader::start() const noexcept {
    return state_->up_to_date().header.start;
}

PgnPlies<PgnPly> PgnReader::main_line() {
    state_->up_to_date().read_main_line();
    return {state_->start(), state_->played.moves, nullptr};
}

PgnPlies<PgnCommentedPly> PgnReader::commented_main_line() {
    state_->up_to_date().read_main_line(true);
    return {state_->start(), state_->played.moves, state_->comments.data()};
}

std::optional<Position> PgnReader::final_position() {
    if (!start()) return std::nullopt;
    state_->read_main_line();
    return state_->main_line.position();
}

PgnResult PgnReader::result() {
    state_->up_to_date().read_main_line();
    return state_->main_line.result();
}

std::optional<PgnEvent> PgnReader::next_event() {
    if (!state_->up_to_date().events_are_begun) state_->events.open(state_->header, state_->languages());
    state_->events_are_begun = true;
    return state_->events.next_event();
}

void PgnReader::skip_variation() {
    if (state_->up_to_date().events_are_begun) state_->events.skip_variation();
}

PgnGame PgnReader::game() {
    detail::PgnMovetext movetext(state_->up_to_date().messages);
    movetext.open(state_->header, state_->languages());
    return {tags(), start().value_or(Position::initial()), read_line(movetext), movetext.result()};
}

const std::optional<Message>& PgnReader::error() const noexcept {
    return state_->up_to_date().messages.error();
}

std::span<const Message> PgnReader::warnings() const noexcept {
    return state_->up_to_date().messages.warnings();
}

PgnEnding read_ending(const PgnReader& game) {
    // "Time forfeit" is the standard's term. Servers also write "Ann won on time" or "White forfeits on
    // time".
    const auto names_time = [](std::string cause) {
        for (char& byte : cause) byte = detail::to_lower(byte);
        cause.erase(cause.find_last_not_of(" .\r\n") + 1);
        cause.erase(0, cause.find_first_not_of(" \r\n"));
        return cause == "time" || cause == "timeout" || cause.ends_with("time forfeit") ||
               cause.ends_with(" on time");
    };
    using Cause = PgnEnding::Cause;
    PgnReader reader;
    if (const std::optional<Position> start = game.start()) reader.set_default_variant(start->variant());
    reader.open(game.source());
    if (const std::optional<std::string> cause = game.tag("Termination"))
        return {reader.result(), names_time(*cause) ? Cause::time : Cause::other};
    const PgnGame whole = reader.game();
    const std::vector<PgnMove>& moves = whole.main_line.moves;
    const std::vector<std::string>& comments =
        moves.empty() ? whole.main_line.comments_before : moves.back().comments;
    return {whole.result,
            std::any_of(comments.begin(), comments.end(), names_time) ? Cause::time : Cause::not_given};
}

}  // namespace matecore
