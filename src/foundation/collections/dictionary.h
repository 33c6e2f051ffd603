// What the dictionary classes share.
#pragma once

#import "foundation/collections/object_table.h"

#import <Foundation/NSDictionary.h>

@interface NSDictionary ()
// The live storage of a concrete dictionary, and NULL for a user's subclass.
- (const Table *)_selkie_table;
@end

// What +alloc returns for NSDictionary and NSMutableDictionary.
id dictionary_placeholder(bool is_mutable);
