# The front door; CMake and CTest do the work. Each job first installs the packages that it lacks.
BUILD ?= build
FILE ?= examples/tour.m
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
CTEST = ctest --parallel $(JOBS) --output-on-failure --no-tests=error

# $(call build,FOLDER,CMAKE-OPTIONS). Progress goes to stderr, which leaves stdout to `make run`'s program.
build = { test -f $1/build.ninja || cmake -S . -B $1 -G Ninja $2; } >&2 && cmake --build $1 >&2

.PHONY: all run gnustep test test-asan test-tsan coverage aarch64 test-aarch64 bench lint format \
    install package clean
.NOTPARALLEL:

all: packages-build
	@$(call build,$(BUILD),$(OPTIONS))

run: all
	@$(BUILD)/bin/selkie run "$(FILE)" -- $(ARGS)

gnustep: packages-gnustep all
	@JOBS=$(JOBS) tools/build-gnustep "$(BUILD)/lib/selkie/gnustep" "$(BUILD)/lib/selkie/gnustep-base" \
	    "$(BUILD)/gnustep"

test: packages-test all
	@$(CTEST) --test-dir $(BUILD) --label-exclude slow

test-asan: SANITIZE = address,undefined
test-tsan: SANITIZE = thread
test-asan test-tsan: test-%: packages-test packages-build
	@$(call build,$(BUILD)-$*,-DSELKIE_SANITIZE=$(SANITIZE))
	@$(CTEST) --test-dir $(BUILD)-$*

coverage: packages-test packages-build
	@$(call build,$(BUILD)-coverage,-DSELKIE_COVERAGE=ON)
	@tools/coverage $(BUILD)-coverage

aarch64: all packages-aarch64
	@$(call build,$(BUILD)-aarch64,--toolchain "$(CURDIR)/cmake/aarch64.cmake" -DSELKIE_TREE="$(abspath $(BUILD))")

test-aarch64: packages-test aarch64
	@$(CTEST) --test-dir $(BUILD)-aarch64

bench: packages-bench all
	@bench/run.py --tree "$(BUILD)" $(if $(LIBOBJC2),--libobjc2 "$(LIBOBJC2)") \
	    $(if $(OBJFW),--objfw "$(OBJFW)") $(ARGS)

lint: packages-lint all
	@tools/lint $(BUILD)

format: packages-lint
	@git ls-files -z '*.[chm]' '*.mm' '*.cpp' | xargs -0 clang-format -i

install: all
	@cmake --install $(BUILD) --prefix "$(PREFIX)" >/dev/null && echo "Installed in $(DESTDIR)$(PREFIX)."

package: packages-package all
	@cmake --build $(BUILD) --target package

clean:
	rm -rf $(BUILD) $(BUILD)-asan $(BUILD)-tsan $(BUILD)-coverage $(BUILD)-aarch64

packages-%:
	@tools/install-packages $*
