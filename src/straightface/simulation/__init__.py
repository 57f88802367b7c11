"""Programs play each other, without a room or a clock."""
