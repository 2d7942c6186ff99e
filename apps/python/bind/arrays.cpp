// A batch of games as NumPy arrays, one row a move. read_arrays() describes the columns.
#include "bind/bindings.hpp"
#include "convert/long_calls.hpp"
#include "pgn/stored_game.hpp"

#include <limits>

#include <nanobind/ndarray.h>

namespace matecore::python {
namespace {

constexpr float not_given = std::numeric_limits<float>::quiet_NaN();

// The storage of an array. It is not zeroed, and NumPy takes it over without a copy.
template <class T, std::size_t... Shape>
class Column {
public:
    static constexpr std::size_t width = (Shape * ... * 1);

    void allocate(std::size_t rows) { cells_.reset(new T[rows * width]); }
    T* row(std::size_t number) noexcept { return cells_.get() + number * width; }
    T& operator[](std::size_t number) noexcept { return *row(number); }

    nb::object to_numpy(std::size_t rows) {
        const nb::capsule owner(cells_.get(), [](void* cells) noexcept { delete[] static_cast<T*>(cells); });
        return nb::ndarray<nb::numpy, T>(cells_.release(), {rows, Shape...}, owner).cast();
    }

private:
    std::unique_ptr<T[]> cells_;
};

using Mailbox = std::array<std::int8_t, 64>;

std::int8_t code_of(Piece piece) noexcept {
    const int number = static_cast<int>(piece.type) + 1;
    return static_cast<std::int8_t>(piece.color == Color::white ? number : -number);
}

Mailbox mailbox_of(const Board& board) noexcept {
    Mailbox squares{};
    for (const Square square : board.occupied()) squares[index(square)] = code_of(*board.piece_at(square));
    return squares;
}

std::array<bool, 4> rights_of(const Position& position) noexcept {
    const auto has = [&](Color color, CastlingSide side) {
        return position.castling_rook(color, side).has_value();
    };
    return {has(Color::white, CastlingSide::kingside), has(Color::white, CastlingSide::queenside),
            has(Color::black, CastlingSide::kingside), has(Color::black, CastlingSide::queenside)};
}

float score_of(PgnResult result) noexcept {
    switch (result) {
    case PgnResult::white_wins: return 1;
    case PgnResult::draw: return 0.5F;
    case PgnResult::black_wins: return 0;
    case PgnResult::unknown: break;
    }
    return not_given;
}

// What is read of some games, before it is known how many rows they make.
struct Scores {
    struct Header {
        Position start;
        std::size_t plies;
        std::uint64_t number;
        PgnResult result;
    };
    struct Annotation {
        std::size_t row;
        std::optional<std::chrono::milliseconds> clock;
        std::optional<PgnEval> eval;
    };

    void add(PgnReader& reader) {
        const PgnPlies<PgnCommentedPly> line = reader.commented_main_line();
        std::size_t row = moves.size();
        for (const std::string_view comment : line.comments()) {
            if (!comment.empty()) annotations.push_back({row, find_clock(comment), find_eval(comment)});
            ++row;
        }
        const std::span<const Move> played = line.moves();
        moves.insert(moves.end(), played.begin(), played.end());
        games.push_back(
            {reader.start().value_or(Position()), played.size(), reader.source().number, reader.result()});
    }

    std::vector<Header> games;
    std::vector<Move> moves;
    std::vector<Annotation> annotations;
};

class Columns {
public:
    explicit Columns(const Scores& scores) : rows_(scores.moves.size()) {
        for_each_column([this](const char* /*name*/, auto& column) { column.allocate(rows_); });
        std::size_t row = 0;
        for (const Scores::Header& game : scores.games) {
            write_game(game, std::span(scores.moves).subspan(row, game.plies), row);
            row += game.plies;
        }
        write_annotations(scores.annotations);
    }

    nb::dict to_numpy() {
        nb::dict arrays;
        for_each_column([&](const char* name, auto& column) { arrays[name] = column.to_numpy(rows_); });
        return arrays;
    }

private:
    template <class Visit>
    void for_each_column(const Visit& visit) {
        visit("boards", boards_);
        visit("white_to_move", white_to_move_);
        visit("castling", castling_);
        visit("en_passant", en_passant_);
        visit("halfmove_clocks", halfmove_clocks_);
        visit("plies", plies_);
        visit("moves", moves_);
        visit("clocks", clocks_);
        visit("evals", evals_);
        visit("mates", mates_);
        visit("results", results_);
        visit("games", games_);
    }

    void write_game(const Scores::Header& game, std::span<const Move> moves, std::size_t first_row) noexcept {
        std::fill_n(results_.row(first_row), moves.size(), score_of(game.result));
        std::fill_n(games_.row(first_row), moves.size(), static_cast<std::int64_t>(game.number));
        Position position = game.start;
        Mailbox squares = mailbox_of(position.board());
        std::array<bool, 4> rights = rights_of(position);
        std::size_t row = first_row;
        for (const Move move : moves) {
            const std::optional<Square> en_passant = position.legal_en_passant_square();
            std::memcpy(boards_.row(row), squares.data(), sizeof squares);
            std::memcpy(castling_.row(row), rights.data(), sizeof rights);
            white_to_move_[row] = position.side_to_move() == Color::white;
            en_passant_[row] = en_passant ? static_cast<std::int8_t>(*en_passant) : std::int8_t{-1};
            halfmove_clocks_[row] = position.halfmove_clock();
            plies_[row] = static_cast<std::int32_t>(row - first_row);
            moves_[row++] = move.bits();

            if (!move.is_null()) {
                for_each_change(
                    position, move, [&](Piece /*piece*/, Square square) { squares[index(square)] = 0; },
                    [&](Piece piece, Square square) { squares[index(square)] = code_of(piece); });
            }
            const Bitboard castling_rooks = position.castling_rooks();
            position = position.after_move_or_pass(move);
            if (position.castling_rooks() != castling_rooks) rights = rights_of(position);
        }
    }

    void write_annotations(std::span<const Scores::Annotation> annotations) noexcept {
        std::fill_n(clocks_.row(0), rows_, not_given);
        std::fill_n(evals_.row(0), rows_, not_given);
        std::fill_n(mates_.row(0), rows_, 0);
        for (const auto& [row, clock, eval] : annotations) {
            if (clock) clocks_[row] = static_cast<float>(std::chrono::duration<double>(*clock).count());
            if (!eval) continue;
            evals_[row] = static_cast<float>(eval->value);
            if (eval->kind != PgnEval::Kind::mate) continue;
            mates_[row] = eval->value;
            // #0 follows the move that mates.
            const bool white_mates = eval->value == 0 ? white_to_move_[row] : eval->value > 0;
            evals_[row] = (white_mates ? 1.0F : -1.0F) * std::numeric_limits<float>::infinity();
        }
    }

    std::size_t rows_;
    Column<std::int8_t, 8, 8> boards_;
    Column<bool> white_to_move_;
    Column<bool, 4> castling_;
    Column<std::int8_t> en_passant_;
    Column<std::uint32_t> halfmove_clocks_;
    Column<std::int32_t> plies_, mates_;
    Column<std::uint16_t> moves_;
    Column<float> clocks_, evals_, results_;
    Column<std::int64_t> games_;
};

using Filter = Annotated<"collections.abc.Callable[[dict[str, str]], object] | None">;
using Arrays = Annotated<"dict[str, typing.Any]">;

// It is filled, read on any thread, and then taken.
class GameBatch {
public:
    explicit GameBatch(std::vector<std::string> tag_names)
        : tag_names_(std::move(tag_names)), tag_values_(tag_names_.size()) {}

    // False if the file has ended.
    bool fill(GameReader& games, std::size_t most_games, const Filter& wanted) {
        // Games may be of any length, and memory must stay flat.
        constexpr std::size_t most_bytes_a_game = 4096;
        warnings_ = games.warnings();
        for (std::size_t bytes = 0; games_.size() < most_games && bytes / most_bytes_a_game < most_games;) {
            if (!games.next()) return false;
            if (!wanted.object.is_none() && !nb::bool_(wanted.object(tags_of(games.current())))) continue;
            for (std::size_t tag = 0; tag < tag_names_.size(); ++tag)
                tag_values_[tag].push_back(games.current().tag(tag_names_[tag]).value_or(""));
            bytes += games.current().source().text.size();
            games_.push_back(games.stored());
        }
        return true;
    }

    void read() {
        PgnReader reader;
        Scores scores;
        for (const StoredGame& game : games_) {
            const std::size_t known_warnings = game.open(reader);
            scores.add(reader);
            rows_by_game_.push_back(scores.games.back().plies);
            for (Message& message : messages_of(reader, known_warnings))
                messages_.emplace_back(std::move(message), game.source().number);
        }
        columns_.emplace(scores);
    }

    // The columns, each game's number of rows, and for each tag its value in each game.
    std::tuple<Arrays, std::vector<std::size_t>, std::vector<std::vector<std::string>>> take() {
        Columns columns = std::exchange(columns_, std::nullopt).value();
        for (const auto& [message, game] : messages_) warnings_->warn(message, game);
        return {Arrays{columns.to_numpy()}, std::move(rows_by_game_), std::move(tag_values_)};
    }

private:
    std::vector<std::string> tag_names_;
    std::vector<std::vector<std::string>> tag_values_;
    std::vector<StoredGame> games_;
    std::shared_ptr<FileWarnings> warnings_;
    std::vector<std::pair<Message, std::uint64_t>> messages_;
    std::vector<std::size_t> rows_by_game_;
    std::optional<Columns> columns_;
};

}  // namespace

void bind_arrays(nb::module_& module) {
    add_class<GameBatch>(module, "_GameBatch", "Behind read_arrays().")
        .def(nb::init<std::vector<std::string>>(), "tags"_a)
        .def("fill", &GameBatch::fill, "games"_a, "most_games"_a, "where"_a.none())
        .def(
            "read",
            [](GameBatch& self) {
                without_gil([&] { self.read(); });
                return &self;
            },
            nb::rv_policy::none)
        .def("take", &GameBatch::take);
}

}  // namespace matecore::python
