// Converting between Text and bytes: UTF-8 through utf8.h, the other encodings through iconv.
#pragma once

#import "foundation/text/buffer.h"
#import "foundation/text/utf8.h"

// Whether bytes below 0x80 always stand for themselves.
bool encoding_extends_ascii(NSStringEncoding encoding);

// nil if the bytes are invalid or the encoding is unknown. A leading byte order mark is dropped,
// unless the encoding itself names the order.
NSString *string_create_decoded(const char *bytes, size_t size,
                                NSStringEncoding encoding) NS_RETURNS_RETAINED;

// For bytes that must be shown whatever they are: each invalid one becomes U+FFFD.
void buffer_append_utf8(TextBuffer *buffer, const char *bytes, size_t length);

// The most bytes that one unit can take; 0 for an unknown encoding.
size_t encoding_bytes_per_unit(NSStringEncoding encoding);

// Enough bytes for text_encode with any options.
size_t text_encoded_size_limit(Text text, NSStringEncoding encoding);

// Converts whole characters until the text ends, `capacity` is reached, or one cannot be encoded.
Converted text_encode(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options,
                      char *bytes, size_t capacity);

// A terminated copy in the autorelease pool, or NULL if the text cannot be encoded.
const char *text_c_string(Text text, NSStringEncoding encoding, NSStringEncodingConversionOptions options);

// An autoreleased string from buffer_append_utf8.
NSString *string_with_utf8(const char *bytes);
