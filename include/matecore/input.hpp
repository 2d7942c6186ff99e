// Files as people have them: decoding, format detection, records, and work on all cores in input order.
#pragma once

#include <matecore/input/pgn_file.hpp>
#include <matecore/input/records.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/input/visit.hpp>
