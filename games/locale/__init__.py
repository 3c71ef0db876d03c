"""The translations: gettext catalogues, one folder a language and one file a part of the game."""
