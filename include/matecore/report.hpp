// Diagrams, explanations and puzzle sheets, for people to read.
#pragma once

#include <matecore/report/diagram.hpp>
#include <matecore/report/lichess.hpp>
#include <matecore/report/mate_text.hpp>
#include <matecore/report/problem_text.hpp>
#include <matecore/report/puzzle.hpp>
#include <matecore/report/puzzle_sheet.hpp>
#include <matecore/report/queens.hpp>
#include <matecore/report/solution_text.hpp>
#include <matecore/report/study.hpp>
