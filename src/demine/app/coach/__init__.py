"""Between the page and the coach: help, reviews, study, and the bot that is watched."""
