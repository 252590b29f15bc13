"""The course: lessons, and the judging of any exercise."""
