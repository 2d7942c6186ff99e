// Setups, positions, legal moves and games.
#pragma once

#include <matecore/rules/board.hpp>
#include <matecore/rules/board_change.hpp>
#include <matecore/rules/chess960.hpp>
#include <matecore/rules/exchange.hpp>
#include <matecore/rules/fault.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/kernel.hpp>
#include <matecore/rules/key.hpp>
#include <matecore/rules/key_history.hpp>
#include <matecore/rules/mobility.hpp>
#include <matecore/rules/outcome.hpp>
#include <matecore/rules/perft.hpp>
#include <matecore/rules/polyglot.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/rules/setup.hpp>
