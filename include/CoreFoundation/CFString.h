// NSString, as C sees it.
#pragma once

#include <CoreFoundation/CFBase.h>

typedef UInt32 CFStringEncoding;
enum {
    kCFStringEncodingMacRoman = 0,
    kCFStringEncodingISOLatin1 = 0x0201,
    kCFStringEncodingWindowsLatin1 = 0x0500,
    kCFStringEncodingASCII = 0x0600,
    kCFStringEncodingUTF8 = 0x08000100,
};

#ifdef __OBJC__
#if __has_feature(objc_arc)
#define CFSTR(text) ((__bridge CFStringRef) @"" text)
#else
#define CFSTR(text) ((CFStringRef) @"" text)
#endif
#endif

// Returns NULL if the text is not in that encoding.
CF_EXPORT CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text,
                                                CFStringEncoding encoding) CF_RETURNS_RETAINED;
CF_EXPORT CFIndex CFStringGetLength(CFStringRef string);
CF_EXPORT UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index);
CF_EXPORT Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex size,
                                     CFStringEncoding encoding);
