#!/usr/bin/env bash
# Installs Beltline once for each "PYTHON COMPILER FLAGS", runs the smoke test on each, and fails unless all
# print the same checksums. The builds stay in build/compare, so a second run compiles only what has changed.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- "python3.11 gcc -O0" "python3.13 clang -O3"

first=
for build in "$@"; do
  read -r python compiler flags <<<"$build"
  folder=$PWD/build/compare/${build//[^[:alnum:].]/_}
  echo "== $build"
  "$python" -m venv "$folder"
  # Left to itself, setuptools would reuse the objects of another compiler.
  printf '[build]\nbuild_base = %s\n' "$folder/objects" >"$folder/setup.cfg"
  CC=$compiler CFLAGS="$flags -DNDEBUG" DIST_EXTRA_CONFIG=$folder/setup.cfg \
    "$folder/bin/python" -m pip install --quiet .
  "$folder/bin/python" tests/smoke.py | tee "$folder/checksums.txt"
  diff "${first:=$folder/checksums.txt}" "$folder/checksums.txt"
done
echo "The builds agree."
