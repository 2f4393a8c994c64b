"""All that is for a page that frames the game. Its words are for programmers, in English."""
