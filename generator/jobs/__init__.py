"""Whole jobs: the pipeline, its workers, and writes that are all or nothing."""
