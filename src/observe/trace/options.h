// The variables through which `selkie trace` passes on its options. Macros only; see observe/session.h.
#pragma once

#define TRACE_INCLUDE "SELKIE_TRACE_INCLUDE" // globs, each ended by a newline
#define TRACE_EXCLUDE "SELKIE_TRACE_EXCLUDE"
#define TRACE_LOOKUP "SELKIE_TRACE_LOOKUP" // these three count if they are set at all
#define TRACE_STARTUP "SELKIE_TRACE_STARTUP"
#define TRACE_CHROME "SELKIE_TRACE_CHROME"
