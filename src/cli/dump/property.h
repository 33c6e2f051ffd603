// What a property's attribute string, such as `T@"NSString",C,N,V_name`, says, and which methods serve it.
#pragma once

#include "cli/dump/metadata.h"
#include "cli/dump/types.h"

struct property_traits {
    struct selkie_type type;
    bool readonly, copy, strong, weak, nonatomic, dynamic;
    struct span getter, setter, ivar; // Empty unless given.
};

struct property_traits property_traits(const char *attributes);

// Points each getter and setter at its property, and marks as optional the properties whose getters are.
void link_accessors(struct declaration *declaration);
