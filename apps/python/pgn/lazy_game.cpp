#include "pgn/lazy_game.hpp"

#include "convert/arguments.hpp"
#include "convert/errors.hpp"
#include "convert/text.hpp"

namespace matecore::python {
namespace {

PgnResult result_named(std::string_view text) {
    using enum PgnResult;
    for (const PgnResult result : {white_wins, black_wins, draw, unknown}) {
        if (to_pgn(result) == text) return result;
    }
    refuse_value(to_str(text), "a Result of 1-0, 0-1, 1/2-1/2 or *");
}

LazyGame* game_in(PyObject* self) {
    return nb::inst_ready(self) ? nb::inst_ptr<LazyGame>(self) : nullptr;
}

}  // namespace

LazyGame LazyGame::parse(std::string_view text) {
    value_of(parse_pgn(text));
    PgnReader reader(text);
    static_cast<void>(reader.next_game());
    const auto warnings = std::make_shared<FileWarnings>(nb::str("text"));
    for (const Message& warning : reader.warnings()) warnings->warn(warning);
    return {{reader.source(), Variant::standard}, warnings};
}

PgnReader LazyGame::reader() const {
    PgnReader reader;
    game_.open(reader);
    return reader;
}

nb::dict LazyGame::tags() {
    if (!tags_.is_valid()) tags_ = tags_of(reader());
    return nb::borrow<nb::dict>(tags_);
}

const LazyGame::MainLine& LazyGame::read_main_line(Errors errors) {
    if (main_line_) return *main_line_;
    PgnReader reader;
    const std::size_t known_warnings = game_.open(reader);
    const std::span<const Move> moves = reader.main_line().moves();
    main_line_ = MainLine{reader.start(), {moves.begin(), moves.end()}, reader.result(), reader.error()};
    for (const Message& message : messages_of(reader, known_warnings)) {
        if (message.severity != Severity::error || errors == Errors::warned)
            warnings_->warn(message, game_.source().number);
    }
    return *main_line_;
}

const std::vector<std::string>& LazyGame::comments() {
    main_line();
    if (comments_) return *comments_;
    PgnReader open = reader();
    const std::span<const std::string_view> views = open.commented_main_line().comments();
    return comments_.emplace(views.begin(), views.end());
}

PgnGame LazyGame::tree(bool whole) {
    PgnReader open = reader();
    PgnGame game = open.game();
    if (const std::optional<Message>& error = open.error()) {
        if (whole) warnings_->fail(*error);
        warnings_->warn(*error, game_.source().number);
    }
    if (!tags_.is_valid()) return game;
    game.tags = to_tags(tags_);
    // The writer takes the Result tag from `result`.
    if (const std::optional<std::string> edited = game.tag("Result"); edited != open.tag("Result"))
        game.result = result_named(edited.value_or("*"));
    return game;
}

const std::array<PyType_Slot, 3> LazyGame::slots{
    {{Py_tp_traverse, reinterpret_cast<void*>(+[](PyObject* self, visitproc visit, void* arg) {
          Py_VISIT(Py_TYPE(self));
          if (const LazyGame* const game = game_in(self)) Py_VISIT(game->tags_.ptr());
          return 0;
      })},
     {Py_tp_clear, reinterpret_cast<void*>(+[](PyObject* self) {
          if (LazyGame* const game = game_in(self)) game->tags_.reset();
          return 0;
      })},
     {}}};

}  // namespace matecore::python
