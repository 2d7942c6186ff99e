#include "platform/windows.hpp"

#if defined(_WIN32)

namespace matecore::detail {

std::wstring to_wide(std::string_view text) {
    // Neither encoding has fewer bytes than UTF-16 has units.
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size);
    if (length == 0) length = MultiByteToWideChar(CP_ACP, 0, text.data(), size, wide.data(), size);
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

std::string from_wide(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    const int length = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                           bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(length));
    return bytes;
}

}  // namespace matecore::detail

#endif
