"""Several players' runs, on one clock."""
