// Records return addresses, and turns them into the lines of a backtrace.
#pragma once

#import <Foundation/Foundation.h>

typedef struct CallStack CallStack;

// The stack outside the calling function, in a malloc block; NULL if there is no memory for it.
CallStack *call_stack_create(void);

// These give nil for NULL.
NSArray<NSNumber *> *call_stack_addresses(const CallStack *stack);
// One line for each address: its position, image, value, function and offset in the function.
NSArray<NSString *> *call_stack_symbols(const CallStack *stack);
