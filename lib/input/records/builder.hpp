// The record that a block is handing out, with what it points to. Every format makes its records here.
#pragma once

#include "input/records/draft.hpp"

#include <string>

namespace matecore::detail {

class RecordBuilder {
public:
    ReadOptions options;
    std::vector<Message>* messages = nullptr;
    Record record;

    void start(InputFormat format, std::uint64_t line, std::string_view text) noexcept {
        record = {};
        record.format = format;
        record.line = line;
        record.text = text;
        record.stipulation = options.stipulation;
    }

    // The record points into the draft.
    void build(Draft& draft);

    void accept(const Position& position) noexcept {
        position_ = position;
        record.position = &position_;
    }
    // Repairs, keeps or refuses it as the options say.
    void accept(const Setup& setup);
    // Plays the first of a row's moves if the FEN precedes it, as in Lichess's puzzles.
    void settle_first_move(std::string_view moves, TableKind table);

    void refuse(Message error);

private:
    void pose(Draft& draft);
    [[nodiscard]] bool precedes_first_move(std::string_view moves, TableKind table) const;

    Position position_;
    Setup setup_;
    std::string error_;
};

}  // namespace matecore::detail
