#include "input/records/builder.hpp"

namespace matecore::detail {

void RecordBuilder::accept(const Setup& setup) {
    setup_ = setup;
    Result<Position, Faults> position = Position::from(setup_);
    if (!position && options.unplayable != Unplayable::keep) {
        const Faults dropped = repair(setup_);
        position = Position::from(setup_);
        if (!dropped.empty() && (position || options.unplayable == Unplayable::repair)) {
            messages->push_back({Severity::warning, "dropped " + dropped.message(), record.line});
        }
    }
    if (position) {
        accept(*position);
    } else if (options.unplayable == Unplayable::refuse) {
        refuse({Severity::error, position.error().message(), record.line});
    } else {
        record.unplayable = &setup_;
    }
}

void RecordBuilder::refuse(Message error) {
    record.position = nullptr;
    record.unplayable = nullptr;
    error_ = error.text;
    record.error = error_;
    messages->push_back(std::move(error));
}

void RecordBuilder::refuse(const Error& error, std::string_view part) {
    const std::size_t offset = static_cast<std::size_t>(part.data() - record.text.data()) + error.offset();
    refuse({Severity::error, error.message(), record.line, column_at(record.text, offset)});
}

}  // namespace matecore::detail
