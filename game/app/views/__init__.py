"""The ways in which a document is on the board: played, analysed, reviewed or edited."""
