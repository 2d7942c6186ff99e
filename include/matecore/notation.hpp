// Positions, moves and games as text.
#pragma once

#include <matecore/notation/epd.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/grid.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/packed.hpp>
#include <matecore/notation/pairs.hpp>
#include <matecore/notation/pgn.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/notation/pgn_scanner.hpp>
#include <matecore/notation/polyglot_book.hpp>
#include <matecore/notation/problem.hpp>
#include <matecore/notation/puzzle_csv.hpp>
#include <matecore/notation/queens.hpp>
#include <matecore/notation/san.hpp>
#include <matecore/notation/uci.hpp>
