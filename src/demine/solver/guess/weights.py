"""Printed by `python -m benchmarks.bot_fit`. Do not edit."""

from demine.solver.guess.features import CellFeatures, OutcomeFeatures, Weights

WEIGHTS = Weights(
    OutcomeFeatures(
        lowest_risk_if_stuck=-0.764,
        second_risk_if_stuck=0.04,
        third_risk_if_stuck=-0.229,
        lowest_risk_after_one=-0.278,
        lowest_risk_after_two=-0.07,
        has_safe=-0.468,
        safe_cells=0.208,
        safe_promise=1.336,
        safe_blanks=0.29,
        nearly_safe_promise=0.477,
        new_even_cells=-0.071,
    ),
    CellFeatures(
        risk=0.261,
        unavoidable_risk=0.527,
        risk_by_neighbours=-0.008,
        risk_at_edge=-0.049,
        late_interior=-0.033,
        region_interior=0.243,
    ),
)
