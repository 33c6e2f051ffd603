// Blocks that leave the stack.
// needs: blocks
#include "fixtures.h"

#include <Block.h>

ROW(block_copy, "copy, call and release a block that holds an object", .modes = CONTENDED) {
    Counter *own = make([Counter class]);
    own->payload = 1;
    Counter *captured = run_share(run, own);
    long (^on_stack)(long) = ^(long value) { return value + captured->payload; };
    long total = 0;
    TIMED(run) {
        long (^on_heap)(long) = Block_copy(on_stack);
        total = on_heap(total);
        Block_release(on_heap);
    }
    EXPECT(total == run->count && [own retainCount] == 1);
    release(own);
}
