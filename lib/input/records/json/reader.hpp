// The records of JSON: objects with a FEN, one to a line or in arrays at any depth.
#pragma once

#include "input/records/draft.hpp"
#include "input/source/block_buffer.hpp"

#include <memory>

namespace matecore::detail {

class JsonReader {
public:
    // The JSON starts where the buffer has got to.
    JsonReader(BlockBuffer& buffer, Variant variant);
    ~JsonReader();

    // Reads up to the next record or message, and appends it. False at the end.
    bool read(Entries& entries);
    // Whether read() is unlikely to wait for input.
    [[nodiscard]] bool has_more() const noexcept;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace matecore::detail
