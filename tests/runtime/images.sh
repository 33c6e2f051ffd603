# Loading across images: libraries, plug-ins, weak imports, and a superclass that has grown.
# shellcheck shell=bash
. "$TEST_SUPPORT/scenario.sh"
images=$FIXTURES/images

build libbase.so -fno-objc-arc -shared -fPIC "$images/base.m"
build program -fno-objc-arc "$images/program.m" -L. -lbase -Wl,-rpath,"$PWD"
build plugin.so -fno-objc-arc -shared -fPIC "$images/plugin.m" -L. -lbase
build nested.so -fno-objc-arc -shared -fPIC "$images/nested.m"

expect_output "Base loads, and finds the program's class
library constructor
Slid loads
Dependent loads
Optional(Extra) loads
Base(Plugin) has opened another
Nested loads" run ./program

build libbase.so -fno-objc-arc -shared -fPIC -DGROWN "$images/base.m"
expect_output "Base loads, and finds the program's class
library constructor
Slid loads
Base(Plugin) has opened another
Nested loads" run ./program

export OBJC_PRINT_IVAR_SETUP=YES
expect_status 0 run ./program
expect_contains stderr "IVARS: sliding ivars for class Slid (superclass was 9 bytes, now 84)"

build twin.so -shared -fPIC -fvisibility=hidden "$images/twin.m"
build opener "$images/opener.m"
expect_status 0 run ./opener ./nested.so ./twin.so
expect_contains stderr "Class Nested is implemented in both ./nested.so"
export OBJC_DEBUG_DUPLICATE_CLASSES=FATAL
expect_status 134 run ./opener ./nested.so ./twin.so
