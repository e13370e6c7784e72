"""Moves points as little as it can to make facts exactly true of them."""

from collections.abc import Sequence

from mathcore.proofs.facts import Fact, Places, errors_of, holds, points_of

MOST_STEPS = 40
_EXACT = 1e-12


def extent_of(at: Places) -> float:
    return max(abs(one - other) for one in at.values() for other in at.values())


def fit(at: Places, facts: Sequence[Fact], movable: Sequence[str], *, independent: bool = False) -> Places | None:
    """None where there is no such figure nearby. With `independent`, each fact must take away a freedom."""
    import numpy as np

    places, extent = dict(at), extent_of(at)
    nudge = extent * 1e-7
    involved = [points_of(fact) for fact in facts]
    for _ in range(MOST_STEPS):
        errors = [errors_of(fact, places) for fact in facts]
        flat = [error for each in errors for error in each]
        if not flat:
            return places
        columns = []
        for name in movable:
            for way in (nudge, nudge * 1j):
                moved = places | {name: places[name] + way}
                after = zip(facts, involved, errors, strict=True)
                columns.append(
                    [e for fact, names, old in after for e in (errors_of(fact, moved) if name in names else old)]
                )
        slopes = (np.array(columns) - flat).T * (extent / nudge)
        if max(map(abs, flat)) < _EXACT:
            is_redundant = independent and np.linalg.matrix_rank(slopes, tol=1e-3) < len(flat)
            return places if all(holds(fact, places) for fact in facts) and not is_redundant else None
        step = np.linalg.lstsq(slopes, -np.array(flat), rcond=1e-5)[0]
        step *= extent / max(1, 3 * np.abs(step).max())
        for name, (across, up) in zip(movable, step.reshape(-1, 2).tolist(), strict=True):
            places[name] += complex(across, up)
    return None
