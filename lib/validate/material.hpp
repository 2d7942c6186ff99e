// Rules about how many pieces a side has, and where its pieces can have got to.
#pragma once

#include "validate/census.hpp"

namespace matecore::detail {

// Adds the faults of counting, and those of pieces on the wrong side of a barrier.
void add_material_faults(const Setup& setup, Color side, const Barriers& barriers, const Census& census,
                         Faults& faults);

}  // namespace matecore::detail
