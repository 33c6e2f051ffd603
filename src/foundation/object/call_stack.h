// Turns return addresses into the lines of a backtrace.
#pragma once

#import <Foundation/Foundation.h>

// One line for each address: its position, image, value, function and offset in the function.
NSArray<NSString *> *call_stack_symbols(void *const *addresses, size_t count);
