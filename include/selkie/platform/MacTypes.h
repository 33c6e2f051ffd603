// The fixed-width type names and the constants that Apple's frameworks share.
#pragma once

typedef unsigned char Boolean;
typedef unsigned char Byte;
typedef unsigned char UInt8;
typedef signed char SInt8;
typedef unsigned short UInt16;
typedef short SInt16;
typedef unsigned int UInt32;
typedef int SInt32;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;
typedef UInt16 UniChar;
typedef SInt32 OSStatus;

enum { noErr = 0 };
enum { kNilOptions = 0 };
