"""One folder for each feature. None imports another, and `bot.app.features` names them all."""
