"""`!poker daily`: one rack a day for everyone, three tries at its best hand, and the recap."""
