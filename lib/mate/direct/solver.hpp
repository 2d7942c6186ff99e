// The steps of the exact search at the root of a directmate, for those who run it a little at a time.
#pragma once

#include "mate/direct/replay.hpp"
#include "mate/driver.hpp"

namespace matecore::detail {

// The first length. It costs nothing, so it is tried whatever the budget.
void try_mates_in_one(Driver& driver);
// False if it is cut short by the budget or by `pause`, a count of nodes. It may then be tried again.
bool try_next_length(Driver& driver, bool has_key, std::uint64_t pause = UINT64_MAX);
// The proof of the first key, unless the budget runs out.
[[nodiscard]] std::optional<ProvedMate> replay_exact_mate(Driver& driver, bool keep_steps);

}  // namespace matecore::detail
