// The two ready-made operations, which run blocks or an invocation.
#import "foundation/operations/operation.h"
#import "foundation/support/memory.h"
#import "foundation/support/raise.h"
#import "foundation/support/references.h"
#include <objc/runtime.h>

NSExceptionName const NSInvocationOperationVoidResultException = @"NSInvocationOperationVoidResultException";
NSExceptionName const NSInvocationOperationCancelledException = @"NSInvocationOperationCancelledException";

@implementation NSBlockOperation {
    NSMutableArray<void (^)(void)> *_blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
    NSBlockOperation *operation = [[self new] autorelease];
    [operation addExecutionBlock:block];
    return operation;
}

- (instancetype)init {
    if ((self = [super init])) _blocks = [NSMutableArray new];
    return self;
}

STRONG_REFERENCES(_blocks)

- (void)dealloc {
    [_blocks release];
    [super dealloc];
}

- (void)addExecutionBlock:(void (^)(void))block {
    if (!block) raise_for_method(NSInvalidArgumentException, self, _cmd, "block is nil");
    if (self.isExecuting || self.isFinished)
        raise_for_method(NSInvalidArgumentException, self, _cmd,
                         "blocks cannot be added after the operation has started executing or finished");
    block = [[block copy] autorelease];
    HOLD_MUTEX(&operations_lock);
    [_blocks addObject:block];
}

- (NSArray<void (^)(void)> *)executionBlocks {
    HOLD_MUTEX(&operations_lock);
    return [NSArray arrayWithArray:_blocks];
}

- (void)main {
    for (void (^block)(void) in self.executionBlocks) block();
}

@end

@implementation NSInvocationOperation {
    id _thrown;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    if (!signature) {
        [self release];
        return nil;
    }
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = target;
    invocation.selector = selector;
    if (signature.numberOfArguments > 2) [invocation setArgument:(void *)&argument atIndex:2];
    return [self initWithInvocation:invocation];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
    if (!invocation) raise_for_method(NSInvalidArgumentException, [self autorelease], _cmd, "nil invocation");
    if (!(self = [super init])) return nil;
    _invocation = [invocation retain];
    [invocation retainArguments];
    return self;
}

STRONG_REFERENCES(_invocation, _thrown)

- (void)dealloc {
    [_invocation release];
    [_thrown release];
    [super dealloc];
}

- (void)main {
    @try {
        [_invocation invoke];
    } @catch (id thrown) {
        _thrown = [thrown retain];
    }
}

- (id)result {
    if (self.isCancelled)
        raise_for_method(NSInvocationOperationCancelledException, self, _cmd, "the operation was cancelled");
    if (!self.isFinished) return nil;
    if (_thrown) @throw _thrown;
    NSMethodSignature *signature = _invocation.methodSignature;
    if (signature.methodReturnLength == 0)
        raise_for_method(NSInvocationOperationVoidResultException, self, _cmd, "the method returns void");
    SCOPED void *value = checked_malloc(signature.methodReturnLength);
    [_invocation getReturnValue:value];
    const char *type = signature.methodReturnType;
    return *type == _C_ID || *type == _C_CLASS ? *(id *)value : [NSValue valueWithBytes:value objCType:type];
}

@end
