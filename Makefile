# The front door. CMake and CTest do the work.
BUILD ?= build
FILE ?= examples/tour.m
JOBS ?= $(shell nproc)

.PHONY: all run test aarch64 clean

all:
	@test -f $(BUILD)/build.ninja || cmake -S . -B $(BUILD) -G Ninja $(OPTIONS)
	@cmake --build $(BUILD)

run: all
	@$(BUILD)/bin/selkie run "$(FILE)" -- $(ARGS)

test: all
	@ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure

aarch64: all
	@test -f $(BUILD)-aarch64/build.ninja || cmake -S . -B $(BUILD)-aarch64 -G Ninja \
	    --toolchain cmake/aarch64.cmake -DSELKIE_TREE="$(abspath $(BUILD))"
	@cmake --build $(BUILD)-aarch64

clean:
	rm -rf $(BUILD) $(BUILD)-aarch64
