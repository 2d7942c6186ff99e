// The whole library. Each layer also has a header of its own.
#pragma once

#include <matecore/chess.hpp>
#include <matecore/core.hpp>
#include <matecore/input.hpp>
#include <matecore/mate.hpp>
#include <matecore/notation.hpp>
#include <matecore/queens.hpp>
#include <matecore/report.hpp>
#include <matecore/rules.hpp>
#include <matecore/validate.hpp>
