// The record that a block is handing out, with what it points to. Every format makes its records here.
#pragma once

#include <matecore/input/records.hpp>

#include "input/records/line_kind.hpp"
#include "input/source/lines.hpp"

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
    }

    void accept(const Position& position) noexcept {
        position_ = position;
        record.position = &position_;
    }
    // Repairs, keeps or refuses it as the options say.
    void accept(const Setup& setup);

    void refuse(Message error);
    // The error's offset counts from the start of `part`, which lies in the record's text.
    void refuse(const Error& error, std::string_view part);

private:
    Position position_ = Position::initial();
    Setup setup_;
    std::string error_;
};

}  // namespace matecore::detail
