# With -fmodules, @import works beside #import and the C library's headers, and keeps Foundation linked.
# skip: sanitized emulated
. "$FIXTURES/harbour.bash"

cat >imports.m <<'END'
#include <pthread.h>
@import Foundation;
@import ObjectiveC.runtime;
#include <stdio.h>
#include <sys/stat.h>
int main(void) { printf("%d", class_respondsToSelector([NSObject class], @selector(valueForKey:))); }
END

cat >nullability.m <<'END'
@import Foundation;
@import ObjectiveC.runtime;
#include <pthread.h>
id __nonnull choose(id __nullable first);
END

try_modules() {
    modules=(-fmodules -fmodules-cache-path=cache -Werror)
    build imports "${modules[@]}" imports.m nullability.m
    expect_output 1 ./imports
    compile_harbour "${modules[@]}"
    check_harbour "${objects[@]}"
}
for_each_compiler try_modules
