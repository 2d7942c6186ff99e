#include "convert/source.hpp"

#include "convert/errors.hpp"
#include "convert/long_calls.hpp"
#include "convert/text.hpp"

#include <utility>

namespace matecore::python {
namespace {

// A file's name, or a text file's content, holds surrogates for the bytes that Python could not decode.
nb::bytes encoded(nb::handle text) {
    PyObject* const bytes = PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape");
    if (bytes == nullptr) throw nb::python_error();
    return nb::steal<nb::bytes>(bytes);
}

class FileBytes {
public:
    explicit FileBytes(nb::object read) : read_(std::move(read)) {}

    Result<std::size_t> operator()(std::span<char> buffer) {
        if (unread_.empty()) read_chunk(buffer.size());
        const std::size_t count = unread_.copy(buffer.data(), buffer.size());
        unread_.remove_prefix(count);
        return count;
    }

private:
    // Characters may take more bytes than were asked for.
    void read_chunk(std::size_t size) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        const nb::int_ argument(size);
        const nb::object chunk =
            nb::steal(outlasting_exit([&] { return PyObject_CallOneArg(read_.ptr(), argument.ptr()); }));
        if (!chunk.is_valid()) throw nb::python_error();
        const bool is_text = nb::isinstance<nb::str>(chunk);
        if (!is_text && PyObject_CheckBuffer(chunk.ptr()) == 0)
            refuse_type(chunk, "bytes or a str from the file");
        chunk_ = is_text ? encoded(chunk) : nb::bytes(chunk);
        unread_ = {chunk_.c_str(), chunk_.size()};
    }

    nb::object read_;
    nb::bytes chunk_;
    std::string_view unread_;
};

}  // namespace

TextSource to_source(const ReadFunction& read) {
    return TextSource::from_stream(FileBytes(read.object));
}

FileWarnings::FileWarnings(nb::handle file_name) {
    const nb::bytes bytes = encoded(file_name);
    file_name_.assign(bytes.c_str(), bytes.size());
}

void FileWarnings::warn(const Message& message, std::uint64_t game) {
    constexpr int most_lesser_messages = 100;
    if (message.once && std::exchange(said_once_, true)) return;
    std::string text = (game > 0 ? "game " + std::to_string(game) + ": " : "") + message.message;
    if (message.severity != Severity::error) {
        if (lesser_messages_ == most_lesser_messages) return;
        if (++lesser_messages_ == most_lesser_messages) text += "; from here on, only errors are shown";
    }
    // The warning has the file's own line. The brackets keep Python from loading the whole file to quote it,
    // and with no registry it keeps nothing.
    const int line = static_cast<int>(std::min<std::uint64_t>(message.line, INT_MAX));
    if (PyErr_WarnExplicitObject(python_class<"InputWarning">().ptr(), to_str(text).ptr(),
                                 to_str('<' + file_name_ + '>').ptr(), line, nb::str("matecore").ptr(),
                                 nullptr) != 0)
        throw nb::python_error();
}

void FileWarnings::fail(const Error& error) const {
    refuse({error.code(), file_name_ + ": " + error.message()});
}

void FileWarnings::fail(const Message& error) const {
    refuse({error.code, file_name_ + ':' + std::to_string(error.line) + ": " + error.message});
}

}  // namespace matecore::python
