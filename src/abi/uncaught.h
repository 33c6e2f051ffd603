// What every flavour says of an exception that nothing catches.
#pragma once

// A format, for the name of the object's class and its address.
#define UNCAUGHT_EXCEPTION                                                                                   \
    "uncaught exception <%s: %p>: no @catch on this thread's stack takes it. In a debugger, break on "       \
    "objc_exception_throw to see where it comes from."
