"""The sheets that invite a friend, share a link and open a pasted one."""
