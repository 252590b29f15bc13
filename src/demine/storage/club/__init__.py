"""A club's database, on SQLite or PostgreSQL. Each query is written once, in the SQL that they share."""
