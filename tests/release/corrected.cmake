# The test cases of release 0.1.0 whose expectation was wrong. Each correction is in CHANGELOG.md.
#
#     corrected("the name of the test case" "why it no longer holds")
