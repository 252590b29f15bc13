"""The adapters of `app.ports`. No SQL stands anywhere else."""
