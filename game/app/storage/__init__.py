"""Everything that is kept between visits, each kind with one owner."""
