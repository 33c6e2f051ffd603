// The user's name and folders, and the methods on paths that involve them.
#import <Foundation/Foundation.h>
#include <pwd.h>

enum { ACCOUNT_TEXT_SIZE = 16384 };

typedef struct {
    NSString *name, *home;
} Account;

// A nil name stands for the process's user. The fields are nil if there is no such account.
static Account account_named(NSString *name) {
    char text[ACCOUNT_TEXT_SIZE];
    struct passwd entry, *found = NULL;
    if (name)
        getpwnam_r(name.UTF8String ?: "", &entry, text, sizeof text, &found);
    else
        getpwuid_r(geteuid(), &entry, text, sizeof text, &found);
    return found ? (Account) { @(entry.pw_name), @(entry.pw_dir) } : (Account){0};
}

static NSString *folder_in_variable(const char *name) {
    const char *folder = getenv(name);
    return folder && *folder ? @(folder) : nil;
}

static NSString *ending_in_slash(NSString *folder) {
    return [folder hasSuffix:@"/"] ? folder : [folder stringByAppendingString:@"/"];
}

static NSString *without_spare_slashes(NSString *path) { return [path stringByAppendingPathComponent:@""]; }

NSString *NSUserName(void) { return account_named(nil).name ?: @(geteuid()).stringValue; }

NSString *NSHomeDirectory(void) {
    return without_spare_slashes(folder_in_variable("HOME") ?: account_named(nil).home) ?: @"/";
}

NSString *NSHomeDirectoryForUser(NSString *userName) {
    return userName.length > 0 ? account_named(userName).home : NSHomeDirectory();
}

NSString *NSTemporaryDirectory(void) { return ending_in_slash(folder_in_variable("TMPDIR") ?: @"/tmp"); }

@implementation NSString (NSStringPathExtensions)

- (NSString *)stringByExpandingTildeInPath {
    NSString *first = self.pathComponents.firstObject;
    NSString *home = [first hasPrefix:@"~"] ? NSHomeDirectoryForUser([first substringFromIndex:1]) : nil;
    return home ? [home stringByAppendingPathComponent:[self substringFromIndex:first.length]]
                : without_spare_slashes(self);
}

- (NSString *)stringByAbbreviatingWithTildeInPath {
    NSString *path = without_spare_slashes(self), *home = NSHomeDirectory();
    if (![ending_in_slash(path) hasPrefix:[home stringByAppendingString:@"/"]]) return path;
    return [@"~" stringByAppendingString:[path substringFromIndex:home.length]];
}

- (NSString *)stringByStandardizingPath {
    NSString *path = self.stringByExpandingTildeInPath;
    bool is_rooted = [path hasPrefix:@"/"];
    NSMutableArray<NSString *> *kept = [NSMutableArray array];
    for (NSString *component in path.pathComponents) {
        if (is_rooted && [component isEqualToString:@".."]) {
            if (kept.count > 1) [kept removeLastObject];
        } else if (![component isEqualToString:@"."]) {
            [kept addObject:component];
        }
    }
    return kept.count == 0 && path.length > 0 ? @"." : [NSString pathWithComponents:kept];
}

@end

@implementation NSArray (NSArrayPathExtensions)

- (NSArray<NSString *> *)pathsMatchingExtensions:(NSArray<NSString *> *)extensions {
    NSSet *wanted = [NSSet setWithArray:extensions];
    NSMutableArray *matches = [NSMutableArray array];
    for (NSString *path in self)
        if ([wanted containsObject:path.pathExtension]) [matches addObject:path];
    return matches;
}

@end
