// matecore.PgnGame: a game that reads its text only as far as it is asked to.
#pragma once

#include "pgn/stored_game.hpp"

#include <optional>

namespace matecore::python {

class LazyGame {
public:
    // What the moves of the main line come to.
    struct MainLine {
        std::optional<Position> start;
        std::vector<Move> moves;
        PgnResult result;
        std::optional<Message> error;
    };

    LazyGame(StoredGame game, std::shared_ptr<FileWarnings> warnings)
        : game_(std::move(game)), warnings_(std::move(warnings)) {}
    // Raises an exception unless the text holds one game, with no error.
    static LazyGame parse(std::string_view text);

    [[nodiscard]] const StoredGame& stored() const noexcept { return game_; }
    [[nodiscard]] const std::shared_ptr<FileWarnings>& warnings() const noexcept { return warnings_; }
    // It must not outlive this game.
    [[nodiscard]] PgnReader reader() const;

    // The same dict every time, so that it can be edited.
    nb::dict tags();
    // The first of these calls issues the warnings. Whoever asks for the error needs no warning of it.
    const MainLine& main_line() { return read_main_line(Errors::warned); }
    const std::optional<Message>& error() { return read_main_line(Errors::asked_for).error; }
    const std::vector<std::string>& comments();
    // With the tags as they are now. Unless `whole`, an error is only a warning.
    PgnGame tree(bool whole);

    // The tags may come to hold the game, so the garbage collector must see them.
    static const std::array<PyType_Slot, 3> slots;

private:
    enum class Errors : std::uint8_t { warned, asked_for };
    const MainLine& read_main_line(Errors errors);

    StoredGame game_;
    std::shared_ptr<FileWarnings> warnings_;
    nb::object tags_;
    std::optional<MainLine> main_line_;
    std::optional<std::vector<std::string>> comments_;
};

}  // namespace matecore::python
