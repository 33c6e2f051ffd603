// Reading and writing JSON text.
#pragma once

#import "foundation/text/concrete.h"
#import <Foundation/Foundation.h>

enum { JSON_MAX_DEPTH = 512 };

// The characters that have a short escape, and the letter for each.
#define JSON_ESCAPED "\"\\/\b\f\n\r\t"
#define JSON_ESCAPE_LETTERS "\"\\/bfnrt"

// Gives nil, with the fault and its place in *problem, for text that is not JSON.
id json_read(Text text, NSJSONReadingOptions options, NSString **problem);

// Returns nil, or why the object cannot be written.
NSString *json_write(TextBuffer *output, id object, NSJSONWritingOptions options);
