// The view-tree workload. Parents own their children and children point back weakly, as in a real toolkit.
// needs: arc
// flags: -fobjc-arc
#include "view_tree.h"

enum { PANELS = 16, LINES = 8, WIDGETS = 6, LEAVES = PANELS * LINES * WIDGETS, LEAF_WIDTH = 10 };
enum { BUTTONS = LEAVES / 2, VIEWS = 1 + PANELS + PANELS * LINES + LEAVES };

static _Thread_local long live_views;

@implementation Event
@end

@interface Extent : Root
@property (nonatomic) long width;
@end

@implementation Extent
+ (instancetype)extentWithWidth:(long)width {
    Extent *extent = [[self alloc] init];
    extent.width = width;
    return extent;
}
@end

@interface Style : Root
@property (nonatomic) long ink;
@end

@implementation Style
@end

@interface View : Root
@property (nonatomic, weak) View *parent;
@property (nonatomic, strong) View *firstChild;
@property (nonatomic, strong) View *nextSibling;
@property (nonatomic, strong) Extent *extent;
@property (atomic, strong) Style *style;
@end

@implementation View
- (instancetype)init {
    if ((self = [super init])) live_views++;
    return self;
}

- (void)dealloc {
    live_views--;
}

- (void)addChild:(View *)child {
    child.parent = self;
    child.nextSibling = self.firstChild;
    self.firstChild = child;
}

- (void)removeLastChild {
    View *view = self.firstChild;
    while (view.nextSibling.nextSibling) view = view.nextSibling;
    view.nextSibling = nil;
}

- (Extent *)measure {
    long width = 0;
    for (View *child = self.firstChild; child; child = child.nextSibling) width += [child layOut].width;
    return [Extent extentWithWidth:width];
}

- (Extent *)layOut {
    self.extent = [self measure];
    return self.extent;
}

- (Style *)inheritedStyle {
    return self.style ?: [self.parent inheritedStyle];
}

- (long)draw {
    long ink = 0;
    for (View *child = self.firstChild; child; child = child.nextSibling) ink += [child draw];
    return ink;
}

- (void)bubble:(Event *)event from:(View *)sender {
    [self.parent bubble:event from:sender];
}

- (void)click {
    for (View *child = self.firstChild; child; child = child.nextSibling) [child click];
}
@end

@interface Label : View
@end

@implementation Label
- (Extent *)measure {
    return [Extent extentWithWidth:LEAF_WIDTH];
}
- (long)draw {
    return [super draw] + [self inheritedStyle].ink;
}
@end

@interface Button : Label
@end

@implementation Button
- (long)draw {
    return [super draw] + 1;
}

- (void)click {
    Event *event = [[Event alloc] init];
    event.amount = self.extent.width;
    [self bubble:event from:self];
}
@end

@interface ContentView : View
@property (nonatomic, weak) Window *window;
@end

@implementation ContentView
- (void)bubble:(Event *)event from:(View *)sender {
    [self.window post:event from:sender];
}
@end

static View *new_panel(void) {
    View *panel = [[View alloc] init];
    panel.style = [[Style alloc] init];
    panel.style.ink = 2;
    for (long l = 0; l < LINES; l++) {
        View *line = [[View alloc] init];
        for (long w = 0; w < WIDGETS; w++)
            [line addChild:w % 2 ? [[Button alloc] init] : [[Label alloc] init]];
        [panel addChild:line];
    }
    return panel;
}

@implementation Window {
    ContentView *_content;
    long _delivered;
}

- (void)open {
    _content = [[ContentView alloc] init];
    _content.window = self;
    for (long p = 0; p < PANELS; p++) [_content addChild:new_panel()];
}

- (void)post:(Event *)event from:(id)sender {
    [self deliver:event from:sender];
}

- (void)deliver:(Event *)event from:(id)sender {
    if (sender) _delivered += event.amount;
}

- (void)finishFrame {
}

- (void)runFrame {
    _delivered = 0;
    [_content removeLastChild];
    [_content addChild:new_panel()];
    EXPECT([_content layOut].width == (long)LEAVES * LEAF_WIDTH);
    EXPECT([_content draw] == 2L * LEAVES + BUTTONS);
    [_content click];
    [self finishFrame];
    EXPECT(_delivered == (long)BUTTONS * LEAF_WIDTH);
}
@end

void time_frames(Run *run, Class window_class) {
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Window *window = make(window_class);
        @autoreleasepool {
            [window open];
            [window runFrame];
        }
        TIMED(run) {
            @autoreleasepool {
                [window runFrame];
            }
            EXPECT(live_views == VIEWS);
        }
    }
    EXPECT(live_views == 0);
}

ROW(view_tree, "a frame of a view tree, without blocks", .modes = PARALLEL) {
    time_frames(run, [Window class]);
}
