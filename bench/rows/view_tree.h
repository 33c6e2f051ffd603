// An application-like workload under ARC: a tree of views that is laid out, drawn and sent events, and of
// which a part is rebuilt in every frame.
#ifndef BENCH_VIEW_TREE_H
#define BENCH_VIEW_TREE_H

#include "fixtures.h"

@interface Event : Root
@property (nonatomic) long amount;
@end

@interface Window : Root
// What a view's event ends in. Subclasses may put off the delivery until -finishFrame.
- (void)post:(Event *)event from:(id)sender;
- (void)deliver:(Event *)event from:(id)sender;
- (void)finishFrame;
@end

// Times frames of a window of the given class, and checks each against the arithmetic of the tree.
void time_frames(Run *run, Class window_class);

#endif
