"""Sheets from CSV files and workbooks."""
