"""Running games and the store that keeps them."""
