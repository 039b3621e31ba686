"""Run by every Python that starts under the sanitizers."""

import ctypes
import os

# GCC's UBSan hands its log_path to ASan by mistake, and then writes all but the summary to stderr.
if log := os.environ.get("BELTLINE_UBSAN_LOG"):
    ctypes.CDLL("libubsan.so.1")["__sanitizer_set_report_path"](os.fsencode(log))
