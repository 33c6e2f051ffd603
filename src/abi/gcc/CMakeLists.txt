# The gcc flavour: a drop-in for GCC's libobjc.so.4.
#
# Compiled code looks a method up and then calls it, so no messenger is needed. Blocks and counting are left
# to GNUstep Base, whose own definitions would collide with ours.
selkie_gnu_flavour(gcc libobjc.so.4 OBJC_FLAGS -fobjc-runtime=gcc -fobjc-exceptions -fexceptions
  TEST_FLAGS -fblocks
  EXCLUDE "^arch/.*/(send|forward|trampolines)" "^dispatch/(block_imp|forward|load)" "^model/block"
    "^object/(arc|association|block\\.|block_rivals|count|instance|ivar_access|pool|weak)")
