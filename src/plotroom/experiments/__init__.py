"""Many battles of one scenario, plain or compiled, on threads or on a cluster."""
