// Builds and throws the exceptions of raise.h. The receiver is never sent a message, since it may
// be half initialised or a proxy.
#import "foundation/support/raise.h"

#import <Foundation/NSException.h>
#import <objc/runtime.h>

static NSException *exception_for_method(NSString *name, const char *prefix, id self, SEL _cmd,
                                         const char *format, va_list arguments) {
    NSString *text = [[[NSString alloc] initWithFormat:@(format) arguments:arguments] autorelease];
    NSString *reason =
        [NSString stringWithFormat:@"%s%c[%s %s]: %@", prefix, object_isClass(self) ? '+' : '-',
                                   object_getClassName(self), sel_getName(_cmd), text];
    return [NSException exceptionWithName:name reason:reason userInfo:nil];
}

void raise_for_method(NSString *name, id self, SEL _cmd, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSException *exception = exception_for_method(name, "*** ", self, _cmd, format, arguments);
    va_end(arguments);
    @throw exception;
}

void raise_for_method_unstarred(NSString *name, id self, SEL _cmd, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSException *exception = exception_for_method(name, "", self, _cmd, format, arguments);
    va_end(arguments);
    @throw exception;
}

void raise_for_missing_primitive(id self, SEL _cmd) {
    raise_for_method(NSInvalidArgumentException, self, _cmd,
                     "method only defined for abstract class.  Define -[%s %s]!", object_getClassName(self),
                     sel_getName(_cmd));
}
