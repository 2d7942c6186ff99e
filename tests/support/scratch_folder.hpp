// A temporary folder that goes away with its test.
#pragma once

#include <string>
#include <string_view>

namespace matecore::test {

class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string path(std::string_view name) const { return path_ + '/' + std::string(name); }

    void write(std::string_view name, std::string_view bytes) const;
    // Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;
    // The names in the folder, sorted and separated by spaces.
    [[nodiscard]] std::string listing() const;

private:
    std::string path_;
};

}  // namespace matecore::test
