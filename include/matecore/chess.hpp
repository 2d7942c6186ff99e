// All of chess: rules, notation, mates, validation, reading records and diagrams.
// matecore.hpp adds N queens and the support for programs.
#pragma once

#include <matecore/core.hpp>
#include <matecore/input/message.hpp>
#include <matecore/input/pgn_file.hpp>
#include <matecore/input/records.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/mate.hpp>
#include <matecore/notation/epd.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/grid.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/packed.hpp>
#include <matecore/notation/pgn.hpp>
#include <matecore/notation/polyglot_book.hpp>
#include <matecore/notation/problem.hpp>
#include <matecore/notation/puzzle_csv.hpp>
#include <matecore/notation/san.hpp>
#include <matecore/notation/uci.hpp>
#include <matecore/notation/value_text.hpp>
#include <matecore/report/diagram.hpp>
#include <matecore/report/lichess.hpp>
#include <matecore/report/mate_text.hpp>
#include <matecore/report/problem_text.hpp>
#include <matecore/report/puzzle.hpp>
#include <matecore/report/puzzle_sheet.hpp>
#include <matecore/report/solution_text.hpp>
#include <matecore/report/study.hpp>
#include <matecore/rules.hpp>
#include <matecore/validate.hpp>
