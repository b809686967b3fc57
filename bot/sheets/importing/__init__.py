"""Importing and exporting sheets: forum stat blocks, CSV, xlsx and JSON.

Arguments, results and refusals all pickle, so the readers can run in a process pool.
"""
