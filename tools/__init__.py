"""Commands to serve, build, test and measure the game. Players never load these."""
