# Random signatures give the same results when sent directly, when forwarded and when invoked by hand.
. "$TEST_SUPPORT/scenario.sh"

python3 "$FIXTURES/random_signatures.py" "${CHECK_SEED:-1}" 80 >signatures.m
build signatures -O0 -g0 -fno-objc-arc -I"$FIXTURES" -I"$TEST_SUPPORT" signatures.m
expect_output "all agree" run ./signatures
