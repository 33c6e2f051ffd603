// Data and strings to and from whole files, and the completion of paths.
#include "check.h"
#import <Foundation/Foundation.h>
#include <sys/stat.h>

static NSString *contents(NSString *path) {
    return [NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL];
}

static void round_trips(void) {
    CHECK([@"første" writeToFile:@"sæl.txt" atomically:NO encoding:NSUTF8StringEncoding error:NULL]);
    CHECK_STR(contents(@"sæl.txt").UTF8String, "første");
    CHECK_EQ(chmod("sæl.txt", 0600), 0);
    CHECK([@"anden" writeToFile:@"sæl.txt" atomically:YES encoding:NSUTF8StringEncoding error:NULL]);
    CHECK_STR(contents(@"sæl.txt").UTF8String, "anden");
    struct stat status;
    CHECK(stat("sæl.txt", &status) == 0 && (status.st_mode & 0777) == 0600);

    NSData *large = [NSMutableData dataWithLength:100000];
    CHECK([large writeToFile:@"large.bin" atomically:YES] && [[NSData data] writeToFile:@"empty.bin"
                                                                             atomically:NO]);
    CHECK([[NSMutableData dataWithContentsOfFile:@"large.bin"] isEqual:large]);
    CHECK([[NSData dataWithContentsOfFile:@"empty.bin"] isEqual:[NSData data]]);
}

static void failures_say_why_and_change_nothing(void) {
    NSError *error;
    CHECK(![NSData dataWithContentsOfFile:@"absent" options:0 error:&error] &&
          error.code == NSFileReadNoSuchFileError);
    CHECK_STR(error.localizedDescription.UTF8String,
              "The file “absent” couldn’t be opened. No such file or directory");
    CHECK(![NSData dataWithContentsOfFile:@"."] && ![NSData dataWithContentsOfFile:@"empty.bin\0more"]);
    CHECK(![@"æ" writeToFile:@"sæl.txt" atomically:NO encoding:NSASCIIStringEncoding error:&error]);
    CHECK_EQ(error.code, NSFileWriteInapplicableStringEncodingError);
    CHECK(![[NSData data] writeToFile:@"sæl.txt"
                              options:NSDataWritingAtomic | NSDataWritingWithoutOverwriting
                                error:&error]);
    CHECK_EQ(error.code, NSFileWriteFileExistsError);
    CHECK_STR(contents(@"sæl.txt").UTF8String, "anden");
    CHECK([@"æ" writeToFile:@"latin.txt" atomically:NO encoding:NSISOLatin1StringEncoding error:NULL]);
    CHECK(![NSString stringWithContentsOfFile:@"latin.txt" encoding:NSUTF8StringEncoding error:&error]);
    CHECK_EQ(error.code, NSFileReadInapplicableStringEncodingError);
}

static void paths_complete(void) {
    NSString *longest;
    NSArray *matches;
    CHECK_EQ([@"" completePathIntoString:NULL caseSensitive:YES matchesIntoArray:NULL filterTypes:nil], 4);
    CHECK_EQ(mkdir("lair", 0700), 0);
    CHECK_EQ([@"./L" completePathIntoString:&longest
                              caseSensitive:NO
                           matchesIntoArray:&matches
                                filterTypes:@[ @"txt" ]],
             2);
    CHECK([longest isEqual:@"./la"] && [matches isEqual:@[ @"./lair/", @"./latin.txt" ]]);
    CHECK_EQ([@"L" completePathIntoString:NULL caseSensitive:YES matchesIntoArray:NULL filterTypes:nil], 0);
}

int main(void) {
    @autoreleasepool {
        CHECK(mkdir("own", 0700) == 0 && chdir("own") == 0);
        round_trips();
        failures_say_why_and_change_nothing();
        paths_complete();
        CHECK_STR([@"straße" uppercaseStringWithLocale:nil].UTF8String, "STRASSE");
    }
}
