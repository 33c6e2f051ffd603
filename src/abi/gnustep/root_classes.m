// The classes that come with the runtime. As on libobjc2 they have no methods for programs to call: a
// Foundation library adds those.
void keeper_dispose(id keeper);

#define VISIBLE __attribute__((visibility("default")))
#define ROOT __attribute__((objc_root_class))

// clang-format off
VISIBLE ROOT @interface Object { Class isa; } @end
VISIBLE @interface Protocol : Object @end
@implementation Object @end
@implementation Protocol @end

// See blocks.c.
ROOT @interface _NSBlock { Class isa; } @end
@interface _NSConcreteStackBlock : _NSBlock @end
@interface _NSConcreteMallocBlock : _NSBlock @end
@interface _NSConcreteGlobalBlock : _NSBlock @end
@implementation _NSBlock @end
@implementation _NSConcreteStackBlock @end
@implementation _NSConcreteMallocBlock @end
@implementation _NSConcreteGlobalBlock @end

// See own_methods.c.
ROOT @interface _HiddenClassKeeper { Class isa; } @end
@implementation _HiddenClassKeeper
- (void)dealloc { keeper_dispose(self); }
@end
// clang-format on
