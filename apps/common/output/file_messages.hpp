// The messages about one file, with notes of one kind summed up.
#pragma once

#include <matecore/core/message.hpp>

#include <map>
#include <string>

namespace matecore::app {

class FileMessages {
public:
    explicit FileMessages(std::string file) : file_(std::move(file)) {}

    // Reports a message, unless it is of the kind of an earlier one. With no limit on messages, all are
    // shown.
    void report(const Message& message);
    // Says how many of each kind were left out.
    void sum_up() const;

private:
    std::string file_;
    bool said_once_ = false;
    std::map<std::string_view, std::uint64_t> kinds_;
};

}  // namespace matecore::app
