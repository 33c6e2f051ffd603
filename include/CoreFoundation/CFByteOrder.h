// Swapping the bytes of integers. Every processor that Selkie runs on is little-endian.
#pragma once

#include <CoreFoundation/CFBase.h>

typedef CFIndex CFByteOrder;
enum { CFByteOrderUnknown, CFByteOrderLittleEndian, CFByteOrderBigEndian };

CF_INLINE CFByteOrder CFByteOrderGetCurrent(void) { return CFByteOrderLittleEndian; }

// clang-format off
#define CF_SWAPS_(bits)                                                                              \
    CF_INLINE uint##bits##_t CFSwapInt##bits(uint##bits##_t x) { return __builtin_bswap##bits(x); }  \
    CF_INLINE uint##bits##_t CFSwapInt##bits##BigToHost(uint##bits##_t x) { return CFSwapInt##bits(x); } \
    CF_INLINE uint##bits##_t CFSwapInt##bits##HostToBig(uint##bits##_t x) { return CFSwapInt##bits(x); } \
    CF_INLINE uint##bits##_t CFSwapInt##bits##LittleToHost(uint##bits##_t x) { return x; }           \
    CF_INLINE uint##bits##_t CFSwapInt##bits##HostToLittle(uint##bits##_t x) { return x; }
CF_SWAPS_(16)
CF_SWAPS_(32)
CF_SWAPS_(64)
// clang-format on
