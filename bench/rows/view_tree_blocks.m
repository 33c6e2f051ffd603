// The view-tree workload with a run loop: each event waits in a block, which holds its parties weakly.
// needs: arc blocks
// flags: -fobjc-arc
#include "view_tree.h"

@interface Task : Root
@property (nonatomic, copy) void (^work)(void);
@property (nonatomic, strong) Task *next;
@end

@implementation Task
@end

@interface DeferringWindow : Window
@end

@implementation DeferringWindow {
    Task *_pending;
}

- (void)post:(Event *)event from:(id)sender {
    __weak Window *weakSelf = self;
    __weak id weakSender = sender;
    Task *task = [[Task alloc] init];
    task.work = ^{ [weakSelf deliver:event from:weakSender]; };
    task.next = _pending;
    _pending = task;
}

- (void)finishFrame {
    for (; _pending; _pending = _pending.next) _pending.work();
}
@end

ROW(view_tree_blocks, "a frame of a view tree, with blocks", .modes = PARALLEL) {
    time_frames(run, [DeferringWindow class]);
}
