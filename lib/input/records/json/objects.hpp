// Makes records of a JSON parser's events. An object is a row, and its keys name the columns.
#pragma once

#include "input/records/draft.hpp"
#include "notation/csv/table.hpp"

namespace matecore::detail {

class JsonObjects {
public:
    // An array or an object that is open.
    struct Level {
        bool is_array = false;
        std::uint64_t line = 0;
        std::uint64_t offset = 0;  // of its bracket in the file
        bool holds_records = false;

        Column key = Column::other;
        ByColumn<std::string> cells{};
        bool has_fen_key = false;
        bool has_moves_key = false;
        bool has_lichess_key = false;
        std::vector<std::uint64_t> lines_without_fen{};  // of objects before an array's first record
    };

    explicit JsonObjects(Variant variant) : variant_(variant) {}

    void open(bool is_array, std::uint64_t line, std::uint64_t offset);
    void key(std::string_view name);
    void value(const std::string& text, std::uint64_t line, Entries& entries);
    // `text` is the object as it was written.
    void close(std::string_view text, Entries& entries);
    void abandon() noexcept { levels_.clear(); }

    [[nodiscard]] const std::vector<Level>& levels() const noexcept { return levels_; }

private:
    void add(Draft draft, Entries& entries);
    void add_without_fen(std::uint64_t line, std::string_view text, Entries& entries);
    [[nodiscard]] bool is_inside_record() const noexcept;

    Variant variant_;
    std::vector<Level> levels_;
};

}  // namespace matecore::detail
