# The OBJC_* environment variables: each does what it says, and with none set the runtime is silent.
# shellcheck shell=bash
. "$TEST_SUPPORT/scenario.sh"
build program -fno-objc-arc -I"$FIXTURES/.." "$FIXTURES/switches.m"

with() {
    local -x "$1"
    "${@:2}"
}

expect_output "tagged 1, obfuscated 1" run ./program
[[ ! -s stderr ]] || fail "the runtime spoke unasked: $(<stderr)"
expect_output "tagged 0, obfuscated 1" with OBJC_DISABLE_TAGGED_POINTERS=YES run ./program
expect_output "tagged 1, obfuscated 0" with OBJC_DISABLE_TAG_OBFUSCATION=1 run ./program

while read -r setting text; do
    expect_status 0 with "OBJC_$setting" run ./program
    expect_contains stderr "$text"
done <<'END'
PRINT_OPTIONS=YES OBJC_PRINT_OPTIONS is set to YES
PRINT_IMAGES=yes IMAGES: loading image for ./program
PRINT_LOAD_METHODS=YES LOAD: +[Thing load]
PRINT_LOAD_METHODS=YES LOAD: +[Thing(Extra) load]
PRINT_INITIALIZE_METHODS=YES calling +[Thing initialize]
PRINT_RESOLVED_METHODS=YES RESOLVE: method -[Thing late] dynamically resolved
PRINT_CLASS_SETUP=YES CLASS: attaching category Thing(Extra)
PRINT_PROTOCOL_SETUP=YES is Watched
PRINT_CACHE_SETUP=YES CACHES: Thing: growing
PRINT_FUTURE_CLASSES=YES for Promised
PRINT_CXX_CTORS=YES CXX: calling C++ destructors for class Thing
PRINT_EXCEPTIONS=YES EXCEPTIONS: handling exception
PRINT_EXCEPTION_THROW=YES a Thing is thrown from:
PRINT_ALT_HANDLERS=YES calling alt handler 1
PRINT_REPLACED_METHODS=YES REPLACED: -[Thing replaced]  by category Extra
PRINT_DEPRECATION_WARNINGS=YES class_respondsToMethod is obsolete
PRINT_POOL_HIGHWATER=YES high water mark of 1024
PRINT_CUSTOM_RR=YES CUSTOM RR: Thing
PRINT_CUSTOM_AWZ=YES CUSTOM AWZ: Thing (meta)
PRINT_CUSTOM_CORE=YES CUSTOM Core: Thing
DEBUG_ALT_HANDLERS=YES alt handler 1 is added from:
DEBUG_NIL_SYNC=YES @synchronized(nil)
DEBUG_SYNC_ERRORS=YES returned error -1
DEBUG_MISSING_POOLS=YES of class NSObject autoreleased with no pool in place
DEBUG_POOL_DEPTH=2 has 1024 pending releases
END

expect_status 0 run ./program 0
expect_contains stderr "__weak variable at"
expect_status 0 with OBJC_DEBUG_WEAK_ERRORS=NO run ./program 0
expect_lacks stderr "__weak variable at"
expect_status 134 with OBJC_DEBUG_WEAK_ERRORS=fatal run ./program 0
expect_status 1 with OBJC_DEBUG_DONT_CRASH=YES with OBJC_DEBUG_SCAN_WEAK_TABLES=YES run ./program 30000000
expect_contains stderr "Weak table scan detected a problem"
expect_contains stderr HALTED

expect_status 0 with OBJC_HELP=YES run ./program
diff <(grep -o 'OBJC_[A-Z_]*:' stderr | tr -d : | sort) <(grep -o '^| `OBJC_[A-Z_]*' "$SELKIE_SOURCE/docs/switches.md" | cut -c4- | sort) ||
    fail "OBJC_HELP (<) and docs/switches.md (>) differ"

# Only root can give a file away, and some file systems ignore the bit: a copy of `id` tells.
cp program privileged && cp "$(command -v id)" .
if [[ -z $TEST_TRAITS ]] && chgrp 65534 privileged id && chmod g+s privileged id && [[ $(./id -g) == 65534 ]]; then
    expect_status 0 with OBJC_HELP=YES ./privileged
    expect_lacks stderr OBJC_HELP
fi

if [[ -z $TEST_TRAITS ]]; then
    build fork -fno-objc-arc "$FIXTURES/../fork.m"
    expect_status 0 with OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES run ./fork
fi
