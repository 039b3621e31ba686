"""Runs the tests on a build with AddressSanitizer and UBSan: `make sanitize`. Needs Linux and Clang."""
