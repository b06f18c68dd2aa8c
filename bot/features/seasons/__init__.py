"""Monthly seasons: their boards, their champions, and the honours that the bot hands out."""
