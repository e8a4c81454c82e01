"""Results become one outline, and the outline becomes text or HTML. JSON holds the numbers."""
