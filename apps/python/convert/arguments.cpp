#include "convert/arguments.hpp"

#include "convert/enums.hpp"
#include "convert/errors.hpp"
#include "convert/moves.hpp"
#include "convert/text.hpp"

namespace matecore::python {
namespace {

Setup chess_board_setup(nb::handle board) {
    const nb::object rules = nb::getattr(board, "uci_variant", nb::str("chess"));
    if (!rules.equal(nb::str("chess"))) refuse_value(rules, "a board of standard chess or Chess960");
    const bool is_960 = static_cast<bool>(nb::bool_(board.attr("chess960")));
    // X-FEN keeps the en passant square of a pinned pawn, which a Polyglot key counts.
    const nb::object fen = board.attr("fen")(nb::arg("shredder") = is_960, nb::arg("en_passant") = "xfen");
    return value_of(parse_setup(text_of(fen), is_960 ? Variant::chess960 : Variant::standard));
}

int number_in(nb::handle argument, int least, int most, const char* what) {
    int number = 0;
    if (!nb::try_cast(argument, number) || number < least || number > most)
        refuse_value(argument, what + (" from " + std::to_string(least)) + " to " + std::to_string(most));
    return number;
}

}  // namespace

bool is_chess_board(nb::handle argument) {
    return nb::hasattr(argument, "chess960") && nb::hasattr(argument, "fen");
}

Setup setup_in(Variant variant, nb::handle argument) {
    if (nb::isinstance<nb::str>(argument)) return value_of(parse_setup(text_of(argument), variant));
    if (const auto* const position = instance_of<Position>(argument)) return position->setup();
    if (const auto* const setup = instance_of<Setup>(argument)) return *setup;
    if (const auto* const board = instance_of<Board>(argument)) return {.board = *board, .variant = variant};
    if (is_chess_board(argument)) return chess_board_setup(argument);
    refuse_type(argument, "a Position, a Setup, a FEN or python-chess's Board");
}

Position position_in(Variant variant, nb::handle argument) {
    if (nb::isinstance<nb::str>(argument)) return value_of(parse_fen(text_of(argument), variant));
    if (const auto* const position = instance_of<Position>(argument)) return *position;
    const Result<Position, Faults> position = Position::from(setup_in(variant, argument));
    if (!position) refuse({ErrorCode::unplayable, position.error().message()});
    return *position;
}

PositionLike to_position(nb::handle argument) {
    return {position_in(Variant::standard, argument)};
}

SetupLike to_setup(nb::handle argument) {
    return {setup_in(Variant::standard, argument)};
}

SquaresLike to_squares(nb::handle argument) {
    if (const auto* const squares = instance_of<Bitboard>(argument)) return {*squares};
    // python-chess's SquareSet is a number too, so what can be iterated comes first.
    if (nb::isinstance<nb::str>(argument) || !nb::hasattr(argument, "__iter__")) return {to_square(argument)};
    Bitboard squares;
    for (const nb::handle item : argument) squares |= to_square(item);
    return {squares};
}

PieceLike to_piece(nb::handle argument) {
    if (const auto* const piece = instance_of<Piece>(argument)) return {*piece};
    const nb::object symbol =
        nb::hasattr(argument, "symbol") ? argument.attr("symbol")() : nb::borrow(argument);
    if (!nb::isinstance<nb::str>(symbol))
        refuse_type(argument, "a Piece, its letter or python-chess's Piece");
    const std::string_view letter = text_of(symbol);
    const std::optional<Piece> piece = letter.size() == 1 ? parse_piece(letter[0]) : std::nullopt;
    if (!piece) refuse_value(symbol, "one of PNBRQK for White or pnbrqk for Black");
    return {*piece};
}

Text to_text_argument(nb::handle argument) {
    return {text_of(argument)};
}

Stipulation to_stipulation(nb::handle argument) {
    if (nb::isinstance<nb::str>(argument)) return value_of(parse_stipulation(text_of(argument)));
    if (!nb::isinstance(argument, python_class<"Stipulation">()))
        refuse_type(argument, "a Stipulation or its text");
    const auto genre = convert<Genre>(argument.attr("genre"));
    return {.genre = genre,
            .length = number_in(argument.attr("length"), 1, INT_MAX / 2, "a length"),
            .start = convert<HelpStart>(argument.attr("start")),
            .solutions = number_in(argument.attr("solutions"), 1, INT_MAX, "a number of solutions"),
            .defender_starts = genre != Genre::helpmate && nb::bool_(argument.attr("defender_starts")),
            .set_play = convert<SetPlay>(argument.attr("set_play"))};
}

std::vector<PgnTag> to_tags(nb::handle argument) {
    std::vector<PgnTag> tags;
    nb::dict by_name;
    by_name.attr("update")(argument);
    for (const auto& [name, value] : by_name)
        tags.push_back({std::string(text_of(name)), std::string(text_of(value))});
    return tags;
}

Origin to_origin(nb::handle argument) {
    if (!nb::isinstance(argument, python_class<"Origin">())) refuse_type(argument, "an Origin");
    const auto text = [&](const char* field) { return std::string(text_of(argument.attr(field))); };
    Origin origin{.source = text("source"),
                  .link = text("link"),
                  .tags = GameTags(to_tags(argument.attr("tags"))),
                  .previous = convert<OrNone<PositionLike>>(argument.attr("previous")),
                  .twin = text("twin")};
    if (const nb::object played = argument.attr("played"); !played.is_none()) {
        const auto* const move = instance_of<MoveObject>(played);
        if (move == nullptr) refuse_type(played, "a Move");
        origin.played = move->move;
    }
    if (const nb::object rating = argument.attr("rating"); !rating.is_none())
        origin.rating = number_in(rating, INT_MIN, INT_MAX, "a rating");
    return origin;
}

}  // namespace matecore::python
