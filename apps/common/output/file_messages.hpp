// The messages about one file, with notes of one kind summed up.
#pragma once

#include <matecore/input/message.hpp>

#include <string>

namespace matecore::app {

class FileMessages {
public:
    explicit FileMessages(std::string file) : file_(std::move(file)) {}

    // Reports a message, unless it repeats an earlier one.
    void report(const Message& message);

private:
    std::string file_;
    bool said_once_ = false;
};

}  // namespace matecore::app
