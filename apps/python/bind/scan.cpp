// The forced mates in a game.
#include "bind/searches.hpp"
#include "pgn/lazy_game.hpp"

namespace matecore::python {
namespace {

struct FoundInGame {
    Position position;
    std::size_t ply;
    GameMate mate;
    std::optional<Position> previous;
};

std::vector<FoundInGame> scan_line(Position position, std::span<const Move> moves,
                                   const ScanOptions& options) {
    MateScanner scanner(options);
    std::vector<FoundInGame> found;
    std::optional<Position> previous;
    for (std::size_t ply = 0; ply <= moves.size() && !options.search.stop.stop_requested(); ++ply) {
        const std::optional<Move> played = ply < moves.size() ? std::optional(moves[ply]) : std::nullopt;
        if (std::optional<GameMate> mate = scanner.scan(position, played, previous ? &*previous : nullptr))
            found.push_back({position, ply, *std::move(mate), previous});
        previous = position;
        if (played) position = position.after_move_or_pass(*played);
    }
    return found;
}

// As the programs name it, but with the tags as they are now.
Origin origin_of(LazyGame& game) {
    const PgnReader reader = game.reader();
    GameContext context;
    context.reader = &reader;
    context.number = reader.source().number;
    Record record;
    record.game = &context;
    Origin origin = record.origin(game.warnings()->file_name());
    origin.tags = GameTags(to_tags(game.tags()));
    origin.link = origin.tags.link();
    return origin;
}

std::vector<Named<"GameMate">> scanned(LazyGame& game, bool only_missed, bool only_allowed,
                                       const MateOptions& options) {
    if (const int bound = options.max_length.value_or(1); bound < 1 || bound > max_mate_length)
        refuse_value(nb::int_(bound), "a max_length from 1 to " + std::to_string(max_mate_length));
    const LazyGame::MainLine& line = game.main_line();
    if (!line.start) return {};
    const std::vector<FoundInGame> found = interruptibly(options, [&](const MateOptions& search) {
        return scan_line(*line.start, line.moves,
                         {.search = search,
                          .only_missed = only_missed,
                          .only_allowed = only_allowed,
                          .judge_moves = true,
                          .with_blunder = true});
    });
    if (found.empty()) return {};

    Origin origin = origin_of(game);

    const auto blunder_of = [](const Blunder& blunder) {
        const Variant variant = blunder.position.variant();
        return make<"Blunder">(blunder.position, to_python(blunder.move, variant),
                               to_tuple(blunder.defences, variant), blunder.every_defence);
    };
    OriginMaker origins;
    std::vector<Named<"GameMate">> mates;
    for (const auto& [position, ply, mate, previous] : found) {
        origin.played = ply < line.moves.size() ? std::optional(line.moves[ply]) : std::nullopt;
        origin.previous = previous;
        mates.push_back(make<"GameMate">(position, ply, to_python(position, mate.solution), mate.missed,
                                         mate.allowed, mate.still_mates, mate.timed_out,
                                         unless_none(mate.blunder, blunder_of), origins(position, origin)));
    }
    return mates;
}

}  // namespace

void bind_scan(nb::module_& module) {
    def_search<LazyGame&, bool, bool>(
        module, "scan_game", scanned, "game"_a, "only_missed"_a = false, "only_allowed"_a = false,
        "The forced mates in a game, within max_length moves or else 3. The limits are for each position.");
}

}  // namespace matecore::python
