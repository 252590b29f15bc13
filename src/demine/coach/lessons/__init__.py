"""The course: its lessons, what each shows, and the exercises that follow."""
