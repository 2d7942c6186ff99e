# The examples in the manual are tests.
target_compile_definitions(test-validate PRIVATE MATECORE_VALIDATION_PAGE="${PROJECT_SOURCE_DIR}/docs/validation.md")
