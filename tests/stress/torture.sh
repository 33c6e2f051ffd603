# Threads use everything in the runtime at once, and check each result against a model.
# TORTURE_SECONDS, TORTURE_THREADS and CHECK_SEED set the duration, the thread count and the seed.
# timeout: 3600
. "$TEST_SUPPORT/scenario.sh"

build torture -fno-objc-arc -fobjc-weak -rdynamic -I"$SELKIE_SOURCE/tests/runtime" "$FIXTURES"/torture/*.m
build plugin.so -shared -fPIC "$FIXTURES/torture_plugin.m"
for copy in {1..16}; do cp plugin.so "plugin$copy.so"; done
# qemu's own slice allocator can deadlock in the child of a threaded process.
G_SLICE=always-malloc run ./torture
