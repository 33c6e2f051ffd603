selkie_framework(foundation Foundation ffi utf8proc pcre2-16 dw m STATIC elf z lzma bz2)
target_sources(foundation_objects PRIVATE ../model/value_contents.c)
