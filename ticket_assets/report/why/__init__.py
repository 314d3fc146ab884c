"""What moved a figure since the period before. docs/why.md gives the method."""
