// Strings, per character. The text has accents, so that no ASCII-only path can stand in for the general one.
#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

// Ten characters in eleven bytes.
static const char PHRASE[] = "caf\xc3\xa9 noir,";
enum { PHRASE_LENGTH = 10, PHRASE_BYTES = sizeof PHRASE - 1, E_ACUTE = 0xe9 };

// The phrase, repeated to `length` characters, the last of which becomes a full stop.
static char *new_utf8(long length) {
    long phrases = length / PHRASE_LENGTH;
    char *text = calloc((size_t)phrases * PHRASE_BYTES + 1, 1);
    EXPECT(text != NULL);
    for (long i = 0; i < phrases; i++) memcpy(text + i * PHRASE_BYTES, PHRASE, PHRASE_BYTES);
    text[phrases * PHRASE_BYTES - 1] = '.';
    return text;
}

static NS_RETURNS_RETAINED NSString *new_text(long length) {
    char *utf8 = new_utf8(length);
    NSString *text = [[NSString alloc] initWithUTF8String:utf8];
    free(utf8);
    return text;
}

SIZED_ROWS(string_append, "string: append a character") {
    TIMED(run) {
        NSMutableString *text = [[NSMutableString alloc] init];
        for (long i = 0; i < run->size; i++) [text appendString:@"x"];
        EXPECT((long)[text length] == run->size);
        [text release];
    }
}

SIZED_ROWS(string_index, "string: characterAtIndex:") {
    NSString *text = new_text(run->size);
    TIMED(run) {
        long accents = 0;
        for (long i = 0; i < run->size; i++) accents += [text characterAtIndex:i] == E_ACUTE;
        EXPECT(accents == run->size / PHRASE_LENGTH);
    }
    [text release];
}

SIZED_ROWS(string_utf8, "string: from UTF-8 and back") {
    char *utf8 = new_utf8(run->size);
    TIMED(run) {
        @autoreleasepool {
            NSString *text = [NSString stringWithUTF8String:utf8];
            EXPECT((long)[text length] == run->size && strcmp([text UTF8String], utf8) == 0);
        }
    }
    free(utf8);
}

SIZED_ROWS(string_search, "string: rangeOfString:") {
    NSString *text = new_text(run->size);
    TIMED(run) EXPECT((long)[text rangeOfString:@"noir."].location == run->size - 5);
    [text release];
}

SIZED_ROWS(string_split, "string: split and join") {
    NSString *text = new_text(run->size);
    TIMED(run) {
        @autoreleasepool {
            NSArray *words = [text componentsSeparatedByString:@" "];
            EXPECT((long)[words count] == run->size / PHRASE_LENGTH + 1);
            EXPECT([[words componentsJoinedByString:@" "] isEqualToString:text]);
        }
    }
    [text release];
}
