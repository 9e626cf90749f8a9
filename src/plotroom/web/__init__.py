"""The web table and printable sheets: a thin layer over the Python API."""
