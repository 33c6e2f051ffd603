// What the generated classes of the start-up programs are compiled with. It includes no runtime's headers, so
// their objects depend on the ABI alone and outlive any change to a runtime.
#ifndef BENCH_GENERATED_H
#define BENCH_GENERATED_H

__attribute__((objc_root_class))
@interface Generated {
    Class isa;
}
+ (id)make;
@end

@protocol Running
// Passes the value through all of the class's methods, each of which adds one.
- (long)run:(long)value;
@end

// Each unit of classes has a function that runs its class number `index` on a new instance, from 0.
typedef long (*Unit)(long index);
extern const Unit UNITS[];
extern const long UNIT_COUNT, CLASSES_PER_UNIT, METHODS_PER_CLASS;

#endif
