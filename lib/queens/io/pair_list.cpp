#include <matecore/queens/files.hpp>

#include <matecore/input/records.hpp>

namespace matecore {

Result<PairList, PairError> read_pairs(TextSource& source, PairOptions options) {
    PairReader reader(std::move(options));
    std::vector<char> buffer(detail::default_block_bytes);
    for (;;) {
        const Result<std::size_t> length = source.read(buffer);
        if (!length) return PairError{length.error(), 0, 0};
        if (*length == 0 || !reader.read({buffer.data(), *length})) return reader.finish();
    }
}

}  // namespace matecore
