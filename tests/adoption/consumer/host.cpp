// host PLUGIN FEN: loads the plugin, and prints its count of mates. It knows nothing of matecore.
#include <cstdio>

#include <dlfcn.h>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    void* const plugin = dlopen(argv[1], RTLD_NOW);
    void* const function = plugin != nullptr ? dlsym(plugin, "count_mates") : nullptr;
    if (function == nullptr) {
        std::puts(dlerror());
        return 1;
    }
    std::printf("%d\n", reinterpret_cast<int (*)(const char*)>(function)(argv[2]));
}
