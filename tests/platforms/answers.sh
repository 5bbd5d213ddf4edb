#!/usr/bin/env bash
# Every command gives the native program's bytes, messages and exit code, on every kernel.
#
#     answers.sh VECTOR_PATH      the one that the platform must choose by itself
# shellcheck source=tests/platforms/checks.sh
source "$(dirname "$0")/checks.sh"
vector_path=$1

cp "$examples/input.txt" .
"$NATIVE" -m 9 -n 2 -i input.txt -o expected.txt
says 'exit 0' foreign -m 9 -n 2 -i input.txt -o output.txt
check "the course's output" alike expected.txt output.txt

# Each shape has a kernel of its own. Without their 1s and 2s, the puzzles have several solutions.
for order in 3 4 5 6 7 8 9; do
    "$NATIVE" generate -m $order -n 300 --seed $order --to line >unique-$order.txt
    { cat unique-$order.txt && tr 12 .. <unique-$order.txt; } >mixed-$order.txt
    agrees 0 -m $order mixed-$order.txt
    agrees 0 -m $order --isa portable mixed-$order.txt
    agrees 0 solve --any -m $order mixed-$order.txt
    agrees 0 count --limit 50 -m $order mixed-$order.txt
    agrees 0 generate -m $order -n 5 --seed 18446744073709551615
done
says "exit 0*600 puzzles, *, time 0.* s (* a second), engine lanes, vector path $vector_path" \
    foreign --stats --any mixed-9.txt -o stats.txt

# Enough chunks to start every thread.
for _ in {1..30}; do cat mixed-9.txt; done >many.txt
agrees 0 -j 1 many.txt
agrees 0 -j 4 many.txt
input=many.txt agrees 0 solve --any -j 3 --to grid
agrees 0 count -j 4 --limit 0 "$(head -n 1 unique-9.txt | tr 1 .)"

head -n 40 unique-9.txt >few.txt
sed -n 301p mixed-9.txt >one.txt
agrees 0 one.txt
agrees 0 solve --all --limit 20 one.txt
agrees 0 --engine dlx few.txt
agrees 0 --engine backtrack -m 6 unique-6.txt
agrees 1 check mixed-9.txt
agrees 0 check --minimal few.txt
agrees 0 canon few.txt
agrees 0 hint few.txt
agrees 0 convert --to pretty few.txt
agrees 0 convert --to csv few.txt
agrees 0 generate -n 20 --seed 1 -j 3 --symmetry rotate180
agrees 0 generate -n 3 --seed 2 --difficulty hard
agrees 0 generate -n 3 --seed 3 --diagonal
agrees 0 generate -m 12 -n 1 --seed 4
agrees 0 generate -m 25 --full --seed 5
"$NATIVE" generate -n 12 --seed 6 --rating 4.0-8.5 >hard.txt
agrees 0 rate few.txt hard.txt
agrees 0 explain hard.txt
agrees 0 explain --to json hard.txt

# Large boards with many solutions: which one is found depends on floating-point heuristics.
"$NATIVE" generate -m 16 -n 6 --full --seed 7 --to line | tr 1-9 . >large-16.txt
"$NATIVE" generate -m 25 -n 3 --full --seed 8 --to line | tr 1-9A-F . >large-25.txt
"$NATIVE" generate -m 36 -n 1 --full --seed 9 --to grid | sed -E 's/\b(1?[0-9]|2[0-4])\b/0/g' >large-36.txt
for order in 16 25 36; do
    agrees 0 -m $order large-$order.txt
done

# Bytes above 127 are negative as a char on x86, and positive on ARM.
{ printf '\xef\xbb\xbf# 数独\r\n' && sed 's/$/\r/; s/1/１/g' input.txt; } >wide-digits.txt
agrees 0 wide-digits.txt
sed '2s/0/\xff/; 13s/0/é/' input.txt >damaged.txt
agrees 2 -m 9 damaged.txt
sed '1s/0/8/' input.txt >clash.txt
agrees 1 clash.txt
agrees 2 -n 3 input.txt
agrees 2 missing.txt
agrees 2 --timeout soon input.txt
agrees 2 --unheard-of
agrees 2 -m
agrees 0 --help
agrees 2 print -o sheet.pdf input.txt

check "seeds differ from run to run" test "$(foreign generate)" != "$(foreign generate)"
says $'timeout\nexit 1*' foreign count --limit 0 --timeout 0.2 "$(printf '.%.0s' {1..81})"
conclude
