// NSLog's line, and formats with %@.
#import <Foundation/Foundation.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

NS_ASSUME_NONNULL_BEGIN
@protocol Edible
@end
@interface Plum : NSObject <Edible>
@end
@interface Pear : NSObject
@end
NS_ASSUME_NONNULL_END

@implementation Plum
@end
@implementation Pear
- (NSString *)description {
    return @"a ripe pear";
}
- (void)announce {
    NSLog(@"%s", __func__);
}
@end

static void logLines(void) {
    NSLog(@"plain");
    NSLog(@"one newline only\n");
    NSLog(@"%d %ld %lu %.2f %s %c %04x 100%%", -1, -5000000000L, 7UL, 2.5, "chars", 'z', 255);
    NSLog(@"%@, %@, %@, %@, %@", @"text", @12, [Pear new], [Plum class], nil);
    NSLog(@"梨子 %@", @"熟了");
    [[Pear new] announce];
}

int main(void) {
    @autoreleasepool {
        FILE *capture = tmpfile();
        int saved = dup(STDERR_FILENO);
        dup2(fileno(capture), STDERR_FILENO);
        logLines();
        fflush(stderr);
        dup2(saved, STDERR_FILENO);
        rewind(capture);

        regex_t prefix;
        regcomp(&prefix,
                "^[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}:[0-9]{2}\\.([0-9]{3}|[0-9]{6}[-+][0-9]{4}) "
                "[^ ]+\\[([0-9]+):[0-9]+\\] ",
                REG_EXTENDED);
        char line[512];
        while (fgets(line, sizeof line, capture)) {
            regmatch_t match[3];
            if (regexec(&prefix, line, 3, match, 0) != 0)
                printf("bad prefix: %s", line);
            else if (atoi(line + match[2].rm_so) != getpid())
                printf("bad pid: %s", line);
            else
                printf("logged: %s", line + match[0].rm_eo);
        }
        regfree(&prefix);

        Plum *plum = [Plum new];
        char wanted[64];
        snprintf(wanted, sizeof wanted, "<Plum: %p>", (__bridge void *)plum);
        printf("default description is <Class: address>: %d\n",
               strcmp([NSString stringWithFormat:@"%@", plum].UTF8String, wanted) == 0);
        printf("%s %s %s %s\n", NSStringFromClass([plum class]).UTF8String,
               NSStringFromSelector(@selector(isEqual:)).UTF8String,
               NSStringFromProtocol(@protocol(Edible)).UTF8String, [Plum className].UTF8String);
        printf("from strings: %d %d %d\n", NSClassFromString(@"Plum") == [Plum class],
               NSClassFromString(@"Quince") == Nil,
               sel_isEqual(NSSelectorFromString(@"announce"), @selector(announce)) != 0);
        NSString *made = [NSString stringWithCString:"果园" encoding:NSUTF8StringEncoding];
        printf("%s has length %lu, equals the literal: %d\n", made.UTF8String, (unsigned long)made.length,
               (int)[made isEqualToString:@"果园"]);
    }
    return 0;
}
