"""What players do together at a club. Only the club host loads any of it."""
