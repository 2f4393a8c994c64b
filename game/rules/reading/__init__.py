"""The steps by which `game.rules.record` reads a record as people paste it.

`start` finds where the record begins, `header` reads its size and fields, `moves` plays its lines,
and `remarks` tells where words about the game take over. `syntax` has what they all ask of a token.
"""
