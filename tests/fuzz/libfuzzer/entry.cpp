// libFuzzer's way into the target named by FUZZ_TARGET. The target's seeds are written to the folder
// FUZZ_CORPUS. FUZZ_TARGET=list prints the names.
#include "fuzz/targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace {

const matecore::fuzz::Target* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    const char* const name = std::getenv("FUZZ_TARGET");
    const char* const corpus = std::getenv("FUZZ_CORPUS");
    if (name != nullptr && std::string_view(name) == "list") {
        for (const matecore::fuzz::Target& target : matecore::fuzz::targets())
            std::cout << target.name << '\n';
        std::exit(EXIT_SUCCESS);
    }
    if (name == nullptr || corpus == nullptr) throw std::invalid_argument("set FUZZ_TARGET and FUZZ_CORPUS");
    for (const matecore::fuzz::Target& target : matecore::fuzz::targets()) {
        if (target.name == name) chosen = &target;
    }
    if (chosen == nullptr) throw std::invalid_argument("no such target");
    int number = 0;
    for (const std::string& seed : chosen->seeds) {
        std::ofstream(corpus + ("/seed-" + std::to_string(++number)), std::ios::binary) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
