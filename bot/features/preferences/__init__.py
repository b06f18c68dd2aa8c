"""`!poker preferences`: a person's language, and whether they may be pinged or challenged."""
