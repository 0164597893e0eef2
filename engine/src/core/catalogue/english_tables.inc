// Tables and their CSV files.
