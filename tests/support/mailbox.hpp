// The rules of chess a second time, slow and plain, on an array of letters: the reference for the tests. It
// uses no bitboard and no table of the library.
#pragma once

#include <matecore/rules/position.hpp>

#include <array>
#include <string>
#include <vector>

namespace matecore::test {

class Mailbox {
public:
    struct Step {
        int from;
        int to;  // the rook's square, when castling
        char promotion = 0;
        bool castles = false;
    };

    explicit Mailbox(const Position& position);

    [[nodiscard]] std::vector<Step> legal_moves() const;
    [[nodiscard]] Mailbox after(const Step& step) const;
    [[nodiscard]] bool in_check() const;
    [[nodiscard]] bool is_checkmate() const { return in_check() && legal_moves().empty(); }
    [[nodiscard]] bool is_capture(const Step& step) const;
    [[nodiscard]] bool attacks(int from, int to) const;
    [[nodiscard]] std::string uci(const Step& step) const;
    // Sorted and separated by spaces.
    [[nodiscard]] std::string uci(const std::vector<Step>& steps) const;

    bool operator==(const Mailbox&) const = default;

private:
    [[nodiscard]] char at(int square) const { return letters_[static_cast<std::size_t>(square)]; }
    char& at(int square) { return letters_[static_cast<std::size_t>(square)]; }
    [[nodiscard]] char kind_at(int square) const;
    [[nodiscard]] bool owns(bool white, int square) const;
    [[nodiscard]] int king(bool white) const;
    [[nodiscard]] bool attacked(int square, bool by_white) const;
    [[nodiscard]] bool may_go(int from, int to) const;
    [[nodiscard]] bool may_castle(int rook) const;

    std::array<char, 64> letters_{};
    bool white_moves_;
    bool chess960_;
    std::vector<int> castling_rooks_;
    int en_passant_ = -1;
    unsigned halfmove_clock_;
    unsigned fullmove_number_;
};

}  // namespace matecore::test
