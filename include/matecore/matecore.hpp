// The whole library.
#pragma once

#include <matecore/chess.hpp>
#include <matecore/input.hpp>
#include <matecore/queens.hpp>
