// The N-queens puzzle: judging placements, listing, counting and completing solutions, and their files.
#pragma once

#include <matecore/queens/complete.hpp>
#include <matecore/queens/count.hpp>
#include <matecore/queens/files.hpp>
#include <matecore/queens/notation.hpp>
#include <matecore/queens/placement.hpp>
#include <matecore/queens/report.hpp>
#include <matecore/queens/solutions.hpp>
