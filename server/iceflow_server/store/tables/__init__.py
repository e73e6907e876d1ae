"""The SQL of tables: their headers, steps, journal and results."""
