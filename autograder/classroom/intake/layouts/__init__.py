"""How each system lays out its download. A layout takes the groups that it recognises."""
