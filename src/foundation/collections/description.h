// The descriptions of collections, in Apple's old property-list format. `level` is the depth of
// indentation. Nesting deeper than 500, as in a collection that contains itself, raises.
#pragma once

#import <Foundation/NSDictionary.h>

NSString *describe_array(NSArray *array, id locale, NSUInteger level);
NSString *describe_dictionary(NSDictionary *dictionary, id locale, NSUInteger level);

// For ordered sets too.
NSString *describe_set(id<NSFastEnumeration> set, id locale, NSUInteger level);

NSString *join_descriptions(NSArray *array, NSString *separator);
