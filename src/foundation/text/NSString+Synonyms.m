// The methods that are other names for ones that strings already have: localized and deprecated forms.
#import "foundation/text/concrete.h"
#import <Foundation/NSCharacterSet.h>

@implementation NSString (NSStringWithoutLocales)

- (NSString *)localizedUppercaseString {
    return self.uppercaseString;
}
- (NSString *)localizedLowercaseString {
    return self.lowercaseString;
}
- (NSString *)localizedCapitalizedString {
    return self.capitalizedString;
}

+ (instancetype)localizedStringWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSString *string = [[self alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return [string autorelease];
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale, ... {
    va_list arguments;
    va_start(arguments, locale);
    self = [self initWithFormat:format locale:locale arguments:arguments];
    va_end(arguments);
    return self;
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale arguments:(va_list)arguments {
    require_no_locale(self, _cmd, locale);
    return [self initWithFormat:format arguments:arguments];
}

- (NSComparisonResult)compare:(NSString *)string
                      options:(NSStringCompareOptions)options
                        range:(NSRange)range
                       locale:(id)locale {
    require_no_locale(self, _cmd, locale);
    return [self compare:string options:options range:range];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(NSLocale *)locale {
    require_no_locale(self, _cmd, locale);
    return [self rangeOfString:string options:options range:range];
}

- (NSRange)localizedStandardRangeOfString:(NSString *)string {
    return [self rangeOfString:string options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch];
}

@end

static bool fits_percent_escapes(NSString *string, NSStringEncoding encoding) {
    return encoding == NSUTF8StringEncoding ||
           (encoding == NSASCIIStringEncoding && [string canBeConvertedToEncoding:encoding]);
}

@implementation NSString (NSStringDeprecated)

+ (id)stringWithCString:(const char *)bytes {
    return [self stringWithUTF8String:bytes];
}

+ (id)stringWithCString:(const char *)bytes length:(NSUInteger)length {
    return [[[self alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding] autorelease];
}

- (id)initWithCString:(const char *)bytes {
    return [self initWithUTF8String:bytes];
}
- (const char *)cString {
    return self.UTF8String;
}

- (NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
    if (!fits_percent_escapes(self, encoding)) return nil;
    return
        [self stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLQueryAllowedCharacterSet];
}

- (NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
    NSString *plain = self.stringByRemovingPercentEncoding;
    return fits_percent_escapes(plain, encoding) ? plain : nil;
}

@end
