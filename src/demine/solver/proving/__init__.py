"""Finds proofs that a person can follow, as data. docs/proofs.md says how they are chosen."""
