// What the library matecore::core has: types, rules, the validator, mate in one, FEN, EPD, SAN, UCI, packed
// positions and PGN. chess.hpp adds the solvers, records, diagrams and puzzles.
#pragma once

#include <matecore/core/attacks.hpp>
#include <matecore/core/bitboard.hpp>
#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/core/move.hpp>
#include <matecore/core/move_list.hpp>
#include <matecore/core/piece.hpp>
#include <matecore/core/result.hpp>
#include <matecore/core/square.hpp>
#include <matecore/core/version.hpp>
#include <matecore/input/pgn_file.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/binary.hpp>
#include <matecore/notation/epd.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/notation/pgn_scanner.hpp>
#include <matecore/notation/value_text.hpp>
#include <matecore/rules/board.hpp>
#include <matecore/rules/engine.hpp>
#include <matecore/rules/fault.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/kernel.hpp>
#include <matecore/rules/key.hpp>
#include <matecore/rules/perft.hpp>
#include <matecore/rules/position.hpp>
#include <matecore/rules/setup.hpp>
#include <matecore/rules/unmoves.hpp>
#include <matecore/validate/validation.hpp>
