# The test cases of release 0.1.0 whose expectation was wrong. Each correction is in CHANGELOG.md.
#
#     corrected("the name of the test case" "why it no longer holds")

corrected("Black's moves are numbered as in a game"
          "Black's move after White's on one line has no number of its own: 2. Kh3 Rh1#")
corrected("a file that cannot be used is named, and the others are still read"
          "a compressed file is now opened, where it was refused with advice to use a pipe")
corrected("a Lichess puzzle starts after its first move, and any other table's FEN stays"
          "the position is the same, but a table that could be Lichess's now gets a note that says so")
