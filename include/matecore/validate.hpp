// Proofs that a position cannot arise in a game.
#pragma once

#include <matecore/validate/castling.hpp>
#include <matecore/validate/validation.hpp>
