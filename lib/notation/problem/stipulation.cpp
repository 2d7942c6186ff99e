#include "notation/problem/stipulation.hpp"

#include "notation/problem/words.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <charconv>

namespace matecore {
namespace detail {
namespace {

constexpr int longest_stipulation = 127;
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view sign_punctuation = ",;:()[]\"";

bool is_placement_word(std::string_view word) {
    return std::count(word.begin(), word.end(), '/') >= 5;
}

// The number with which a text starts: 0 if there is none, and a million if it is larger.
int leading_number(std::string_view text) {
    constexpr int largest = 1'000'000;
    int number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc::result_out_of_range ? largest : std::clamp(number, 0, largest);
}

// A goal with no letter for the kind of play. It could as well be a label or a page number: `#2`, `=2`,
// `pg2`.
bool is_bare_head(std::string_view head) {
    return is_one_of(head, "# #- = == dia pg spg a=>b");
}

// The text of a stipulation, supported or not.
struct Sign {
    std::string_view text;
    std::string head;    // `h#`, `ser-s=`
    std::string number;  // `2.5`
    bool has_star = false;
};

// Popeye's grammar: prefixes, the kind of play, then the goal.
bool is_stipulation_head(std::string_view head) {
    if (is_bare_head(head) || head == "s#-") return true;
    const std::size_t dash = head.rfind('-');
    if (dash != std::string_view::npos &&
        !is_one_of(head.substr(head.rfind('>', dash) + 1, 3), "ser pse phs exa sem rec"))
        return false;
    head.remove_prefix(dash + 1);
    const std::size_t play = std::min(head.find_first_not_of("hsr"), head.size());
    const std::string_view goal = head.substr(play);
    return (play == 0 ? dash != std::string_view::npos : is_one_of(head.substr(0, play), "h s r hs hr")) &&
           (is_one_of(goal, "# = ## == !# != #= ##! + x % ~ ep ct ctr <> <>r dia a=>b") ||
            (goal.size() == 2 && goal.front() == 'z' && parse_file(goal.back())));
}

std::string_view head_of_name(std::string_view name) {
    if (is_one_of(name, "mate matt")) return "#";
    if (is_one_of(name, "helpmate help-mate hilfsmatt")) return "h#";
    if (is_one_of(name, "selfmate self-mate selbstmatt")) return "s#";
    const bool other =
        is_one_of(name, "reflexmate reflexmatt helpstalemate hilfspatt selfstalemate selbstpatt "
                        "helpselfmate hilfsselbstmatt serieshelpmate serienzughilfsmatt");
    return other ? "other" : "";
}

// The sign with which a text starts: `h#2`, `h# 2`, `h#2,5`, `h#2*` or `helpmate in 2 moves`.
std::optional<Sign> leading_sign(std::string_view text) {
    std::string_view rest = text;
    std::string word = folded_word(take_problem_word(rest, sign_punctuation));
    const auto take_if = [&rest](auto fits) {
        std::string_view after = rest;
        std::string next = folded_word(take_problem_word(after, sign_punctuation));
        if (next.empty() || !fits(next)) return std::string();
        rest = after;
        return next;
    };
    const auto is_number = [](std::string_view next) {
        return is_digit(next.front()) && next.find_first_not_of("0123456789.*") == std::string_view::npos;
    };

    Sign sign;
    const auto without_stars = [&sign](std::string_view starred) {
        sign.has_star = sign.has_star || starred.ends_with('*');
        return std::string(starred.substr(0, starred.find_last_not_of('*') + 1));
    };
    sign.head = head_of_name(word);
    if (!sign.head.empty()) {
        if (take_if([](std::string_view next) { return next == "in"; }).empty()) return std::nullopt;
        sign.number = without_stars(take_if(is_number));
        if (sign.number.empty()) return std::nullopt;
        take_if(
            [](std::string_view next) { return is_one_of(next, "move moves moves. zug zuegen zuegen."); });
    } else {
        word = without_stars(word);
        const std::size_t number = word.find_last_not_of("0123456789.") + 1;
        sign.head = word.substr(0, number);
        sign.number = word.substr(number);
        if (!is_stipulation_head(sign.head)) return std::nullopt;
        if (sign.number.empty() && (is_bare_head(sign.head) || !sign.head.ends_with('#')))
            return std::nullopt;
        if (sign.number.empty()) sign.number = without_stars(take_if(is_number));
    }
    if (const std::string_view half =
            rest.starts_with(',') ? first_word(rest.substr(1), sign_punctuation) : "";
        half.starts_with('5') && half.find_first_not_of('*', 1) == std::string_view::npos) {
        sign.number += '.' + without_stars(half);
        rest.remove_prefix(1 + half.size());
    }
    without_stars(
        take_if([](std::string_view next) { return next.find_first_not_of('*') == std::string_view::npos; }));
    if (sign.number.ends_with('.')) sign.number.pop_back();
    sign.text = text.substr(0, text.size() - rest.size());
    return sign;
}

Result<Stipulation> meaning_of(const Sign& sign, std::size_t offset) {
    if (!is_one_of(sign.head, "# h# s# #- s#-")) return not_orthodox("the stipulation", sign.text, offset);
    Stipulation stipulation{sign.head == "h#"             ? Genre::helpmate
                            : sign.head.starts_with("s#") ? Genre::selfmate
                                                          : Genre::directmate,
                            leading_number(sign.number)};
    stipulation.defender_starts = sign.head.ends_with('-');
    if (sign.has_star) stipulation.set_play = SetPlay::claimed;
    const std::string fraction =
        sign.number.substr(std::min(sign.number.find_first_not_of(decimal_digits), sign.number.size()));
    if (stipulation.genre == Genre::helpmate && fraction == ".5") {
        ++stipulation.length;
        stipulation.start = HelpStart::mating_side;
    } else if (!fraction.empty() && fraction != ".0") {
        return not_orthodox("the stipulation", sign.text, offset);
    }
    if (stipulation.length >= 1 && stipulation.length <= longest_stipulation) return stipulation;
    return Error(stipulation.length == 0 ? ErrorCode::malformed : ErrorCode::limit_exceeded,
                 "found the stipulation " + in_quotes(sign.text) + ", expected a length of 1 to 127 moves",
                 offset);
}

// The error for a fairy condition, a twin or a series mover among the words near a stipulation. There are
// hundreds of conditions; these are the usual ones.
std::optional<Error> find_fairy_condition(std::string_view words, std::string_view line) {
    for (std::string_view word; !(word = take_problem_word(words, ",;:([]")).empty();) {
        std::string name = folded_word(word);
        if (is_one_of(name, "a) b) c) twin twins zwilling duplex zeroposition"))
            return not_orthodox("the twin", word, offset_of(word, line));
        while (name.ends_with(')') || name.ends_with('.')) name.pop_back();
        if (name.find("circe") != std::string_view::npos || name.find("madrasi") != std::string_view::npos ||
            name.ends_with("mummer") ||
            is_one_of(name,
                      "andernach antiandernach annan isardam koeko einstein patrol sentinelles sentinels "
                      "take&make monochrome bichrome gridchess gitterschach cylinder zylinder masand "
                      "transmuting breton eiffel functionary ohneschach checkless laengstzueger "
                      "grasshopper grasshoppers nightrider nightriders neutral fairy condition"))
            return not_orthodox("the condition", word, offset_of(word, line));
        if (is_one_of(name, "series seriesmover serienzug serienzueger"))
            return not_orthodox("the stipulation", word, offset_of(word, line));
    }
    return std::nullopt;
}

// Removes what composers put after a stipulation: `2 solutions`, `2.1.1.1`, the count of pieces, `C+`.
void take_annotations(std::string_view& text, int& solutions) {
    while (true) {
        std::string_view rest = text;
        const std::string_view word = take_problem_word(rest, ",()[]");
        if (word.empty()) text = rest;
        if (word.empty() || (!is_digit(word.front()) && word != "C+")) return;
        if (word.find_first_not_of("0123456789.;") == std::string_view::npos &&
            word.find('.') < word.size() - 1) {
            // The number of choices at each half-move, with 0 for one that is left out.
            solutions = 1;
            for (std::string_view parts = word, part; !(part = take_problem_word(parts, ".;")).empty();)
                solutions = std::min(solutions * std::clamp(leading_number(part), 1, 1000), 1'000'000);
        } else if (word.find('+') == std::string_view::npos) {
            const std::string noun = folded_word(take_problem_word(rest, sign_punctuation));
            if (!noun.starts_with("sol") && !noun.starts_with("loes")) return;
            solutions = std::max(leading_number(word), 1);
        }
        text = rest.substr(rest.starts_with(')') || rest.starts_with(']') ? 1 : 0);
    }
}

// A remark runs up to the EPD operations, if there are any.
std::string_view leading_remark(std::string_view text) {
    text = text.substr(0, text.find(';'));
    for (std::string_view rest = text, word; !(word = take_word(rest)).empty();) {
        if (word == "id" || word == "c0" || word == "bm" || word == "dm" || word == "pv" || word == "#")
            return text.substr(0, offset_of(word, text));
    }
    return text;
}

// What follows a sign in `content`, up to any position: `h#2 FEN`.
std::string_view text_after(const Sign& sign, std::string_view content) {
    const std::string_view after = content.substr(offset_of(sign.text, content) + sign.text.size());
    for (std::string_view rest = after, word; !(word = take_problem_word(rest)).empty();) {
        if (is_placement_word(word)) return after.substr(0, offset_of(word, after));
    }
    return after;
}

// `content` is the part of the line that holds the sign, and `caption` the words before it.
StipulatedLine read_from_sign(std::string_view line, std::string_view content, const Sign& sign,
                              std::string_view caption) {
    const std::size_t start = offset_of(sign.text, line);
    Result<Stipulation> stipulation = meaning_of(sign, start);
    std::string_view after = text_after(sign, content);
    int solutions = 1;
    take_annotations(after, solutions);
    const std::string_view remark = leading_remark(after);
    if (stipulation) {
        stipulation->solutions = solutions;
        for (const std::string_view words : {caption, remark}) {
            if (std::optional<Error> error = find_fairy_condition(words, line))
                stipulation = std::move(*error);
        }
    }
    std::string rest(line);
    const std::size_t length = offset_of(remark, line) + remark.size() - start;
    rest.replace(start, length, length, ' ');
    const std::string_view words = trimmed(remark);
    return {std::move(stipulation), std::move(rest),
            words.find_first_not_of(".,:)]") == std::string_view::npos ? "" : words};
}

bool is_castling_word(std::string_view word) {
    return is_lone_dash(word) ||
           (!word.empty() && word.find_first_not_of("KQkqABCDEFGHabcdefgh") == std::string_view::npos);
}

bool is_fen_field(std::string_view word) {
    return is_one_of(word, "w") || is_castling_word(word) || parse_square(word) ||
           word.find_first_not_of(decimal_digits) == std::string_view::npos;
}

// The line without quotes that enclose all of it.
std::string_view line_content(std::string_view line) {
    line = trimmed(line);
    const bool quoted =
        line.size() >= 2 && line.front() == line.back() && is_one_of(line.substr(0, 1), "\" ' `");
    return quoted ? line.substr(1, line.size() - 2) : line;
}

}  // namespace

std::optional<StipulatedLine> find_stipulation(std::string_view line) {
    const std::string_view content = line_content(line);
    // A word alone on its line is a caption, unless it can only be a fairy condition.
    if (const std::string name = folded_word(first_word(content));
        name.size() == content.size() && (name.ends_with("circe") || name == "madrasi") &&
        name.find('/') == std::string_view::npos) {
        return StipulatedLine{not_orthodox("the condition", content, offset_of(content, line)),
                              std::string(line.size(), ' '),
                              {}};
    }
    enum class Part : std::uint8_t { caption, fen, operations } part = Part::caption;
    bool in_string = false;
    for (std::string_view rest = content, word; !(word = take_problem_word(rest, ",;:([")).empty();) {
        if (part != Part::operations && word.starts_with('"')) word.remove_prefix(1);
        const std::size_t start = offset_of(word, content);
        const std::string_view before = content.substr(0, start);
        if (part == Part::caption && is_placement_word(word)) {
            part = Part::fen;
            continue;
        }
        const std::optional<Sign> sign = in_string ? std::nullopt : leading_sign(content.substr(start));
        if (sign && !is_bare_head(sign->head))
            return read_from_sign(line, content, *sign, part == Part::caption ? before : "");
        // `Mate in 2` stays a caption, and `#1234` a label.
        if (sign && sign->text.size() <= word.size() && (part == Part::fen || before.empty())) {
            StipulatedLine found = read_from_sign(line, content, *sign, "");
            const bool unsupported =
                !found.stipulation && found.stipulation.error().code() == ErrorCode::unsupported;
            const bool alone = found.remark.empty() && content.find('/') == std::string_view::npos;
            if ((found.stipulation || unsupported) && (part == Part::fen || alone)) return found;
        }
        if (!in_string && word.starts_with('#') && (word.size() == 1 || !is_digit(word[1])))
            break;  // a comment
        if (word.ends_with('"') && part == Part::fen) word.remove_suffix(1);
        if (part == Part::fen && !is_fen_field(word)) part = Part::operations;
        if (part == Part::operations && std::count(word.begin(), word.end(), '"') % 2 == 1)
            in_string = !in_string;
    }
    return std::nullopt;
}

}  // namespace detail

Result<Stipulation> parse_stipulation(std::string_view text) {
    const std::string_view content = detail::trimmed(text);
    const std::optional<detail::Sign> sign = detail::leading_sign(content);
    if (!sign) {
        return Error(ErrorCode::malformed,
                     "found " + in_quotes(content) + ", expected a stipulation such as #2, h#2, h#2.5 or s#3",
                     detail::offset_of(content, text));
    }
    detail::StipulatedLine read = detail::read_from_sign(text, text, *sign, "");
    const std::size_t extra =
        read.remark.empty() ? detail::leading_space(read.rest) : detail::offset_of(read.remark, text);
    if (!read.stipulation || extra == text.size()) return std::move(read.stipulation);
    return Error(ErrorCode::malformed, "found " + in_quotes(text.substr(extra)) + " after the stipulation",
                 extra);
}

}  // namespace matecore
