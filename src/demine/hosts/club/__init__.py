"""The club host: many players, served by any number of processes from one database."""
