// The benchmark's own input. It is seeded, so every run times the same files.
#pragma once

#include <cstddef>
#include <filesystem>

namespace matecore::bench {

// Games in which each side plays a random one of its least costly moves.
void write_games(const std::filesystem::path& file, std::size_t games);

// FEN lines from such games. Neighbouring lines come from different games, to defeat branch prediction.
void write_positions(const std::filesystem::path& file, std::size_t positions);

// FEN lines of eight queens, one to each rank and file.
void write_queens(const std::filesystem::path& file, std::size_t lines);

// A file's bytes several times over.
void write_repeated(const std::filesystem::path& file, const std::filesystem::path& source, int times);

std::size_t count_lines(const std::filesystem::path& file);

}  // namespace matecore::bench
