compiler_sources += files(
)
