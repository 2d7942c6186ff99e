// Portable Game Notation: reading games from a stream, games as values, and writing them.
#pragma once

#include <matecore/notation/pgn_commands.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/notation/pgn_scanner.hpp>
