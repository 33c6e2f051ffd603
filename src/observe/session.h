// What the selkie command and the tools inside a program agree on. Macros only.
//
// The command sets these variables, so every Selkie process that descends from it runs the tool. A set-uid
// program ignores them. Only the first is needed, and it can be set by hand, as under a debugger.
#pragma once

#define SESSION_TOOL "SELKIE_TOOL"           // the tool's name
#define SESSION_REPORT "SELKIE_REPORT"       // a file to add the report to, in place of standard error
#define SESSION_REPORT_FD "SELKIE_REPORT_FD" // a descriptor for that file, unless a parent has closed it
#define SESSION_FOLDER "SELKIE_SESSION"      // where the processes leave these files for the command:

#define SESSION_STARTED "started"     // some process ran the tool
#define SESSION_FAULT "fault"         // it found a fault
#define SESSION_UNWRITTEN "unwritten" // part of the report could not be written

#define SESSION_FIRST "first-%d" // the process with this id was the first

#define SESSION_SEARCHED "searched" // leaks has made the first process's report
#define SESSION_CYCLES "cycles"     // the Graphviz statements for all its reports

#define SESSION_HIGH_DESCRIPTOR 200 // the report's is no lower, to stay out of the program's way
