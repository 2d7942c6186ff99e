#include "common/input/files.hpp"

#include <matecore/notation/fen.hpp>

#include "common/input/paths.hpp"
#include "common/output/console.hpp"
#include "text/words.hpp"

#include <array>

namespace matecore::app {
namespace {

#if defined(_WIN32)
constexpr std::string_view end_key = "Ctrl-Z and Enter";
#else
constexpr std::string_view end_key = "Ctrl-D";
#endif

// Starting libarchive takes longer than answering a few records. Every archive has a zero byte, and a
// TextSource refuses compressed data.
bool is_short_text(const std::string& path, std::uint64_t size) {
    std::array<char, 4096> bytes{};
    if (size > bytes.size()) return false;
    Result<TextSource> source = TextSource::open(path);
    return source && source->read(bytes).value_or(0) == size &&
           std::string_view(bytes.data(), size).find('\0') == std::string_view::npos;
}

}  // namespace

bool read_input(const std::string& path, std::string_view what_to_type,
                const std::function<bool(Input&)>& read) {
    Result<TextSource> source = TextSource::open(path);
    const std::uint64_t file_size = source ? source->size().value_or(0) : 0;
    // libarchive reads ahead to detect a format, which would stall a pipe.
    Result<bool> is_archive = source ? Result<bool>(false) : source.error();
    if (file_size > 0 && !is_open_stream(path) && !is_short_text(path, file_size))
        is_archive = read_archive(path, file_size, read);
    if (!is_archive) {
        const bool is_fen = !source && parse_setup(detail::first_word(detail::trimmed(path)));
        report(
            input_name(path),
            {Severity::error, is_archive.error().message() +
                                  (is_fen ? "; to give a position, write --fen and put it in quotes" : "")});
    }
    if (!is_archive || *is_archive) return is_archive.has_value();

    if (source->is_terminal()) {
        tell("Type or paste " + std::string(what_to_type) + ", then " + std::string(end_key) +
             " to finish.\n");
    }
    const auto size = static_cast<double>(file_size);
    Input input{std::move(*source), std::string(input_name(path)), size == 0};
    input.fraction_read = [&] {
        return size == 0 ? 0 : static_cast<double>(input.source.bytes_read()) / size;
    };
    read(input);
    return true;
}

bool read_file_or_fen(const std::string& path, const std::optional<std::string>& fen,
                      std::string_view what_to_type, const std::function<bool(Input&)>& read) {
    if (!fen) return read_input(path, what_to_type, read);
    Input input{TextSource::from_bytes(*fen + '\n'), "--fen"};
    input.fraction_read = [] { return 0.0; };
    read(input);
    return true;
}

}  // namespace matecore::app
