# -ObjC links the classes and categories of static archives, and nothing else from them.
. "$FIXTURES/harbour.bash"

compile_harbour
echo 'int missing(void); int main(void) { return missing(); }' >unwanted.c
build unwanted.o -c unwanted.c
mkdir "my libs"
ar rcs "my libs/libharbour.a" boat.o sailing.o ferry.o unwanted.o

build plain main.o "my libs/libharbour.a"
expect_status 134 run ./plain
expect_contains stderr "knots"

check_harbour -ObjC main.o "my libs/libharbour.a"
check_harbour main.o -L "my libs" -lharbour -lharbour -Wl,-ObjC -fuse-ld=lld -Wl,--gc-sections
check_harbour -ObjC main.o "-Lmy libs" -l:libharbour.a

# Members may share a name.
mkdir a b
cp sailing.o a/same.o
cp ferry.o b/same.o
ar qcs libsame.a boat.o a/same.o b/same.o
check_harbour -ObjC main.o libsame.a
check_harbour -ObjC main.o -Wl,--whole-archive libsame.a -Wl,--no-whole-archive

ar rcsT libthin.a boat.o sailing.o ferry.o
expect_status 2 build harbour -ObjC main.o libthin.a
expect_contains stderr "thin archive 'libthin.a'"
