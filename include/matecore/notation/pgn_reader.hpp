// Reads PGN one game at a time, and of each game only what is asked for.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/notation/pgn_scanner.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

namespace detail {
class ReadBuffer;
}

/// A move and the position in which it was played.
struct PgnPly {
    Position position;  ///< The position before the move.
    Move move;          ///< A legal move, or Move::null() for a pass.
};

/// A move, the position in which it was played, and what the file says after it.
struct PgnCommentedPly {
    Position position;         ///< The position before the move.
    Move move;                 ///< A legal move, or Move::null() for a pass.
    std::string_view comment;  ///< Its comments, joined by a space. UTF-8, with white space tidied.
};

/// The moves of a game's main line: a forward range of PgnPly or of PgnCommentedPly.
template <class Ply>
class PgnPlies {
    static constexpr bool has_comments = std::same_as<Ply, PgnCommentedPly>;

public:
    /// Plays the moves as it goes.
    class Iterator {
    public:
        using value_type = Ply;                              ///< Given by value.
        using reference = Ply;                               ///< Given by value.
        using pointer = void;                                ///< There is no `->`.
        using difference_type = std::ptrdiff_t;              ///< Counts plies.
        using iterator_concept = std::forward_iterator_tag;  ///< A copy can be read again.
        using iterator_category = std::input_iterator_tag;   ///< All that C++17 allows without a reference.

        /// At no move.
        Iterator() noexcept = default;
        /// The current move, the position before it and any comment.
        Ply operator*() const noexcept {
            if constexpr (has_comments) {
                return {position_, *move_, *comment_};
            } else {
                return {position_, *move_};
            }
        }
        /// Plays the current move.
        Iterator& operator++() noexcept {
            position_ = position_.after_move_or_pass(*move_);
            ++move_;
            if constexpr (has_comments) ++comment_;
            return *this;
        }
        /// Plays the current move, and returns the iterator as it was.
        Iterator operator++(int) noexcept {
            Iterator before = *this;
            ++*this;
            return before;
        }
        /// Whether both are at the same move.
        bool operator==(const Iterator& other) const noexcept { return move_ == other.move_; }

    private:
        friend class PgnPlies;
        Iterator(const Position& position, const Move* move, const std::string_view* comment) noexcept
            : position_(position), move_(move), comment_(comment) {}

        Position position_;
        const Move* move_ = nullptr;
        const std::string_view* comment_ = nullptr;
    };

    /// The first move.
    [[nodiscard]] Iterator begin() const noexcept { return {start_, moves_.data(), comments_}; }
    /// Past the last move.
    [[nodiscard]] Iterator end() const noexcept {
        return {start_, moves_.data() + size(), has_comments ? comments_ + size() : nullptr};
    }
    /// The number of plies.
    [[nodiscard]] std::size_t size() const noexcept { return moves_.size(); }
    /// Whether there is no move.
    [[nodiscard]] bool empty() const noexcept { return moves_.empty(); }
    /// The moves alone.
    [[nodiscard]] std::span<const Move> moves() const noexcept { return moves_; }
    /// The comment of each of moves(), empty where it has none.
    [[nodiscard]] std::span<const std::string_view> comments() const noexcept
        requires has_comments
    {
        return {comments_, size()};
    }

private:
    friend class PgnReader;
    PgnPlies(const Position& start, std::span<const Move> moves, const std::string_view* comments) noexcept
        : start_(start), moves_(moves), comments_(comments) {}

    Position start_;
    std::span<const Move> moves_;
    const std::string_view* comments_;
};

/// One step through a game's moves and annotations, in the order written.
struct PgnEvent {
    /// What was met.
    enum class Kind : std::uint8_t { move, comment, nag, begin_variation, end_variation };

    Kind kind;                   ///< Which of the members below means something.
    Position position;           ///< Before a move; otherwise where the current line has got to.
    Move move{};                 ///< A legal move, or Move::null() for a pass.
    Nag nag{};                   ///< A glyph for the latest move.
    std::string_view comment{};  ///< UTF-8, with white space tidied. Valid until the next event.
};

/// Reads games with flat memory. A broken game has an error(), and the next is read as usual.
///
///     PgnReader reader(file);
///     while (reader.next_game()) {
///         for (const auto& [position, move] : reader.main_line()) use(position, move);
///         if (reader.error()) report(*reader.error());
///     }
class MATECORE_API PgnReader {
public:
    /// A reader for the games given to open().
    PgnReader();
    /// Reads from a stream, which must outlive the reader.
    explicit PgnReader(std::istream& stream);
    /// Reads from a text, which must outlive the reader.
    explicit PgnReader(std::string_view text);
    /// For open_pgn().
    explicit PgnReader(detail::ReadBuffer&& buffer);
    /// A temporary string would be gone before the first game is read.
    template <std::same_as<std::string> Temporary>
    explicit PgnReader(Temporary&& text) = delete;
    /// Takes over a reader, which may then only be assigned to or destroyed.
    PgnReader(PgnReader&& other) noexcept;
    /// Takes over a reader, which may then only be assigned to or destroyed.
    PgnReader& operator=(PgnReader&& other) noexcept;
    /// Leaves the stream open.
    ~PgnReader();

    /// The rules for games that have no `Variant` tag, from the current one on: it is read again from its
    /// start if they change, so they can be chosen by its tags. At first they are standard.
    void set_default_variant(Variant variant) noexcept;

    /// Goes to the next game. False at the end, when error() tells whether the stream failed.
    [[nodiscard]] bool next_game();
    /// Goes to a game that a PgnScanner found. Its text must stay in place while it is read.
    void open(const PgnText& game);

    /// The game as it was written, with its number and line.
    [[nodiscard]] const PgnText& source() const noexcept;
    /// The value of a tag in UTF-8; the last, if it is repeated. The name may be in any case.
    [[nodiscard]] std::optional<std::string> tag(std::string_view name) const;
    /// Every tag, in the order written.
    [[nodiscard]] std::vector<PgnTag> tags() const;
    /// The position before the first move. None if the game is oversized or its FEN or variant is refused.
    [[nodiscard]] std::optional<Position> start() const noexcept;

    /// The moves played, up to any error. Comments and variations are passed over unread, which makes this
    /// the fastest way through a game. Valid until the next game.
    [[nodiscard]] PgnPlies<PgnPly> main_line();
    /// The same moves, each with the comments that follow it in the main line, at nearly the same speed.
    /// Valid until the next game.
    [[nodiscard]] PgnPlies<PgnCommentedPly> commented_main_line();
    /// The position after main_line(), if the game has a start().
    [[nodiscard]] std::optional<Position> final_position();
    /// The result that ends main_line(), or else that of the `Result` tag.
    [[nodiscard]] PgnResult result();

    /// The next move or annotation, or none at the game's end. Every variation that begins also ends. An
    /// error ends the line that it is in.
    [[nodiscard]] std::optional<PgnEvent> next_event();
    /// Passes over the rest of the variation that next_event() is in, its end_variation included.
    void skip_variation();

    /// The whole game as a tree, without what follows an error in the same line.
    [[nodiscard]] PgnGame game();

    /// The first error in the parts of this game that have been read. Its code is ErrorCode::unsupported
    /// for a game of another variant.
    [[nodiscard]] const std::optional<Message>& error() const noexcept;
    /// What was repaired or passed over in those parts; at most 20 a game.
    [[nodiscard]] std::span<const Message> warnings() const noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// How a game is recorded to have ended.
struct PgnEnding {
    /// Why it ended.
    enum class Cause : std::uint8_t { not_given, time, other };

    PgnResult result;  ///< As PgnReader::result().
    Cause cause;  ///< From the `Termination` tag. Without one, a comment after the last move may name time.
};

/// The ending of the game at which a reader is open.
[[nodiscard]] MATECORE_API PgnEnding read_ending(const PgnReader& game);

}  // namespace matecore

#if defined(__cpp_lib_ranges)
/// The moves belong to the reader, so an iterator may outlive its range.
template <class Ply>
inline constexpr bool std::ranges::enable_borrowed_range<matecore::PgnPlies<Ply>> = true;
#endif
