# selkie trace --startup shows images, categories, +load and +initialize in order, with times and causes.
# shellcheck shell=bash
# flavours: apple gcc gnustep
# flags: -fno-objc-arc -O0
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
build plugin.so -shared -fPIC -DPLUGIN "$FIXTURES/trace_startup.m"
build program -rdynamic "$FIXTURES/trace_startup.m"

expect_status 0 selkie trace --startup -o raw ./program
sed -E -n '/image program,/,$ { s/^\[1\] +[0-9]+\.[0-9]{3} ms  //; s/:[0-9]+\)/)/g; p }' raw >lines
expect_output 'image program, at launch
+[Pier load] (trace_startup.m), by loading program
+[Pier initialize], by +[Dock make] in main (trace_startup.m)
  +[Tide initialize], by +[Tide make] in +[Pier initialize] (trace_startup.m)
+[Dock(Pier) initialize], by +[Dock make] in main (trace_startup.m)
image plugin.so, by dlopen in main (trace_startup.m)
category Dock(Lights), with image plugin.so
+[Dock(Lights) load] (trace_startup.m), by loading plugin.so' grep -vE 'took|Root|NSObject' lines

# The +load that sleeps for 20 ms.
tail -1 lines | awk '$1 != "took" || $2 < 20 { exit 1 }'
