"""Learning progress: what is stored with the history, travels in its export and merges on import."""
