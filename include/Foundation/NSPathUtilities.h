// The user's name and folders, and paths that begin with a tilde.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

// The user's number if the account has no name.
FOUNDATION_EXPORT NSString *NSUserName(void);
// $HOME, or else the account's folder, or else the root.
FOUNDATION_EXPORT NSString *NSHomeDirectory(void);
FOUNDATION_EXPORT NSString *_Nullable NSHomeDirectoryForUser(NSString *_Nullable userName);
// $TMPDIR or /tmp, ending in a slash.
FOUNDATION_EXPORT NSString *NSTemporaryDirectory(void);

@interface NSString (NSStringPathExtensions)
@property (readonly, copy) NSString *stringByExpandingTildeInPath;
@property (readonly, copy) NSString *stringByAbbreviatingWithTildeInPath;
// Resolves ".." in an absolute path only, and by the text alone.
@property (readonly, copy) NSString *stringByStandardizingPath;
@end

@interface NSArray (NSArrayPathExtensions)
- (NSArray<NSString *> *)pathsMatchingExtensions:(NSArray<NSString *> *)extensions;
@end

NS_ASSUME_NONNULL_END
