"""The tutor itself: no terminal, no torch."""

import os

__version__ = "0.2.0"

# onnxruntime makes a device id and starts its uploader as it is imported, before any call could tell it not to.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
