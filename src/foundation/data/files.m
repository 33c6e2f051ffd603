// Data and strings read from whole files and written to them, and the completion of paths.
#import <Foundation/Foundation.h>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

static const mode_t NEW_FILE_MODE = 0666;

static void set_error(NSError **error, NSInteger code, NSString *path, NSString *verb, int cause) {
    if (!error) return;
    NSError *underlying = [NSError errorWithDomain:NSPOSIXErrorDomain code:cause userInfo:nil];
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code
                             userInfo:@{
                                 NSFilePathErrorKey : path ?: @"",
                                 NSUnderlyingErrorKey : underlying,
                                 NSLocalizedFailureErrorKey :
                                     [NSString stringWithFormat:@"The file “%@” couldn’t be %@.", path, verb],
                                 NSLocalizedFailureReasonErrorKey : underlying.localizedFailureReason ?: @"",
                             }];
}

static NSInteger reading_code(int cause) {
    switch (cause) {
    case ENOENT: return NSFileReadNoSuchFileError;
    case EACCES: return NSFileReadNoPermissionError;
    case EILSEQ: return NSFileReadInapplicableStringEncodingError;
    default: return NSFileReadUnknownError;
    }
}

static NSInteger writing_code(int cause) {
    switch (cause) {
    case ENOENT: return NSFileNoSuchFileError;
    case EACCES: return NSFileWriteNoPermissionError;
    case EEXIST: return NSFileWriteFileExistsError;
    case EILSEQ: return NSFileWriteInapplicableStringEncodingError;
    case ENOSPC: return NSFileWriteOutOfSpaceError;
    default: return NSFileWriteUnknownError;
    }
}

// These two pass on whether `cause`, an errno, is 0, and otherwise describe it.
static BOOL check_reading(int cause, NSString *path, NSError **error) {
    if (cause) set_error(error, reading_code(cause), path, @"opened", cause);
    return !cause;
}

static BOOL check_writing(int cause, NSString *path, NSError **error) {
    if (cause) set_error(error, writing_code(cause), path, @"saved", cause);
    return !cause;
}

// A path with a NUL in it names no file, rather than a shorter one.
static const char *c_path(NSString *path) {
    const char *bytes = path.UTF8String;
    return bytes && strlen(bytes) == [path lengthOfBytesUsingEncoding:NSUTF8StringEncoding] ? bytes : "";
}

static int read_file(const char *path, NSMutableData *data) {
    FILE *file = fopen(path, "re");
    if (!file) return errno;
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file)) [data appendBytes:chunk length:fread(chunk, 1, sizeof chunk, file)];
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    return cause;
}

static int write_file(const char *path, NSData *data, const char *how, mode_t mode) {
    FILE *file = fopen(path, how);
    if (!file) return errno;
    bool written = (mode == NEW_FILE_MODE || fchmod(fileno(file), mode) == 0) &&
                   (data.length == 0 || fwrite(data.bytes, data.length, 1, file) == 1);
    int cause = written ? 0 : errno;
    return fclose(file) != 0 && !cause ? errno : cause;
}

// Writes a neighbour with the same permissions, and renames it.
static int replace_file(NSString *path, NSData *data, bool overwrites) {
    const char *target = c_path(path);
    const char *draft = c_path([path.stringByDeletingLastPathComponent
        stringByAppendingPathComponent:[@"." stringByAppendingString:NSUUID.UUID.UUIDString]]);
    struct stat old;
    int cause =
        write_file(draft, data, "wxe", stat(target, &old) == 0 ? old.st_mode & ACCESSPERMS : NEW_FILE_MODE);
    if (!cause && renameat2(AT_FDCWD, draft, AT_FDCWD, target, overwrites ? 0 : RENAME_NOREPLACE) != 0)
        cause = errno;
    if (cause) unlink(draft);
    return cause;
}

@implementation NSData (NSDataFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
    return [self dataWithContentsOfFile:path options:0 error:NULL];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path options:options error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    return [self initWithContentsOfFile:path options:0 error:NULL];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
    NSMutableData *contents = [NSMutableData data];
    if (check_reading(read_file(c_path(path), contents), path, error)) return [self initWithData:contents];
    [self release];
    return nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
    return [self writeToFile:path options:atomically ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
    bool overwrites = !(options & NSDataWritingWithoutOverwriting);
    int cause = options & NSDataWritingAtomic
                    ? replace_file(path, self, overwrites)
                    : write_file(c_path(path), self, overwrites ? "we" : "wxe", NEW_FILE_MODE);
    return check_writing(cause, path, error);
}

@end

// The entries of the folder that begin with `start`, sorted, each folder with a slash after it.
static NSArray<NSString *> *completions(NSString *folder, NSString *start, NSStringCompareOptions options,
                                        NSArray<NSString *> *types) {
    NSMutableArray<NSString *> *paths = [NSMutableArray array];
    DIR *entries = opendir(folder.length ? c_path(folder) : ".");
    if (!entries) return paths;
    for (struct dirent *entry; (entry = readdir(entries));) {
        NSString *name = @(entry->d_name);
        if (!name || [name isEqual:@"."] || [name isEqual:@".."]) continue;
        if (start.length &&
            [name rangeOfString:start options:options | NSAnchoredSearch].location == NSNotFound)
            continue;
        struct stat status;
        bool is_folder = fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISDIR(status.st_mode);
        if (is_folder || !types || [types containsObject:name.pathExtension])
            [paths addObject:[folder stringByAppendingFormat:@"%@%s", name, is_folder ? "/" : ""]];
    }
    closedir(entries);
    return [paths sortedArrayUsingSelector:@selector(compare:)];
}

@implementation NSString (NSStringFiles)

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSStringEncoding)encoding
                                   error:(NSError **)error {
    return [[[self alloc] initWithContentsOfFile:path encoding:encoding error:error] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    if (!data) {
        [self release];
        return nil;
    }
    self = [self initWithData:data encoding:encoding];
    check_reading(self ? 0 : EILSEQ, path, error);
    return self;
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
    NSData *data = [self dataUsingEncoding:encoding];
    return check_writing(data ? 0 : EILSEQ, path, error) &&
           [data writeToFile:path options:atomically ? NSDataWritingAtomic : 0 error:error];
}

- (NSUInteger)completePathIntoString:(NSString **)longest
                       caseSensitive:(BOOL)caseSensitive
                    matchesIntoArray:(NSArray<NSString *> **)matches
                         filterTypes:(NSArray<NSString *> *)extensions {
    NSRange slash = [self rangeOfString:@"/" options:NSBackwardsSearch];
    NSUInteger split = slash.length ? NSMaxRange(slash) : 0;
    NSStringCompareOptions options = caseSensitive ? 0 : NSCaseInsensitiveSearch;
    NSArray<NSString *> *paths =
        completions([self substringToIndex:split], [self substringFromIndex:split], options, extensions);
    NSString *common = paths.firstObject;
    for (NSString *path in paths) common = [common commonPrefixWithString:path options:options];
    if (longest && common) *longest = common;
    if (matches) *matches = paths;
    return paths.count;
}

@end
