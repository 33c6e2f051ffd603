// Issues and their places in the source: plain values.
#import "xctest/internal.h"

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)filePath lineNumber:(NSInteger)lineNumber {
    if (!(self = [super init])) return nil;
    _filePath = [filePath copy];
    _lineNumber = lineNumber;
    return self;
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
    if ((self = [super init])) _location = location;
    return self;
}

@end

@interface XCTIssue ()
@property (readwrite) XCTIssueType type;
@property (readwrite, copy) NSString *compactDescription;
@property (readwrite, copy) NSString *detailedDescription;
@property (readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property (readwrite, strong) NSError *associatedError;
@property (readwrite, copy) NSArray *attachments;
@end

static XCTIssue *copy_as(Class cls, XCTIssue *issue) {
    return [[cls alloc] initWithType:issue.type
                  compactDescription:issue.compactDescription
                 detailedDescription:issue.detailedDescription
                   sourceCodeContext:issue.sourceCodeContext
                     associatedError:issue.associatedError
                         attachments:issue.attachments];
}

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)compactDescription {
    return [self initWithType:type
           compactDescription:compactDescription
          detailedDescription:nil
            sourceCodeContext:context_at(nil, 0)
              associatedError:nil
                  attachments:@[]];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)compactDescription
         detailedDescription:(NSString *)detailedDescription
           sourceCodeContext:(XCTSourceCodeContext *)sourceCodeContext
             associatedError:(NSError *)associatedError
                 attachments:(NSArray *)attachments {
    if (!(self = [super init])) return nil;
    _type = type;
    _compactDescription = [compactDescription copy] ?: @"";
    _detailedDescription = [detailedDescription copy];
    _sourceCodeContext = sourceCodeContext;
    _associatedError = associatedError;
    _attachments = [attachments copy];
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return copy_as([XCTIssue class], self);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return copy_as([XCTMutableIssue class], self);
}

- (NSString *)description {
    return self.compactDescription;
}

@end

@implementation XCTMutableIssue
@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError, attachments;
@end

XCTSourceCodeContext *context_at(NSString *file, NSUInteger line) {
    XCTSourceCodeLocation *location =
        file ? [[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:(NSInteger)line] : nil;
    return [[XCTSourceCodeContext alloc] initWithLocation:location];
}

XCTIssue *issue_at(XCTIssueType type, NSString *description, NSString *file, NSUInteger line) {
    XCTIssue *issue = [[XCTIssue alloc] initWithType:type compactDescription:description];
    issue.sourceCodeContext = context_at(file, line);
    return issue;
}

XCTIssue *failure_at(NSString *description, NSString *file, NSUInteger line, BOOL expected) {
    return issue_at(expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException, description,
                    file, line);
}

XCTIssue *issue_for_exception(NSException *exception) {
    NSString *description =
        [NSString stringWithFormat:@"failed: caught \"%@\", \"%@\"", exception.name, exception.reason];
    XCTIssue *issue = issue_at(XCTIssueTypeUncaughtException, description, nil, 0);
    NSMutableArray<NSString *> *frames = [NSMutableArray array];
    for (NSString *frame in exception.callStackSymbols) {
        if ([frame containsString:@" libXCTest-"])
            break; // From here on the stack is the same for every test.
        [frames addObject:[@"\t" stringByAppendingString:frame]];
    }
    issue.detailedDescription = [frames componentsJoinedByString:@"\n"];
    return issue;
}
