// Foundation's names for swapping the bytes of integers.
#pragma once

#include <CoreFoundation/CFByteOrder.h>

enum {
    NS_UnknownByteOrder = CFByteOrderUnknown,
    NS_LittleEndian = CFByteOrderLittleEndian,
    NS_BigEndian = CFByteOrderBigEndian,
};

NS_INLINE long NSHostByteOrder(void) { return CFByteOrderGetCurrent(); }

// clang-format off
#define NS_SWAPS_(Name, type, bits)                                                              \
    NS_INLINE type NSSwap##Name(type x) { return CFSwapInt##bits(x); }                           \
    NS_INLINE type NSSwapBig##Name##ToHost(type x) { return CFSwapInt##bits##BigToHost(x); }     \
    NS_INLINE type NSSwapHost##Name##ToBig(type x) { return CFSwapInt##bits##HostToBig(x); }     \
    NS_INLINE type NSSwapLittle##Name##ToHost(type x) { return CFSwapInt##bits##LittleToHost(x); } \
    NS_INLINE type NSSwapHost##Name##ToLittle(type x) { return CFSwapInt##bits##HostToLittle(x); }
NS_SWAPS_(Short, unsigned short, 16)
NS_SWAPS_(Int, unsigned int, 32)
NS_SWAPS_(Long, unsigned long, 64)
NS_SWAPS_(LongLong, unsigned long long, 64)
// clang-format on
