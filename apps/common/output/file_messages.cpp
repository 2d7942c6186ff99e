#include "common/output/file_messages.hpp"

#include "common/output/console.hpp"

#include <utility>

namespace matecore::app {

void FileMessages::report(const Message& message) {
    if (message.once && std::exchange(said_once_, true)) return;
    app::report(file_, message);
}

}  // namespace matecore::app
