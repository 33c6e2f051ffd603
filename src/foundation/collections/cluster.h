// How the abstract collection classes initialise a user's subclass.
#pragma once

#import <Foundation/NSObject.h>

// The body of an abstract -initWithCapacity:. Sends -init, where a subclass may do its setting up,
// unless the subclass has evidently set itself up and is calling super.
id init_subclass_with_capacity(id self, SEL _cmd, Class abstract);
