// The offsets in a class that the assembly reads. Macros only; class.c checks them.
#pragma once

#define CLASS_SUPERCLASS 8
#define CLASS_BUCKETS 16
#define CLASS_BUCKET_MASK 24
