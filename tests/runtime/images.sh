# Loading across images: libraries, plug-ins, weak imports, and a superclass that has grown.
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
