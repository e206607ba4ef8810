from collections import Counter


def assert_odds(results, weights):
    """A chi-squared test, which fair dice fail about once in ten thousand times."""
    seen = Counter(results)
    assert seen.keys() <= weights.keys()
    scale = seen.total() / sum(weights.values())
    spread = sum((seen[face] - w * scale) ** 2 / (w * scale) for face, w in weights.items())
    # The Wilson–Hilferty approximation of the critical value.
    freedom = len(weights) - 1
    assert spread < freedom * (1 - 2 / (9 * freedom) + 3.72 * (2 / (9 * freedom)) ** 0.5) ** 3, seen
