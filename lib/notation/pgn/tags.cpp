#include "notation/pgn/tags.hpp"

#include "notation/pgn/syntax.hpp"

#include <optional>

namespace matecore::detail {
namespace {

// The longest white space character in UTF-8. Text that ends this close after a blank may end inside another.
constexpr std::size_t max_blank_bytes = 3;

std::string_view without_trailing(std::string_view text, std::string_view bytes) noexcept {
    return text.substr(0, text.find_last_not_of(bytes) + 1);
}

// The value ends at the first quote that `]` follows. Many programs escape neither quotes nor backslashes, so
// other quotes are part of it, and an escaped quote ends it if nothing else does.
void read_quoted_value(std::string_view text, std::size_t start, RawTag& tag) noexcept {
    const auto matters = [](auto byte, auto) {
        return byte == '"' || byte == '\\' || byte == '\n' || byte == '\r';
    };
    std::optional<std::size_t> escaped_end;
    std::size_t offset = find_first(text, start, matters);
    for (; !is_line_end(byte_at(text, offset)); offset = find_first(text, offset + 1, matters)) {
        if (text[offset] == '\\') {
            const char escaped = byte_at(text, offset + 1);
            if (escaped == '"' || escaped == '\\') ++offset;
            if (escaped == '"' && byte_at(text, offset + 1) == ']') escaped_end = offset;
            continue;
        }
        const std::size_t bracket = skip_blanks(text, offset + 1);
        if (byte_at(text, bracket) == ']') {
            tag.value = text.substr(start, offset - start);
            tag.end = bracket + 1;
            return;
        }
        tag.flaw = RawTag::Flaw::stray_quote;
    }
    tag.may_go_on = skip_blanks(text, offset) + max_blank_bytes > text.size();
    tag.flaw = escaped_end ? RawTag::Flaw::stray_backslash : RawTag::Flaw::unclosed;
    tag.value = escaped_end ? text.substr(start, *escaped_end - start)
                            : without_trailing(text.substr(start, offset - start), " \t\"]");
    tag.end = escaped_end ? *escaped_end + 2 : offset;
}

// What lies between the curly quotes that blogs and word processors put in place of straight ones.
std::optional<std::string_view> between_curly_quotes(std::string_view value) noexcept {
    const auto is_quote = [](char32_t character) {
        return std::u32string_view(U"“”„″\"").find(character) != std::u32string_view::npos;
    };
    if (value.empty() || !is_quote(take_character(value))) return std::nullopt;
    for (std::string_view rest = value; !rest.empty();) {
        const std::size_t length = value.size() - rest.size();
        if (is_quote(take_character(rest)) && rest.empty()) return value.substr(0, length);
    }
    return std::nullopt;
}

// A name of 3 to 7 letters as one number, in lower case. The bytes taken cover all of it.
constexpr std::uint64_t name_key(std::string_view name) noexcept {
    const auto byte = [name](std::size_t at) { return std::uint64_t{static_cast<unsigned char>(name[at])}; };
    const auto three = [byte](std::size_t at) { return byte(at) | byte(at + 1) << 8U | byte(at + 2) << 16U; };
    return three(0) | three(name.size() - 3) << 24U | byte(name.size() / 2) << 48U | 0x20'2020'2020'2020;
}

// A perfect hash of the known tags' names.
constexpr std::size_t name_hash(std::string_view name) noexcept {
    return (static_cast<unsigned char>(name.front()) + 3 * name.size()) % 32;
}

}  // namespace

std::size_t find_tag_name_end(std::string_view text, std::size_t start) noexcept {
    return find_first(text, start, ends_tag_name);
}

RawTag read_any_tag(std::string_view text, std::size_t offset) noexcept {
    RawTag tag;
    const std::size_t name_start = skip_blanks(text, offset + 1);
    const std::size_t name_end = find_tag_name_end(text, name_start);
    tag.name = text.substr(name_start, name_end - name_start);

    const std::size_t quote = skip_blanks(text, name_end);
    if (byte_at(text, quote) == '"') {
        read_quoted_value(text, quote + 1, tag);
        return tag;
    }
    const std::size_t stop =
        find_first(text, offset, [](auto byte, auto) { return byte == ']' || byte == '\n' || byte == '\r'; });
    const bool closed = byte_at(text, stop) == ']';
    tag.flaw = closed ? RawTag::Flaw::unquoted : RawTag::Flaw::unclosed;
    tag.end = closed ? stop + 1 : stop;
    tag.may_go_on = !closed && std::max(stop, quote) + max_blank_bytes > text.size();
    if (name_start > stop) tag.name = {};
    if (quote < stop) tag.value = without_trailing(text.substr(quote, stop - quote), " \t");
    if (const std::optional<std::string_view> value = between_curly_quotes(tag.value); value && closed) {
        tag.value = *value;
        tag.flaw = RawTag::Flaw::none;
    }
    return tag;
}

KnownTag known_tag(std::string_view name) noexcept {
    // Every tag of every game comes here, so a name is compared as one number, with the one candidate that a
    // perfect hash picks.
    struct Candidate {
        std::uint64_t key;
        KnownTag tag;
    };
    static constexpr auto candidates = [] {
        std::array<Candidate, 32> table{};
        for (std::size_t tag = 0; tag < known_tag_names.size(); ++tag)
            table[name_hash(known_tag_names[tag])] = {name_key(known_tag_names[tag]),
                                                      static_cast<KnownTag>(tag)};
        return table;
    }();
    if (name.size() < 3 || name.size() > 7) return KnownTag::other;
    const Candidate& candidate = candidates[name_hash(name)];
    return candidate.key == name_key(name) ? candidate.tag : KnownTag::other;
}

}  // namespace matecore::detail
