// A Python file as the library's input, and what the library says about it as Python's warnings.
#pragma once

#include <matecore/core/message.hpp>
#include <matecore/input/text_source.hpp>

#include "convert/casters.hpp"

#include <string>

namespace matecore::python {

using ReadFunction = Annotated<"collections.abc.Callable[[int], bytes | str]">;

// It needs the GIL to read, and lets the function's exceptions through.
TextSource to_source(const ReadFunction& read);

// Issues the InputWarnings of one file.
class FileWarnings {
public:
    explicit FileWarnings(nb::handle file_name);

    // Every error is shown, but only so many lesser messages.
    void warn(const Message& message, std::uint64_t game = 0);
    // These raise matecore.Error, for the file as a whole or for a place in it.
    [[noreturn]] void fail(const Error& error) const;
    [[noreturn]] void fail(const Message& error) const;

    [[nodiscard]] const std::string& file_name() const noexcept { return file_name_; }

private:
    std::string file_name_;
    int lesser_messages_ = 0;
    bool said_once_ = false;
};

}  // namespace matecore::python
