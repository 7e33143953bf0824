WEIGHTS: dict[str, dict[str, tuple[float, ...]]] = {
    k: dict.fromkeys(("easy", "normal", "hard", "expert", "master"), (0, 1, 0, 0))
    for k in ("judged", "duel", "crowd", "village")
}
