matecore_add_examples(examples ${PROJECT_SOURCE_DIR})
