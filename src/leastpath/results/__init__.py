"""What actions report, as frozen data that survives JSON. It is in no language yet."""
