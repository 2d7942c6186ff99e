// Squares, pieces, bitboards, moves and attack tables.
#pragma once

#include <matecore/core/attacks.hpp>
#include <matecore/core/bitboard.hpp>
#include <matecore/core/move.hpp>
#include <matecore/core/move_list.hpp>
#include <matecore/core/piece.hpp>
#include <matecore/core/result.hpp>
#include <matecore/core/square.hpp>
#include <matecore/core/stipulation.hpp>
#include <matecore/core/stop.hpp>
#include <matecore/core/text.hpp>
#include <matecore/core/version.hpp>
