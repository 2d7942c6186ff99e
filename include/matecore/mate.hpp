// Mates in one, forced mates and their solutions.
#pragma once

#include <matecore/mate/claim.hpp>
#include <matecore/mate/explanation.hpp>
#include <matecore/mate/forced_mate.hpp>
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/mate/patterns.hpp>
#include <matecore/mate/problem.hpp>
#include <matecore/mate/proof.hpp>
#include <matecore/mate/puzzle.hpp>
#include <matecore/mate/scan.hpp>
#include <matecore/mate/solution_tree.hpp>
#include <matecore/mate/winnable.hpp>
