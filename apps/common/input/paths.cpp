#include "common/input/paths.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace matecore::app {

std::filesystem::path native_path(std::string_view path) {
    return std::u8string(path.begin(), path.end());
}

std::string to_string(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string_view input_name(std::string_view path) {
    return path == "-" ? "<stdin>" : path;
}

std::string extension_of(std::string_view path) {
    const std::string name = to_string(native_path(path).filename());
    std::string extension = name.substr(std::min(name.rfind('.'), name.size()));
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

bool is_compressed_extension(std::string_view extension) {
    constexpr std::array extensions{".gz",  ".tgz", ".zst", ".zstd", ".xz",  ".bz2",
                                    ".zip", ".7z",  ".tar", ".tbz2", ".txz", ".tzst"};
    return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

bool is_open_stream(std::string_view path) {
    return path == "-" || path.starts_with("/dev/std") || path.starts_with("/dev/fd/");
}

bool is_regular_file(std::string_view path) {
    std::error_code ignored;
    return path != "-" && std::filesystem::is_regular_file(native_path(path), ignored);
}

}  // namespace matecore::app
