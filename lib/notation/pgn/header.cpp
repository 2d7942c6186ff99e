#include "notation/pgn/header.hpp"

#include <matecore/notation/fen.hpp>

#include "notation/pgn/syntax.hpp"
#include "notation/pgn/tags.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// Calls visit(tag, its offset) for each tag, and returns the offset after the last.
template <class Visit>
std::size_t for_each_tag(std::string_view game, Visit visit) {
    std::size_t end = 0;
    for (std::size_t at = 0; (at = skip_blanks(game, at)) < game.size();) {
        if (game[at] == '[') {
            const RawTag tag = read_tag(game, at);
            const std::size_t wrapper = tag.flaw == RawTag::Flaw::none ? 0 : wrapper_length(game, at);
            if (wrapper == 0) visit(tag, at);
            at = end = wrapper == 0 ? tag.end : at + wrapper;
        } else if (game[at] == ';' || starts_escape_line(game, at)) {
            at = find_line_end(game, at);
        } else {
            const std::optional<std::size_t> brace =
                game[at] == '{' ? find_comment_end(game, at) : std::nullopt;
            if (!brace) break;
            at = *brace + 1;
        }
    }
    return end;
}

// Whether a value is UTF-8 and has no escapes.
bool stands_for_itself(std::string_view value) noexcept {
    while (!value.empty()) {
        const Character first = first_character(value);
        if (first.code_point == U'\\' || (first.bytes == 1 && !is_ascii(value.front()))) return false;
        value.remove_prefix(first.bytes);
    }
    return true;
}

// A backslash before anything but a quote or a backslash stands for itself, as in a Windows path.
std::string unescaped(std::string_view value) {
    std::string plain;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const char next = byte_at(value, at + 1);
        if (value[at] == '\\' && (next == '"' || next == '\\')) ++at;
        plain += value[at];
    }
    return to_utf8(plain);
}

std::string describe_flaw(const RawTag& tag) {
    const std::string name = in_quotes(tag.name);
    if (tag.name.empty()) return "a tag has no name and is ignored, expected [Name \"value\"]";
    switch (tag.flaw) {
    case RawTag::Flaw::stray_quote:
        return fmt::format("tag {} has a quote in its value, expected \\\"", name);
    case RawTag::Flaw::stray_backslash:
        return fmt::format("tag {} ends with a backslash, expected \\\\", name);
    case RawTag::Flaw::unquoted: return fmt::format("tag {} has no quote before its value", name);
    default: return fmt::format("tag {} is not closed, expected \"] before the end of the line", name);
    }
}

struct SetupTags {
    std::string_view fen, set_up, variant;

    [[nodiscard]] bool lacks_variant() const noexcept { return variant.empty() || variant == "?"; }
};

bool keeps_castling_rights(std::string_view fen, Variant variant) {
    const Result<Setup> setup = parse_setup(fen, variant);
    return setup && repair_position(setup).setup.castling_rooks == setup->castling_rooks;
}

std::optional<Position> read_start(std::string_view game, const SetupTags& tags, Variant fallback,
                                   bool& may_be_chess960, PgnMessages& messages) {
    static const Position initial = Position::initial();
    const std::optional<Variant> variant = tags.lacks_variant() ? fallback : variant_named(tags.variant);
    if (!variant) {
        messages.fail(offset_of(tags.variant, game), ErrorCode::unsupported,
                      fmt::format("variant {} is not supported, expected Standard or Chess960",
                                  in_quotes(tags.variant)));
        return std::nullopt;
    }
    if (leading_space(tags.fen) == tags.fen.size()) {
        if (tags.set_up == "1") {
            messages.warn(offset_of(tags.set_up, game), ErrorCode::malformed,
                          "SetUp is 1 but there is no FEN tag, so the initial position is used");
        }
        if (variant == Variant::standard) return initial;
        Setup setup = initial.setup();
        setup.variant = *variant;
        return *Position::from(setup);
    }

    const std::size_t offset = offset_of(tags.fen, game);
    const RepairedPosition read = repair_position(parse_setup(tags.fen, *variant));
    for (const Fault& stale : read.dropped)
        messages.warn(offset, ErrorCode::unplayable, "FEN tag: dropped " + stale.message);
    may_be_chess960 = !read.dropped.empty() && tags.lacks_variant() &&
                      !keeps_castling_rights(tags.fen, *variant) &&
                      keeps_castling_rights(tags.fen, Variant::chess960);
    if (read.position) return *read.position;
    const Error& error = read.position.error();
    messages.fail(offset + error.offset(), error.code(), "FEN tag: " + error.message());
    return std::nullopt;
}

}  // namespace

std::string_view TagViews::decoded(std::string_view value) {
    return stands_for_itself(value) ? value : rewritten_.emplace_front(unescaped(value));
}

std::optional<std::string_view> TagViews::find(std::string_view name) const noexcept {
    std::optional<std::string_view> value;
    bool is_exact = false;
    for (const PgnTagView& tag : tags_) {
        if (!same_tag_name(tag.name, name)) continue;
        // Two non-standard tags may differ in case alone, so an exact match wins.
        if (is_exact && tag.name != name && known_tag(name) == KnownTag::other) continue;
        is_exact = tag.name == name;
        value = tag.value;
    }
    return value;
}

PgnHeader read_header(std::string_view game, Variant fallback, PgnMessages& messages, TagViews* found) {
    PgnHeader header;
    SetupTags setup;
    unsigned seen = 0;
    header.end = for_each_tag(game, [&](const RawTag& tag, std::size_t offset) {
        if (tag.flaw != RawTag::Flaw::none || tag.name.empty())
            messages.warn(offset, ErrorCode::malformed, describe_flaw(tag));
        if (found != nullptr && !tag.name.empty()) found->add(tag);
        const KnownTag known = known_tag(tag.name);
        if (repeats(seen, known)) {
            messages.warn(offset, ErrorCode::malformed,
                          fmt::format("tag {} is repeated, and the last one counts", in_quotes(tag.name)));
        }
        if (known == KnownTag::fen) setup.fen = tag.value;
        if (known == KnownTag::set_up) setup.set_up = tag.value;
        if (known == KnownTag::variant) setup.variant = tag.value;
        if (known == KnownTag::result) {
            const std::optional<ResultMark> mark = result_at(tag.value, 0);
            header.result = mark ? mark->result : PgnResult::unknown;
            header.double_forfeit = !mark && double_forfeit_at(tag.value, 0);
        }
    });
    header.lacks_variant = setup.lacks_variant();
    header.start = read_start(game, setup, fallback, header.may_be_chess960, messages);
    return header;
}

}  // namespace matecore::detail
