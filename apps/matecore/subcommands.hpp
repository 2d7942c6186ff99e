// The subcommands of the matecore program.
#pragma once

#include "common/batch/batch.hpp"
#include "common/move_text.hpp"

namespace matecore::app {

// Only one subcommand runs, so they share the variables that their options fill.
struct Request {
    Batch batch;
    Notation notation = Notation::uci;
    bool repair = false;
    bool svg = false;
    bool flip = false;

    int depth = 0;
    std::string fen;
    bool divide = false;
    std::size_t hash_megabytes = 0;
};

// Of a record that is playable or not.
std::string fen_of(const Record& record);

// Each returns the exit status.
int list_moves(Request& request);
int validate_positions(Request& request);
int list_positions(Request& request);
int show_positions(Request& request);
int count_nodes(Request& request);

}  // namespace matecore::app
