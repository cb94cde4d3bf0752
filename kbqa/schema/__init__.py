"""What the data means, the same for tables and graphs; its induction from either; and join paths."""
