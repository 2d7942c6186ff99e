// misuse MISTAKE: breaks one precondition, which must end the program with a message.
#include <matecore/chess.hpp>

#include <string_view>

namespace mc = matecore;

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that is one way to end
    const std::string_view mistake = argc == 2 ? argv[1] : "";
    mc::Position position = mc::Position::initial();
    if (mistake == "none") position = position.after({mc::Square::e2, mc::Square::e4});
    if (mistake == "empty-square") position = position.after({mc::Square::e4, mc::Square::e5});
    if (mistake == "null-move") position = position.after(mc::Move::null());
    if (mistake == "illegal-move") position = position.after({mc::Square::e2, mc::Square::e5});
    if (mistake == "no-value") position = mc::parse_fen("8/8/8/8/8/8/8/4K3 w").value();
    return position.side_to_move() == mc::Color::black ? 0 : 1;
}
