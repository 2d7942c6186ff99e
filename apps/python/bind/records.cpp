// The positions of any file that the programs read.
#include "bind/bindings.hpp"
#include "convert/source.hpp"

namespace matecore::python {
namespace {

class RecordStream {
public:
    RecordStream(const ReadFunction& read, const nb::str& file_name, OrNone<InputFormat> format,
                 Variant variant, Color default_side, GamePositions game_positions, FirstMove first_move)
        : warnings_(file_name), source_(to_source(read)), reader_(source_, {.format = format,
                                                                            .variant = variant,
                                                                            .default_side = default_side,
                                                                            .game_positions = game_positions,
                                                                            .first_move = first_move}) {}

    Named<"Record"> next() {
        const Record* record = nullptr;
        while (record == nullptr || record->position == nullptr) {
            std::vector<Message> messages;
            record = block_.next(messages);
            for (const Message& message : messages) warnings_.warn(message);
            if (record != nullptr || reader_.next(block_)) continue;
            if (const std::optional<Error>& failure = reader_.failure()) warnings_.fail(*failure);
            throw nb::stop_iteration();
        }
        const Result<std::optional<Stipulation>> claimed = record->claimed_stipulation();
        if (!claimed) warnings_.warn({Severity::error, claimed.error().message(), record->line});
        return make<"Record">(*record->position, record->line, to_str(record->id),
                              unless_none(claimed.value_or(std::nullopt),
                                          [](const Stipulation& asked) { return to_python(asked); }),
                              to_str(record->solution), to_str(record->themes),
                              origins_(*record->position, record->origin(warnings_.file_name())));
    }

private:
    FileWarnings warnings_;
    TextSource source_;
    RecordReader reader_;
    RecordBlock block_;
    OriginMaker origins_;
};

}  // namespace

void bind_records(nb::module_& module) {
    add_class<RecordStream>(module, "_RecordReader", "Behind read_records().")
        .def(nb::init<const ReadFunction&, const nb::str&, OrNone<InputFormat>, Variant, Color, GamePositions,
                      FirstMove>(),
             "read"_a, "file_name"_a, "format"_a.none(), "variant"_a, "default_side"_a, "game_positions"_a,
             "first_move"_a)
        .def(
            "__iter__",
            [](nb::handle_t<RecordStream> self) -> Annotated<"_RecordReader"> { return {nb::borrow(self)}; })
        .def("__next__", &RecordStream::next);
}

}  // namespace matecore::python
