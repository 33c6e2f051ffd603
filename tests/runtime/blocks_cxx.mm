// Blocks under ARC and with C++ captures: whatever is constructed is destroyed, once.
// flavours: apple gnustep
#include "check.h"
#include "counted.h"

#include <vector>

typedef void (^action)(void);

struct Value {
    static int live;
    static bool copies_throw;
    Value() { live++; }
    Value(const Value &) {
        if (copies_throw) throw 1;
        live++;
    }
    ~Value() { live--; }
    void use() const {}
};
int Value::live;
bool Value::copies_throw;

static void captures_are_constructed_and_destroyed() {
    action block;
    {
        Value copied;
        __block Value shared;
        block = ^{
            copied.use();
            shared.use();
        };
    }
    CHECK_EQ(Value::live, 2);
    block = nil;
    CHECK_EQ(Value::live, 0);
}

static void a_copy_may_throw() {
    Value value;
    __unsafe_unretained action on_stack = ^{ value.use(); };
    Value::copies_throw = true;
    try {
        (void)[on_stack copy];
        CHECK(!"thrown");
    } catch (int) {
        Value::copies_throw = false;
    }
}

static void many_blocks_share_one_variable() {
    std::vector<action> blocks;
    {
        __block id object = [Counted new];
        for (int i = 0; i < 40000; i++) blocks.push_back(^{ [object self]; });
    }
    blocks.resize(1);
    CHECK_EQ(live_objects(), 1);
    blocks.clear();
    CHECK_EQ(live_objects(), 0);
}

static void weak_captures_follow_their_object() {
    __attribute__((objc_precise_lifetime)) id object = [Counted new];
    __weak id copied = object;
    __block __weak id shared = object;
    int (^count)(void) = ^{ return (copied != nil) + (shared != nil); };
    CHECK_EQ(count(), 2);
    object = nil;
    CHECK_EQ(count(), 0);
}

int main() {
    captures_are_constructed_and_destroyed();
    a_copy_may_throw();
    CHECK_EQ(Value::live, 0);
    many_blocks_share_one_variable();
    weak_captures_follow_their_object();
}
