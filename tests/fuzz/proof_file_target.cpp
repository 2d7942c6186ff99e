#include <matecore/report/proof_file.hpp>

#include "fuzz/targets.hpp"

#include <sstream>

namespace matecore::fuzz {
namespace {

void run_proof_file(std::string_view bytes) {
    std::istringstream file{std::string(bytes)};
    std::string written;
    bool replays = true;
    Result<std::optional<NumberedProof>> entry = read_proof(file);
    for (; entry && *entry; entry = read_proof(file)) {
        written += proof_text((*entry)->number, (*entry)->proof);
        replays = replays && replay_proof((*entry)->proof).has_value();
    }
    expect(entry ? bytes == written : bytes.starts_with(written), "proofs are written as they were read");
    std::istringstream again{std::string(bytes)};
    expect(is_proof_file(again) == (entry && replays), "a proof file is one that reads and replays");
}

const Registration proof_file_registration{
    {"proof_file",
     run_proof_file,
     {"# 2\n8/5P1k/5K2/8/8/8/8/8 w - -\tf7f8r\n5R2/8/5K1k/8/8/8/8/8 w - -\tf8h8\n",
      "# 1\n6k1/5ppp/8/8/8/8/8/R3K3 w Q -\ta1a8\n# 30\n6k1/5ppp/8/8/8/8/8/1R1K4 w B -\tb1b8\n"}}};

}  // namespace
}  // namespace matecore::fuzz
