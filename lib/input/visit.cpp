#include <matecore/input/visit.hpp>

#include "input/ordered_work.hpp"

namespace matecore {
namespace {

class RecordJob final : public detail::BlockJob {
public:
    RecordJob(RecordReader& reader, std::unique_ptr<BlockVisitor> visitor)
        : reader_(reader), visitor_(std::move(visitor)) {}

    bool take() override { return reader_.next(block_); }
    bool work(unsigned threads) override { return visitor_->visit(block_, threads); }
    bool deliver() override { return visitor_->deliver(); }

private:
    RecordReader& reader_;
    std::unique_ptr<BlockVisitor> visitor_;
    RecordBlock block_;
};

}  // namespace

std::optional<Error> visit_blocks(TextSource& source, const ReadOptions& options, unsigned threads,
                                  const std::function<std::unique_ptr<BlockVisitor>()>& make_visitor) {
    RecordReader reader(source, options);
    // Small blocks are for slow work, whose time varies widely. One long search should not idle the others.
    const bool small_blocks =
        options.block_size == BlockSize::one_record || options.block_bytes < ReadOptions().block_bytes;
    detail::work_in_order({.threads = threads,
                           .blocks_per_thread = small_blocks ? 64U : 3U,
                           .has_backlog = [&] { return reader.has_backlog(); },
                           .make_job = [&] { return std::make_unique<RecordJob>(reader, make_visitor()); }});
    return reader.failure();
}

}  // namespace matecore
