"""Values in, pixels and words out. Internal."""

from engine.old_paths import keep_old_paths

keep_old_paths(__name__)
