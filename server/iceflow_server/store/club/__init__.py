"""The club's SQL. A function is given to `Store.query`, or to `Store.change` if it writes."""
