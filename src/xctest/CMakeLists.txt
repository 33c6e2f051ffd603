selkie_framework(xctest XCTest m STATIC Foundation)
target_link_libraries(xctest PRIVATE foundation)
target_sources(xctest_objects PRIVATE ../base/quote.c)
# Exceptions are routine here, so they must not leak what they unwind past.
target_compile_options(xctest_objects PRIVATE "$<$<COMPILE_LANGUAGE:OBJC>:-fobjc-arc;-fobjc-arc-exceptions>")
