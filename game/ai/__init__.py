"""The computer players and the analysis behind them."""
