"""`!poker mod`: a moderator's tools, over whatever games and boards the other features keep."""
