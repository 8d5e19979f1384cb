"""Records of real dealing."""
