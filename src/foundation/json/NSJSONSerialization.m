// NSJSONSerialization: the encodings and errors around the reader and the writer.
#import "foundation/json/json.h"

static id fail(NSError **error, NSInteger code, NSString *problem) {
    NSString *summary =
        [NSString stringWithFormat:@"The data couldn’t be %s because it isn’t in the correct format.",
                                   code == NSPropertyListReadCorruptError ? "read" : "written"];
    if (error)
        *error = [NSError
            errorWithDomain:NSCocoaErrorDomain
                       code:code
                   userInfo:@{NSLocalizedDescriptionKey : summary, NSDebugDescriptionErrorKey : problem}];
    return nil;
}

// JSON begins with a byte order mark or an ASCII character, so its first bytes give the encoding away.
static NSStringEncoding encoding_of(NSData *data) {
    uint8_t first[4] = {1, 1, 1, 1};
    [data getBytes:first length:sizeof first];
    if (first[0] == 0 && first[1] == 0) return NSUTF32BigEndianStringEncoding;
    if (first[0] == 0 || first[0] == 0xFE) return NSUTF16BigEndianStringEncoding;
    if (first[1] != 0 && first[0] != 0xFF) return NSUTF8StringEncoding;
    return first[2] == 0 && first[3] == 0 ? NSUTF32LittleEndianStringEncoding
                                          : NSUTF16LittleEndianStringEncoding;
}

@implementation NSJSONSerialization

+ (id)JSONObjectWithData:(NSData *)data options:(NSJSONReadingOptions)options error:(NSError **)error {
    if (!data) raise_for_method(NSInvalidArgumentException, self, _cmd, "data parameter is nil");
    NSString *source = [[NSString alloc] initWithData:data encoding:encoding_of(data)], *problem = nil;
    if (!source) return fail(error, NSPropertyListReadCorruptError, @"Unable to convert data to string.");
    Text text = TEXT_OF(source);
    id object = json_read(text_from(text, text_peek(text, 0) == 0xFEFF), options, &problem);
    [source release];
    return object ?: fail(error, NSPropertyListReadCorruptError, problem);
}

+ (NSData *)dataWithJSONObject:(id)object options:(NSJSONWritingOptions)options error:(NSError **)error {
    SCOPED_BUFFER(output);
    NSString *problem = json_write(&output, object, options);
    if (problem) raise_for_method(NSInvalidArgumentException, self, _cmd, "%s", problem.UTF8String);
    return [string_with_buffer(&output) dataUsingEncoding:NSUTF8StringEncoding]
               ?: fail(error, NSPropertyListWriteInvalidError,
                       @"A string has an unpaired surrogate, which UTF-8 cannot hold.");
}

+ (BOOL)isValidJSONObject:(id)object {
    @autoreleasepool {
        SCOPED_BUFFER(discarded);
        return json_write(&discarded, object, 0) == nil;
    }
}

@end
