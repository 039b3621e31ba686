#!/usr/bin/env bash
# Installs Beltline once for each "PYTHON COMPILER FLAGS", runs the smoke test on each, and fails unless all
# print the same checksums. The builds stay in build/compare, so a second run compiles only what has changed.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- "python3.11 gcc -O0" "python3.13 clang -O3"

folder_of() { echo "$PWD/build/compare/${1//[^[:alnum:].]/_}"; }

# Every Cython is installed first, since a newer one would write the C again.
for build in "$@"; do
  "${build%% *}" -m venv "$(folder_of "$build")"
  "$(folder_of "$build")/bin/python" -m pip install --quiet "setuptools>=77" "Cython>=3.1"
done

for build in "$@"; do
  echo "== $build"
  read -r _ compiler flags <<<"$build"
  folder=$(folder_of "$build")
  # Left to itself, setuptools would reuse the objects of another compiler.
  printf '[build]\nbuild_base = %s\n' "$folder/objects" >"$folder/setup.cfg"
  CC=$compiler CFLAGS="$flags -DNDEBUG" DIST_EXTRA_CONFIG=$folder/setup.cfg \
    "$folder/bin/python" -m pip install --quiet --no-build-isolation .
  "$folder/bin/python" tests/smoke.py | tee "$folder/checksums.txt"
  diff "$(folder_of "$1")/checksums.txt" "$folder/checksums.txt"
done
echo "The builds agree."
