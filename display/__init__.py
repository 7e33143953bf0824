"""Values in, pixels out."""

from engine.old_paths import keep_old_paths

keep_old_paths(__name__)
