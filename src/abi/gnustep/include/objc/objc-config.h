/* The choices that libobjc2 makes when it is built. */
#ifndef SELKIE_OBJC_OBJC_CONFIG_H
#define SELKIE_OBJC_OBJC_CONFIG_H

/** The blocks runtime is a part of the library. */
#define EMBEDDED_BLOCKS_RUNTIME 1

#endif
