"""The Django apps. Each app writes only through its `services.py`."""
