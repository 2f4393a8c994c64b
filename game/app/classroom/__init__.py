"""Tasks for a class, as a teacher sets them and as pupils work through them."""
