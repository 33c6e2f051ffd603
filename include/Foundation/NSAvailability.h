// Availability annotations. No Apple platform version applies on Linux, so whatever names one
// expands to nothing; annotations that hold on every platform keep their meaning.
#pragma once

// Before any C header, or Foundation's module would export glibc's `__nonnull` as well.
#include <selkie/platform/cdefs.h>

#include <selkie/platform/AvailabilityMacros.h>

#define NS_UNAVAILABLE UNAVAILABLE_ATTRIBUTE

#define NS_AVAILABLE(...)
#define NS_AVAILABLE_MAC(...)
#define NS_AVAILABLE_IOS(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_MAC(...)
#define NS_DEPRECATED_IOS(...)
#define NS_CLASS_AVAILABLE(...)
#define NS_CLASS_AVAILABLE_MAC(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_DEPRECATED(...)
#define NS_CLASS_DEPRECATED_MAC(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_ENUM_AVAILABLE(...)
#define NS_ENUM_AVAILABLE_MAC(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_DEPRECATED(...)
#define NS_ENUM_DEPRECATED_MAC(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)

// Hints for Swift's importer, which never reads these headers.
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(...)
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(...)
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_REFINED_FOR_SWIFT
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
