# selkie swizzles lists sound changes and exits 0, and reports each trap with its cure and exits 1.
# shellcheck shell=bash
# flavours: apple gcc gnustep
# flags: -fno-objc-arc -O0
# skip: emulated
. "$TEST_SUPPORT/scenario.sh"
build traps "$FIXTURES/swizzles_traps.m"

# check STATUS MODE TEXT...: the report, without its line numbers, holds each text.
check() {
    expect_status "$1" selkie swizzles -o raw ./traps "$2"
    sed -E 's/ \(swizzles_traps.m:[0-9]+\)//g' raw >report
    for text in "${@:3}"; do expect_contains report "$text"; done
    [[ $1 == 0 ]] || expect_contains report "   cure: "
}

check 0 sound '1. exchanged -[Door open] with -[Door oiled]
   in swizzle, from change_soundly
2. exchanged -[Door open] with -[Door waxed]
   in exchange, from change_soundly
3. added -[Hatch open] as -[Hatch greased]
   in swizzle, from change_soundly
4. replaced -[Hatch greased] with -[Door waxed]
   in swizzle, from change_soundly
-[Door open] runs, in this order:
   -[Door waxed]
   -[Door oiled]
   -[Door open]
-[Hatch open] runs, in this order:
   -[Hatch greased]
   -[Door waxed], as inherited when it was hooked
4 changes to methods, 0 faults'
grep -qE 'in swizzle \(swizzles_traps.m:[0-9]+\)' raw
check 0 cured '3 changes to methods, 0 faults'
check 0 header '4. unhooked -[Door open] from -[Door oiled]' $'-[Hatch greased]\n   whatever the superclass has' \
    $'order:\n   -[Door waxed]\n   -[Door open]\n4 changes'
check 0 captured 'during +[Hatch initialize]' 'what Hatch captures as its original is the hook that change 1'

check 1 inherited 'exchanged -[Door open] with -[Hatch greased]' 'Hatch inherits open from Door' 'only Hatch has'
check 1 both-inherited 'an inherited method was exchanged: Hatch inherits open from Door'
check 1 replaced 'an inherited method was replaced'
check 1 twice 'an exchange undone: this reverses change 1' dispatch_once
check 1 unguarded 'an exchange undone for a subclass' '+initialize is sent again'
check 1 missing 'a missing original: there is no -[Hatch shut]' 'calls itself for ever'
check 1 null 'a missing original: there is no -[Hatch shut]'
check 1 types 'mismatched types: -[Door width] is called as "d16@0:8", but its new code was written for "i16@0:8"'
check 1 stale 'a stale original: -[Hatch open]'

build traps -DRIVAL_CATEGORIES "$FIXTURES/swizzles_traps.m"
check 1 none 'replaces -[Unused polish]' 'two categories define one method' 'Unused(Brass)' 'Unused(Steel)'
