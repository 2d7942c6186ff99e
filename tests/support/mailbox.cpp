#include "support/mailbox.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace matecore::test {
namespace {

int sign(int number) {
    return (number > 0) - (number < 0);
}

int king_target(int king, int rook) {
    return king / 8 * 8 + (rook > king ? 6 : 2);
}

int rook_target(int king, int rook) {
    return king / 8 * 8 + (rook > king ? 5 : 3);
}

}  // namespace

Mailbox::Mailbox(const Position& position)
    : white_moves_(position.side_to_move() == Color::white),
      chess960_(position.variant() == Variant::chess960), halfmove_clock_(position.halfmove_clock()),
      fullmove_number_(position.fullmove_number()) {
    for (int number = 0; number < 64; ++number) {
        const auto square = static_cast<Square>(number);
        const std::optional<Piece> piece = position.board().piece_at(square);
        at(number) = piece ? to_char(*piece) : '.';
        if (position.castling_rooks().contains(square)) castling_rooks_.push_back(number);
        if (position.en_passant_square() == square) en_passant_ = number;
    }
}

char Mailbox::kind_at(int square) const {
    return static_cast<char>(std::tolower(at(square)));
}

bool Mailbox::owns(bool white, int square) const {
    return at(square) != '.' && (at(square) < 'a') == white;
}

int Mailbox::king(bool white) const {
    return static_cast<int>(std::find(letters_.begin(), letters_.end(), white ? 'K' : 'k') -
                            letters_.begin());
}

bool Mailbox::attacks(int from, int to) const {
    const int files = to % 8 - from % 8;
    const int ranks = to / 8 - from / 8;
    const bool straight = (files == 0) != (ranks == 0);
    const bool diagonal = files != 0 && std::abs(files) == std::abs(ranks);
    const char kind = kind_at(from);
    if (kind == 'p') return std::abs(files) == 1 && ranks == (owns(true, from) ? 1 : -1);
    if (kind == 'n') return std::abs(files * ranks) == 2;
    if (kind == 'k') return std::max(std::abs(files), std::abs(ranks)) == 1;
    const bool on_its_line = straight ? kind != 'b' : diagonal && kind != 'r';
    if (!on_its_line) return false;
    const int step = 8 * sign(ranks) + sign(files);
    for (int square = from + step; square != to; square += step) {
        if (at(square) != '.') return false;
    }
    return true;
}

bool Mailbox::attacked(int square, bool by_white) const {
    for (int from = 0; from < 64; ++from) {
        if (owns(by_white, from) && attacks(from, square)) return true;
    }
    return false;
}

bool Mailbox::in_check() const {
    return attacked(king(white_moves_), !white_moves_);
}

bool Mailbox::may_go(int from, int to) const {
    if (owns(white_moves_, to)) return false;
    if (kind_at(from) != 'p') return attacks(from, to);
    if (attacks(from, to)) return at(to) != '.' || to == en_passant_;
    const int up = white_moves_ ? 8 : -8;
    const bool at_home = from / 8 == (white_moves_ ? 1 : 6);
    return at(to) == '.' && (to == from + up || (to == from + 2 * up && at_home && at(from + up) == '.'));
}

bool Mailbox::may_castle(int rook) const {
    const int from = king(white_moves_);
    const int to = king_target(from, rook);
    for (const auto& [start, end] : {std::pair{from, to}, std::pair{rook, rook_target(from, rook)}}) {
        for (int square = std::min(start, end); square <= std::max(start, end); ++square) {
            if (at(square) != '.' && square != from && square != rook) return false;
        }
    }
    for (int square = std::min(from, to); square <= std::max(from, to); ++square) {
        if (attacked(square, !white_moves_)) return false;
    }
    return true;
}

std::vector<Mailbox::Step> Mailbox::legal_moves() const {
    std::vector<Step> steps;
    for (int from = 0; from < 64; ++from) {
        if (!owns(white_moves_, from)) continue;
        for (int to = 0; to < 64; ++to) {
            if (!may_go(from, to)) continue;
            if (kind_at(from) == 'p' && (to < 8 || to >= 56)) {
                for (const char promotion : {'n', 'b', 'r', 'q'}) steps.push_back({from, to, promotion});
            } else {
                steps.push_back({from, to});
            }
        }
    }
    for (const int rook : castling_rooks_) {
        if (owns(white_moves_, rook) && may_castle(rook))
            steps.push_back({king(white_moves_), rook, 0, true});
    }
    std::erase_if(steps, [this](const Step& step) {
        const Mailbox next = after(step);
        return next.attacked(next.king(white_moves_), !white_moves_);
    });
    return steps;
}

bool Mailbox::is_capture(const Step& step) const {
    return owns(!white_moves_, step.to) || (kind_at(step.from) == 'p' && step.to == en_passant_);
}

Mailbox Mailbox::after(const Step& step) const {
    Mailbox next = *this;
    const bool pawn = kind_at(step.from) == 'p';
    next.at(step.from) = '.';
    if (step.castles) {
        next.at(step.to) = '.';
        next.at(king_target(step.from, step.to)) = at(step.from);
        next.at(rook_target(step.from, step.to)) = at(step.to);
    } else if (step.promotion != 0) {
        next.at(step.to) = white_moves_ ? static_cast<char>(std::toupper(step.promotion)) : step.promotion;
    } else {
        next.at(step.to) = at(step.from);
        if (pawn && step.to == en_passant_) next.at(step.from / 8 * 8 + step.to % 8) = '.';
    }
    std::erase_if(next.castling_rooks_, [&](int rook) {
        return rook == step.from || rook == step.to ||
               (kind_at(step.from) == 'k' && owns(white_moves_, rook));
    });
    next.en_passant_ = pawn && std::abs(step.to - step.from) == 16 ? (step.from + step.to) / 2 : -1;
    next.halfmove_clock_ = pawn || is_capture(step) ? 0 : halfmove_clock_ + 1;
    next.fullmove_number_ += white_moves_ ? 0 : 1;
    next.white_moves_ = !white_moves_;
    return next;
}

std::string Mailbox::uci(const Step& step) const {
    std::string text;
    for (const int square :
         {step.from, step.castles && !chess960_ ? king_target(step.from, step.to) : step.to}) {
        text += static_cast<char>('a' + square % 8);
        text += static_cast<char>('1' + square / 8);
    }
    if (step.promotion != 0) text += step.promotion;
    return text;
}

std::string Mailbox::uci(const std::vector<Step>& steps) const {
    std::vector<std::string> texts;
    texts.reserve(steps.size());
    for (const Step& step : steps) texts.push_back(uci(step));
    std::sort(texts.begin(), texts.end());
    std::string joined;
    for (const std::string& text : texts) joined += (joined.empty() ? "" : " ") + text;
    return joined;
}

}  // namespace matecore::test
