// The N-queens puzzle: judging placements, and listing, counting and completing solutions.
#pragma once

#include <matecore/queens/complete.hpp>
#include <matecore/queens/count.hpp>
#include <matecore/queens/placement.hpp>
#include <matecore/queens/solutions.hpp>
