"""`!poker preferences`: whether a person may be pinged, and challenged."""
